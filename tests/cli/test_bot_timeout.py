"""`--bot-timeout` stops any bot, and changes nothing for one that keeps to it."""

import csv
import json

import pytest

from turnwright.lab.batch import job, timed_games
from turnwright.lab.seating.clock import Move

BOTS = """
import random, re, time

class Quick:
    def propose(self, view):
        return random.choice(view.legal)

class Stubborn(Quick):
    asked = 0
    def propose(self, view):
        self.asked += 1
        while self.asked == 2:
            try:
                time.sleep(1000)
            except BaseException:
                pass
        return super().propose(view)

class Buried:
    def propose(self, view):
        re.match("(a+)+$", "a" * 99 + "!")
"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch, quick_runs, write):
    monkeypatch.setattr("turnwright.packs.content.load_data", lambda game, _: quick_runs.data[game])
    monkeypatch.chdir(tmp_path)
    write("bots.py", BOTS)


def summary(run, words):
    done = run("simulate", *words.split(), "--json")
    assert done.status == 0, done.err
    return json.loads(done.out) | {"seconds": 0}


def test_a_bot_that_keeps_to_the_limit_plays_the_same_games(run):
    words = "forest --games 2 --workers 1 --bot bots.py:Quick"
    assert summary(run, f"{words} --bot-timeout 600") == summary(run, words)


def test_a_bot_that_overruns_forfeits_and_the_batch_resumes(run, tmp_path):
    words = "forest --games 1 --bot bots.py:Stubborn --bot bots.py:Quick --out rows.csv --resume"
    found = summary(run, f"{words} --bot-timeout 1")
    bots = {bot["name"]: bot for bot in found["bots"]}
    assert (bots["Stubborn"]["faults"], bots["Quick"]["faults"]) == (1, 0)
    (row,) = csv.DictReader((tmp_path / "rows.csv").read_text().splitlines())
    assert [fault["kind"] for fault in json.loads(row["faults"])] == ["timeout"]
    assert summary(run, f"{words} --bot-timeout 1") == found
    assert "time limit" in run("simulate", *words.split()).err


def test_a_bot_deep_in_a_library_is_stopped_too(run):
    done = run("log", "autochess", "--bot", "bots.py:Buried", "--bot-timeout", 0.1)
    assert (done.status, "within the limit of 0.1 s" in done.err) == (0, True)


def test_an_overrun_counts_though_the_second_try_goes_otherwise(monkeypatch):
    plain = job.make_job("autochess", 1, bots=["steady"]).bot_game()
    answers = iter([timed_games.Overran(Move(0, 9999, 3)), ([], plain.play(1, 0))])

    def run_timed(_task):
        if isinstance(answer := next(answers), Exception):
            raise answer
        return answer

    monkeypatch.setattr(timed_games, "run_timed", run_timed)
    monkeypatch.setattr(timed_games.TimedGame, "outcomes", plain.outcomes)
    end = timed_games.TimedGame(None, 1, "Bot").play(1, 0)
    assert (end.outcome, end.winner, end.faults[0][:3]) == ("forfeit", None, (0, 3, "timeout"))


def test_a_file_that_never_loads_stops_the_command(run, write, monkeypatch):
    monkeypatch.setattr(timed_games, "LOADING_SECONDS", 0.1)
    write("loop.py", "while True: pass")
    done = run("simulate", "forest", "--bot", "loop.py", "--bot-timeout", 0.1)
    assert (done.status, "Loading loop.py took over 0.1 s" in done.err) == (2, True)


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_a_limit_that_is_no_time_is_refused(run, seconds):
    done = run("log", "forest", "--bot-timeout", seconds)
    assert (done.status, "number of seconds" in done.err) == (2, True)
