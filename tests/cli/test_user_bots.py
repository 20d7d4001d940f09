"""`simulate --bot`, as a bot's author uses it."""

import json
import random
from pathlib import Path

import polars as pl
import pytest

from turnwright.lab.stats import wilson

EXAMPLES = Path(__file__).parents[2] / "examples/bots"
BOTS = """\
import random
import sys
from dataclasses import dataclass

from turnwright.api import autochess, forest

print("loaded")


@dataclass
class Gambler:
    calls: int = 0

    def propose(self, view):
        print("thinking")
        return random.choice(view.legal[:4])


class Raises:
    def propose(self, view):
        return 1 // 0


class Quits:
    def __init__(self):
        sys.exit(3)

    def propose(self, view): ...


class Cheats:
    def propose(self, view):
        return forest.Hide() if isinstance(view, forest.View) else autochess.Sell(99)


class Mumbles:
    def propose(self, view):
        return "explore"


class Dithers:
    def propose(self, view):
        if isinstance(view, autochess.View):
            return autochess.Lock(0)
        return next(c for c in view.legal if isinstance(c, forest.Equip | forest.Unequip))
"""
GAMES = pytest.mark.parametrize("game", ["forest", "autochess"])


@pytest.fixture(autouse=True)
def _in_a_folder(write, tmp_path, monkeypatch, quick_runs):
    monkeypatch.setattr("turnwright.packs.content.load_data", lambda game, _: quick_runs.data[game])
    monkeypatch.chdir(tmp_path)
    write("my bots.py", BOTS)


@pytest.fixture
def simulate(run):
    def play(game, games, *bots, more=("--workers", 1)):
        seats = [word for bot in bots for word in ("--bot", bot)]
        done = run("simulate", game, "--games", games, "--json", *seats, *more)
        assert done.status == 0, done.err
        return json.loads(done.out) | {"seconds": 0}

    return play


def standing(summary, name):
    return next(bot for bot in summary["bots"] if bot["name"] == name)


@GAMES
def test_one_seed_gives_one_ranking_alone_in_workers_and_resumed(simulate, game):
    bots = ("my bots.py:Gambler", "my bots.py:Raises", EXAMPLES / f"{game}_bot.py")
    state, alone = random.getstate(), simulate(game, 4, *bots)
    assert random.getstate() == state
    assert [bot["name"] for bot in alone["bots"] if bot["faults"]] == ["Raises"]
    simulate(game, 2, *bots, more=("--workers", 2, "--out", "rows.parquet"))
    again = ("--workers", 1, "--out", "rows.parquet", "--resume")
    assert simulate(game, 4, *bots, more=again) == alone


def test_the_ranking_counts_the_rows(simulate):
    summary = simulate("forest", 25, "random", "random", more=("--workers", 1, "--out", "r.csv"))
    rows = pl.read_csv("r.csv", schema_overrides={"seed": pl.UInt64}).to_dicts()
    seats = [row["bots"].split() for row in rows]
    winners = [
        s[row["winner"]] for s, row in zip(seats, rows, strict=True) if row["winner"] is not None
    ]
    assert {seat for each in seats for seat in range(6) if each[seat] == "random"} == set(range(6))
    assert [bot["name"] for bot in summary["bots"]] == ["hunter", "npc", "random"]
    assert standing(summary, "random")["played"] == 50
    for bot in summary["bots"]:
        counts = winners.count(bot["name"]), sum(each.count(bot["name"]) for each in seats)
        assert (bot["wins"], bot["played"]) == counts
        assert (bot["win_rate"], bot["low"], bot["high"]) == wilson(*counts)


@GAMES
@pytest.mark.parametrize(
    ("bot", "kind", "said"),
    [
        ("Raises", "raised", "my bots.py:21 raised ZeroDivisionError"),
        ("Quits", "raised", "my bots.py:26 raised SystemExit: 3"),
        ("Cheats", "illegal", "was refused"),
        ("Mumbles", "illegal", "'explore' is not a command"),
        ("Dithers", "stalled", "commands without ending its turn"),
    ],
)
def test_a_fault_is_reported_and_the_batch_goes_on(
    simulate, run, monkeypatch, game, bot, kind, said
):
    monkeypatch.setattr("turnwright.lab.seating.guest.MOST_COMMANDS_A_ROUND", 20)
    summary = simulate(game, 2, f"my bots.py:{bot}")
    found = standing(summary, bot)
    assert (sum(summary["outcomes"].values()), found["faults"], found["wins"]) == (2, 2, 0)
    example = found["examples"][0]
    assert (example["kind"], said in example["message"]) == (kind, True)
    assert said in run("log", game, "--seed", example["seed"], "--bot", f"my bots.py:{bot}").err


def test_a_stand_ins_win_is_not_the_bots(simulate):
    summary = simulate("forest", 2, *["my bots.py:Raises"] * 6)
    assert summary["outcomes"]["last_alive"] + summary["outcomes"]["story"] == 2
    assert [(bot["wins"], bot["faults"]) for bot in summary["bots"]] == [(0, 12)]


def test_namesakes_are_told_apart_and_may_import_their_neighbours(simulate, write):
    write("other/first_of.py", "def first(view): return view.legal[0]")
    lines = (
        "from first_of import first",
        "class Gambler: # 机器人",
        " propose = staticmethod(first)",
    )
    Path("other/bot.py").write_bytes("\r\n".join(lines).encode("gbk"))
    summary = simulate("autochess", 2, "my bots.py:Gambler", "other/bot.py")
    assert {bot["name"]: bot["faults"] for bot in summary["bots"]} == {"Gambler": 0, "Gambler#2": 0}


@pytest.mark.parametrize(
    ("wish", "source", "said"),
    [
        ("huntr", "", "Did you mean `hunter`?"),
        ("missing.py", "", "missing.py: no such file"),
        ("my bots.py", "", "Name one, as in my bots.py:Gambler"),
        ("my bots.py:gambler", "", "Did you mean `Gambler`?"),
        ("bad.py", "x = 1\ndef f(:\n", "bad.py:2: running the file raised SyntaxError"),
        ("bad.py", "\n\nimport not_installed", "bad.py:3: running the file raised ModuleNotFound"),
        ("bad.py", "class Idle: ...", "no class here has a `propose` method"),
    ],
)
def test_a_bot_that_cannot_be_seated_is_bad_input(run, write, wish, source, said):
    write("bad.py", source)
    done = run("simulate", "forest", "--bot", wish, "--json")
    assert (done.status, done.out, said in done.err, "Traceback" in done.err) == (
        2,
        "",
        True,
        False,
    )


def test_too_many_bots_are_refused(run):
    assert "6 seats, too few for 7" in run("simulate", "forest", *["--bot", "npc"] * 7).err


def test_an_edited_bot_does_not_resume_the_old_batch(simulate, run, write):
    simulate("autochess", 1, "my bots.py:Raises", more=("--workers", 1, "--out", "r.csv"))
    write("my bots.py", BOTS + "# better now\n")
    done = run("simulate", "autochess", "--bot", "my bots.py:Raises", "--out", "r.csv", "--resume")
    assert done.status == 2
