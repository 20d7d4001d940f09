"""The workbench commands in the manual do what it says."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.fixture
def example(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "tests/scenarios/files", "tests/scenarios/files")
    write("claw.yaml", blocks("docs/scenarios.md", "yaml")[0])
    return write("my-pack/forest/items.yaml", blocks("docs/packs.md", "yaml")[0])


@pytest.mark.parametrize(
    "page", ["README.md", "README.zh.md", "docs/packs.md", "docs/scenarios.md"]
)
def test_commands_succeed(page, run, example):
    lines = "".join(blocks(page, "sh")).splitlines()
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("turnwright")]
    assert {run(*command[1:]).status for command in commands} == {0}


def test_the_sample_fault_is_real(run, example):
    example.write_bytes(example.read_bytes().replace(b"hit: 40", b"hitt: 40"))
    assert blocks("docs/packs.md", "text")[-1] in run("content", "check", "my-pack").err
