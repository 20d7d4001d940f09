"""Each command in the manual runs, with few games and on ports of the test's own."""

import ast
import re
import shlex
import socket
import subprocess
import sys
import time
import tomllib
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import DEFAULT, patch

import psutil
import pytest
import typer
from distributed import Client
from fastapi.testclient import TestClient

from tests.docs.pages import PAGES, ROOT, blocks, text_of
from turnwright.cli.app import app
from turnwright.server import launch

PLAYING = {"simulate": 4, "balance": 3, "sweep": 2, "improve": 4, "tune": 2}
# Each of these would install packages, run these very tests, take minutes, or open a window.
RUN_ELSEWHERE = (
    "uv run --group dev pytest",  # by .ci/run
    ".ci/run",
    "uv pip compile",
    "turnwright balance autochess --runs",  # by tests/lab/test_runs_report.py, on a small pack
    "xvfb-run ",  # on demand, as it takes minutes and two more browsers
    "turnwright publish ",  # by tests/publish, as it needs the runtime
    "turnwright runtime",
    "godot3 ",  # by tests/godot
)


def lines_on(page):
    return "".join(blocks(page, "sh")).splitlines()


def commands_on(page):
    return [shlex.split(line, comments=True) for line in lines_on(page)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return str(held.getsockname()[1])


def start(stack, *command):
    process = psutil.Popen([sys.executable, "-m", *command])

    def end():
        if process.poll() is not None:
            return
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()

    stack.callback(end)
    return process


def comes_up(process, is_ready):
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            if is_ready():
                return True
        time.sleep(0.05)
    return False


def serves(run, options):
    """In this process, for one request. tests/server/test_launch.py starts a real one."""
    answers = []

    def server_of(app, _on_stop):
        def ask(_listeners):
            answers.append(TestClient(app, "http://127.0.0.1").get("/api/v1/health").status_code)

        return SimpleNamespace(run=ask)

    with patch.multiple(launch, server_of=server_of, Timer=DEFAULT, gc=DEFAULT):
        done = run("serve", *options, "--port", 0, "--data", "data", "--no-browser")
    return (done.status, answers) == (0, [200])


def joins_the_cluster(stack, role, options):
    """A scheduler must answer, and a worker must be known to it."""
    port = options[options.index("--port") + 1] if role == "scheduler" else options[0].split(":")[2]

    def is_ready():
        with Client(f"tcp://127.0.0.1:{port}", timeout=1, set_as_default=False) as client:
            return role == "scheduler" or client.nthreads()

    return comes_up(start(stack, f"distributed.cli.dask_{role}", *options), is_ready)


def is_a_sound_install(wanted):
    offered = tomllib.loads(text_of("pyproject.toml"))["project"]["optional-dependencies"]
    return wanted in (".", *(f".[{extra}]" for extra in offered))


def finds_its_imports(benchmark):
    """A benchmark takes minutes, and some need other packages, so this much is checked."""
    for node in ast.walk(ast.parse(text_of(f"{benchmark.replace('.', '/')}.py"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith(("turnwright", "tests")):
            exec(ast.unparse(node), {})
    return True


def succeeds(words, run, stack):
    if " ".join(words).startswith(RUN_ELSEWHERE):
        return True
    if words[:2] == ["uv", "run"]:
        words = words[min(words.index(w) for w in ("turnwright", "python") if w in words) :]
    match words:
        case ["pip", "install", wanted] | ["uv", "tool", "install", "--reinstall", wanted]:
            return is_a_sound_install(wanted)
        case ["turnwright"] | ["turnwright", "serve", *_]:
            return serves(run, words[2:])
        case ["turnwright", name, *rest]:
            few = ["--games", PLAYING[name], "--workers", 1] if name in PLAYING else []
            return run(name, *rest, *few).status == 0
        case ["dask", role, *options]:
            return joins_the_cluster(stack, role, options)
        case ["python", "-m", module, *_] if module.startswith("benchmarks."):
            return finds_its_imports(module)
        case ["python", script, *rest] if Path(script).exists():
            few = ["--help"] if script.startswith("examples/train") else []  # run by tests/envs
            return subprocess.run([sys.executable, script, *rest, *few]).returncode == 0
    return False


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands_on(page) and ".zh" not in page]
)
def test_each_command_succeeds(page, run, reader, quick_opponents, monkeypatch):
    monkeypatch.setattr("turnwright.lab.batch.cluster.CONNECT_SECONDS", 60)
    monkeypatch.setattr("turnwright.lab.autochess.search._CLIMBS", 1)
    monkeypatch.setattr("turnwright.lab.report.html_file.MAX_EMBEDDED_REPLAYS", 1)
    port = free_port()
    with ExitStack() as stack:
        for words in commands_on(page):
            assert succeeds([word.replace("8786", port) for word in words], run, stack), words


def test_a_dask_command_that_does_not_start_is_a_failure(run):
    words = ["dask", "scheduler", "--host", "127.0.0.1", "--port", free_port(), "--no-such-flag"]
    with ExitStack() as stack:
        assert not succeeds(words, run, stack)


def test_both_readmes_give_the_same_commands():
    assert commands_on("README.zh.md") == commands_on("README.md")


def test_no_command_needs_a_unix_shell():
    unix_only = re.compile(r"&&|\|\||[$'`;<>*~]|^\w+=|^(export|source) |\\$")
    commands = [line.partition(" #")[0] for page in PAGES for line in lines_on(page)]
    assert list(filter(unix_only.search, commands)) == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in lines_on("README.md") if "pytest" in line]
    assert command in text_of(".ci/run").splitlines()


def test_no_command_hides_in_a_block_that_is_not_run():
    lines = [line for page in PAGES for text in blocks(page, "text") for line in text.splitlines()]
    assert [line for line in lines if line.startswith(("turnwright ", "python ", "uv "))] == []


def test_each_benchmark_finds_its_imports():
    assert all(finds_its_imports(f"benchmarks.{p.stem}") for p in ROOT.glob("benchmarks/*.py"))


def test_the_page_of_commands_has_each_command_and_flag():
    def walk(name, command):
        yield name, {flag for each in command.params for flag in each.opts if flag[:2] == "--"}
        for word, child in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {word}", child)

    page, real = text_of("docs/commands.md"), dict(walk("turnwright", typer.main.get_command(app)))
    for name, flags in real.items():
        rows = " ".join(re.findall(rf"^\| `{name}(?:`| [^a-z].*?`)", page, re.MULTILINE))
        named = set(re.findall(r"--[a-z-]+", rows))
        assert named | {"--lang", "--pack"} == flags | {"--lang", "--pack"}, name


def test_the_sample_fault_is_real(run, reader):
    items = reader / "my-pack/forest/items.yaml"
    items.write_bytes(items.read_bytes().replace(b"hit: 40", b"hitt: 40"))
    assert blocks("docs/packs.md", "text")[-1] in run("content", "check", "my-pack").err
