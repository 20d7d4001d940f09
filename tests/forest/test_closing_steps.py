"""The steps that a timed event's `exposure` and `closes` stand for, in any effect."""

import json

from tests.forest.effects_support import with_effects
from tests.forest.support import arena
from tests.forest.test_effects import holding, play, wait
from turnwright.forest.rules.commands import Throw, Use
from turnwright.forest.rules.state.match import match_from_data, match_to_data


def timed(**keys):
    event = {"id": "it", "name": "It", "text": "It comes.", **keys}
    rulesets = {"effects": {"based_on": "standard", "countdown": [event], "story": "none"}}
    return arena((7, 1), (3, 0), (3, 0), ruleset=with_effects(rulesets=rulesets))


def course(match):
    rounds = []
    for _ in range(8):
        world = match.world
        rounds.append((world.characters[0].din, dict(world.bulletin.doomed), world.bulletin.closed))
        wait(match, 2)
    return rounds


def test_exposure_is_short_for_a_step():
    effect = {"when": "began", "steps": [{"do": "muffle", "amount": 2, "rounds": 3}]}
    short = course(timed(round=2, exposure=-2, lasts=3))
    assert short == course(timed(round=2, effects=[effect]))
    assert [din for din, _, _ in short] == [0, -2, -2, -2, 0, 0, 0, 0]


def test_closes_is_short_for_a_step():
    step = {"do": "shrink", "amount": 2, "keeps": 2, "rounds": 2}
    short = course(timed(round=4, warning=2, closes=2, keeps=2))
    written = {"when": "began", "times": 99, "steps": [step]}
    assert short == course(timed(round=2, effects=[written]))
    assert [len(closed) for _, _, closed in short] == [0, 0, 0, 2, 4, 5, 5, 5]


def test_a_save_from_before_dins_were_listed_keeps_its_rain():
    match = timed(round=1, exposure=-1, lasts=2)
    saved = json.loads(json.dumps(match_to_data(match)).replace('"dins"', '"unknown"'))
    assert course(match_from_data(match.world.ruleset, saved)) == course(match)


def test_an_item_does_both_with_no_countdown():
    match = play((7, 1), holding((3, 0), "horn"), (4, 0))
    match.apply(0, Use("horn"))
    assert (match.view(1).exposure, match.view(1).bulletin.doomed) == (1, {0: 3, 6: 3})
    wait(match, 4)
    assert (match.view(1).exposure, match.view(1).bulletin.closed) == (0, {0, 6})


def test_a_closed_room_kills_and_passes_on_the_storys_items():
    loot = [{"at": (1, 0), "items": {"ember": 1}}]
    match = play((7, 1), holding((0, 0), "horn"), (1, 0), (5, 0), loot=loot)
    match.apply(0, Throw("horn", (1, 0)))
    wait(match, 6)
    assert (match.notices.alive, match.view(0).exits) == ((0, 2), ())
    assert match.world.loot[2].counts() == {"ember": 1}


def test_the_center_is_spared():
    match = play((3, 1), holding((0, 0), "horn"), (1, 0))
    match.apply(0, Throw("horn", (1, 0)))
    assert match.view(0).bulletin.doomed == {}
