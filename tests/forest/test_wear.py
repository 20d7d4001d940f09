"""An item keeps its charges or fuel as it changes hands."""

import json

import pytest

from tests.forest.support import seen_by, wearing
from tests.forest.test_effects import play, wait
from turnwright.forest.rules.commands import EXPLORE, Attack, Use
from turnwright.forest.rules.state.match import match_from_data, match_to_data


def carrying(item, count, left):
    return {"at": (0, 0), "bag": {item: count}, "charges": {item: left}}


def charges(match, item):
    return seen_by(match, 0)[0]["me"]["charges"].get(item)


def reloaded(match):
    return match_from_data(match.world.ruleset, json.loads(json.dumps(match_to_data(match))))


def looted(finder, victim):
    match = play((3, 1), finder, victim, (2, 0))
    match.world.characters[1].life = 0
    match.world.bury(match.world.characters[1], None, "wounds")
    match.apply(0, EXPLORE)
    return reloaded(match.fork())


@pytest.mark.parametrize(("item", "left"), [("orb", 1), ("oil_lantern", 3), ("oil_lantern", 0)])
def test_what_the_dead_leave_is_as_they_left_it(item, left):
    assert charges(looted((0, 0), carrying(item, 1, left)), item) == left


def test_a_save_holds_the_count_of_what_lies_in_a_room():
    match = play((3, 1), (0, 0), carrying("orb", 1, 1), (2, 0))
    match.world.characters[1].life = 0
    match.world.bury(match.world.characters[1], None, "wounds")
    match = reloaded(match.fork())
    match.apply(0, EXPLORE)
    assert charges(match, "orb") == 1


def test_several_alike_are_used_one_after_another():
    match, counts = looted(carrying("orb", 1, 1), carrying("orb", 2, 1)), []
    while "orb" in match.view(0).bag:
        counts.append((match.view(0).bag["orb"], charges(match, "orb")))
        match.apply(0, Use("orb"))
    assert counts == [(3, 1), (2, 1), (1, 2), (1, 1)]


def test_a_found_lantern_takes_over_from_an_empty_one():
    finder = wearing((0, 0), "oil_lantern", charges={"oil_lantern": 0})
    match = looted(finder, carrying("oil_lantern", 1, 2))
    assert (charges(match, "oil_lantern"), match.view(0).me.stats.exposure) == (2, 2)
    wait(match, 4)
    assert (charges(match, "oil_lantern"), match.view(0).me.stats.exposure) == (0, 0)


@pytest.mark.parametrize(("count", "stolen"), [(1, 1), (2, 2)])
def test_a_thief_gets_a_spare_or_else_the_one_in_use(count, stolen):
    match = play((1, 1), wearing((0, 0), "glove"), carrying("orb", count, 1))
    match.world.characters[1].equip("dagger")
    match.apply(0, Attack(1))
    assert charges(match, "orb") == stolen
    assert match.view(1).spent == ({"orb": 1} if count > 1 else {})
