"""Broken pools, traps, maps, doors and stories are refused with their file, line and cause."""

import pytest

from tests.forest.test_content import POSITION, pack, scenario
from turnwright.packs.content import load_forest
from turnwright.packs.faults import ContentError

RULESET = """\
own:
  based_on: classic
  match: {humans: 2}
  map: hall
  story: tale
"""
STORY = """\
tale:
  name: Tale
  text: A tale.
  endings: {home: {name: Home, text: It ends., goals: [last]}}
  goals:
    last: {text: Go., GOAL}
"""
MAP = """\
hall:
  name: Hall
  rooms: {S: {spawn: true}, e: {loot: {ember: 1}}, k: {loot: {iron_key: 1}}}
  doors: {L: DOOR}
  drawing: |
    +-+-+-+-+-+
    |ROW|
    +-+-+-+-+-+
"""


def load(folder, row="S S k .Le", door="{key: iron_key}", goal="has: {ember: 1}", **sections):
    maps = MAP.replace("ROW", row).replace("DOOR", door)
    stories = STORY.replace("GOAL", goal)
    return load_forest(pack(folder, rulesets=RULESET, maps=maps, stories=stories, **sections))


def test_a_story_behind_a_lock_with_its_key_in_reach_is_accepted(tmp_path):
    assert load(tmp_path).rulesets["own"].drawn.spawns == (0, 1)


@pytest.mark.parametrize(
    ("change", "place", "cause"),
    [
        ({"rooms": "camp:\n  cards: [{items: {pebble: 1}}]"}, "rooms.yaml:2", "no item"),
        ({"rooms": "camp:\n  cards: [{copies: 0}]"}, "rooms.yaml:2", "copies"),
        ({"traps": "pit:\n  spot: 101"}, "traps.yaml:2", "spot"),
        ({"row": "S S k .Le ."}, "maps.yaml:5", "odd length"),
        ({"row": "S S ? .Le"}, "maps.yaml:5", "line 2, column 6"),
        ({"row": "S S^k .Le"}, "maps.yaml:5", "cannot stand between"),
        ({"door": "{}"}, "maps.yaml:4", "needs a `key` or a `seal`"),
        ({"door": "{key: pebble}"}, "maps.yaml:4", "no item"),
        ({"row": "S . k .Le"}, "rulesets.yaml:4", "need 2 spawns"),
        ({"row": "S S k e>."}, "rulesets.yaml:4", "no way back from [4, 0]"),
        ({"row": "e S|. S e"}, "rulesets.yaml:4", "center cannot be reached"),
        ({"row": "S S .Lk e"}, "rulesets.yaml:5", "cannot be earned"),
        ({"goal": "has: {ember: 2}"}, "rulesets.yaml:5", "1 can be had"),
        ({"goal": "at: altar"}, "rulesets.yaml:5", "no place"),
        ({"goal": "at: center, opens: gate"}, "rulesets.yaml:5", "no door with the seal"),
        ({"goal": "after: [last]"}, "stories.yaml:6", "written above"),
    ],
)
def test_a_broken_spec_is_refused(tmp_path, change, place, cause):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, **change)
    assert f"{place}: " in str(caught.value)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("drawn: cave", "no map"),
        ("story: tale", "no story"),
        ("combat: {curve: [{value: 1, chance: 9}, {value: 0, chance: 9}]}", "must rise"),
        ("rooms: {shed: {name: X, depth: 1, cards: [{items: {pebble: 1}}]}}", "no item"),
        ("countdown: [{id: e, name: E, text: T, round: 1, opens: gate}]", "seal"),
        ("- expect: {compass: {P: up}}", "no bearing"),
        ("- expect: {trapped: [[2, 0]]}", "off the map"),
        ("- expect: {reached: {P: [last]}}", "no goal"),
    ],
)
def test_a_broken_scenario_is_refused(tmp_path, rest, cause):
    with pytest.raises(ContentError) as caught:
        scenario(tmp_path, f"{POSITION}- do: hide\n{rest}\n")
    assert "s.yaml:7: " in str(caught.value)
    assert cause in str(caught.value)


def test_an_ending_that_the_countdown_alone_would_give_is_refused(tmp_path):
    timed = (
        RULESET + "  countdown: [{id: thaw, name: Thaw, text: It opens., round: 5, opens: gate}]"
    )
    maps = MAP.replace("ROW", "S S e .Lk").replace("DOOR", "{seal: gate}")
    stories = STORY.replace("GOAL", "has: {ember: 1}, opens: gate")
    with pytest.raises(ContentError, match="countdown alone"):
        load_forest(pack(tmp_path, rulesets=timed, maps=maps, stories=stories))


def test_a_ruleset_that_lacks_whole_parts_is_told_of_based_on(tmp_path):
    with pytest.raises(ContentError) as raised:
        load_forest(pack(tmp_path, rulesets="raid: {name: Raid, match: {humans: 2}}"))
    assert str(raised.value).count("`based_on: standard`") == 1
