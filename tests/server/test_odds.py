from pathlib import Path

from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.lineup import Lineup, Member
from turnwright.packs.content import load_autochess
from turnwright.play.autochess import odds


def test_battles_that_work_hard_and_tell_little_get_the_fewest_trials(monkeypatch):
    catalog = load_autochess(Path(__file__).parents[1] / "autochess" / "runaways")
    cells = home_positions(LEFT)[:9]
    team = Lineup(tuple(Member("gossip", 1, at, ("claw",), ("rumour",)) for at in cells), ())
    monkeypatch.setattr(odds, "trial_odds", lambda catalog, left, right, battles, seed: battles)
    assert odds.odds_between(catalog, team, team) == 10
