"""What bots' authors really do: helpers beside the file, NumPy, and methods of the wrong shape."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch, content):
    monkeypatch.setattr("turnwright.packs.content.load_data", lambda game, _: content.data[game])
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def simulate(run):
    def play(game, *bots, more=()):
        seats = [word for bot in bots for word in ("--bot", bot)]
        done = run("simulate", game, "--games", 2, "--workers", 1, "--json", *seats, *more)
        assert done.status == 0, done.err
        return json.loads(done.out)

    return play


def faults(summary):
    return {bot["name"]: [e["message"] for e in bot["examples"]] for bot in summary["bots"]}


@pytest.mark.parametrize("prelude", ["", "import sys; sys.path.insert(0, __file__[:-7])"])
def test_two_versions_of_a_bot_keep_their_own_neighbours(simulate, write, prelude):
    for version in ("Old", "New"):
        write(f"{version}/bot.py", f"{prelude}\nfrom base import Base\nclass {version}(Base): ...")
        write(f"{version}/parts/late.py", f"def fail(): raise KeyError('{version}')")
        body = "def propose(self, view):\n  from parts.late import fail\n  fail()"
        write(f"{version}/base.py", f"class Base:\n {body}")
    path, found = sys.path.copy(), faults(simulate("forest", "Old/bot.py", "New/bot.py"))
    assert found["Old"] == ["late.py:1 raised KeyError: 'Old'"]
    assert found["New"] == ["late.py:1 raised KeyError: 'New'"]
    assert (sys.path, {"base", "parts", "parts.late"} & set(sys.modules)) == (path, set())


def test_a_bot_that_changes_folder_does_not_move_the_rows(simulate, write, tmp_path):
    source = "import os\nos.chdir('away')\nclass Mover:\n def propose(self, view):\n"
    write("away/bot.py", source + "  raise KeyError(os.listdir())")
    summary = simulate("autochess", "away/bot.py", more=("--out", "rows.csv"))
    assert faults(summary)["Mover"] == ["bot.py:5 raised KeyError: ['bot.py']"]
    assert (Path.cwd(), Path("rows.csv").exists()) == (tmp_path, True)


def test_numpys_own_stream_is_seeded_for_each_game(simulate, write):
    source = "import numpy\nclass Dice:\n def propose(self, view):\n"
    write("bot.py", source + "  raise KeyError(numpy.random.random())")
    drawn = []
    for seed in (1, 2):
        np.random.seed(seed)
        drawn.append(faults(simulate("autochess", "bot.py"))["Dice"])
    assert (drawn[0], len(drawn[0])) == (drawn[1], 2)


def test_an_abstract_base_is_no_bot_and_a_fault_names_no_address(simulate, write):
    base = "import abc\nclass Base(abc.ABC):\n @abc.abstractmethod\n def propose(self, view): ...\n"
    write("bot.py", base + "class Lazy(Base):\n def propose(self, view): return iter(view.legal)")
    (message,) = faults(simulate("autochess", "bot.py"))["Lazy"]
    assert message.startswith("<list_iterator object> is not a command")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("async def propose(self, view): ...", "`Bot.propose` must return a command"),
        ("def propose(self, view): yield", "`Bot.propose` must return a command"),
        ("propose = print\n def __init__(self, depth, *more): ...", "it needs `depth`"),
        ("import broken", "broken.py:2: running the file raised SyntaxError"),
    ],
)
def test_a_bot_that_could_never_play_stops_the_command(run, write, body, said):
    write("bot.py", f"class Bot:\n {body}")
    write("broken.py", "\ndef f(:")
    done = run("simulate", "forest", "--bot", "bot.py")
    assert (done.status, said in done.err) == (2, True)


CHATTY = """
import atexit, subprocess, sys
atexit.register(print, "at exit")
subprocess.run([sys.executable, "-c", "print('from a child')"])
class Chatty:
    def __del__(self): print("game over")
    def propose(self, view): return None
"""


@pytest.mark.parametrize("workers", [1, 2])
def test_nothing_that_a_bot_prints_spoils_the_json(write, workers):
    write("bot.py", CHATTY)
    words = f"-m turnwright simulate autochess --games 2 --bot bot.py --json --workers {workers}"
    done = subprocess.run([sys.executable, *words.split()], capture_output=True, text=True)
    assert json.loads(done.stdout)["games"] == 2
    assert all(said in done.stderr for said in ("at exit", "from a child", "game over"))


def test_a_bot_that_kills_its_worker_is_named(run, write):
    write("bot.py", "import os\nclass Reckless:\n def propose(self, view): os._exit(0)")
    done = run("simulate", "autochess", "--games", 2, "--workers", 2, "--bot", "bot.py")
    assert (done.status, done.out) == (2, "")
    assert "while it played Reckless" in done.err


def test_the_log_of_a_run_takes_one_bot(run):
    done = run("log", "autochess", "--bot", "steady", "--bot", "random")
    assert (done.status, done.out) == (2, "")
    assert "give --bot once" in done.err
