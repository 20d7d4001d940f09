"""A fork and a save keep every field. The fields are found by looking, so a new one counts too."""

import json
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from tests.forest.secrets_support import begin, is_atom, moves, parts
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.state.match import match_from_data, match_to_data

# (ruleset, crowded, seed) of matches which between them give each field more than one value.
PLAYED = [("standard", True, 1), ("map_a", True, 2), ("classic", True, 3), ("effects", True, 4)]
EVERY = 67  # commands between two looks, beside those at the end and in a fight
NOT_STATE = {
    "World.ruleset": "content",
    "World.gathering": "content",
    "World.earshot": "content",
    "Mark._clue": "a cache",
    "CombatResolver._rules": "content",
    "CombatResolver._hearing": "content",
    "GameMap._neighbors": "a cache",
    "GameMap.changes": "only tells whether a cache holds",
    "Character.outlook": "only tells whether a look can be spared",
    "Bag._listed": "a cache",
    "Bag._asker": "a cache",
    "Bag._lacked": "a cache",
    "World.firings": "empty between two commands",
    "World.recording": "a save always records",
}
SAVED_APART = {"World.log", "Knowledge.events", "Match.events"}
UNORDERED = {"GameMap.doors"}  # the order of any other mapping may steer play


def fields_of(match):
    """All that a match holds: by `Class.field`, the values that it has in each such object."""
    found, places = defaultdict(list), {}

    def plain(thing):
        if is_atom(thing):
            return thing
        if isinstance(thing, (dict, list, set, frozenset, tuple)):
            return [(key, plain(value)) for key, value in parts(thing)]
        kind = type(thing).__name__
        if kind == "Item":
            return thing.id
        if hasattr(thing, "__dataclass_fields__") and kind != "Notices":
            return thing
        if id(thing) not in places:
            places[id(thing)] = len(places)
            for name, value in parts(thing):
                if (field := f"{kind}.{name}") in SAVED_APART:
                    found[field].append(len(value))
                elif field not in NOT_STATE:
                    held = plain(dict(sorted(value.items())) if field in UNORDERED else value)
                    found[field].append(held)
        return kind, places[id(thing)]

    plain(match)
    return found


def saved_and_opened(match):
    return match_from_data(match.world.ruleset, json.loads(json.dumps(match_to_data(match))))


def moments():
    for setup in PLAYED:
        match, fights = begin(*setup), set()
        for done, move in enumerate(moves(match, setup[-1])):
            fight = match.session.encounter
            kind = fight and (fight.round > 1, bool(fight.choices), fight.cause)
            if done % EVERY == 0 or kind not in fights:
                yield match
            fights.add(kind)
            match.apply(*move)
        yield match
    yield from a_story_told()


def a_story_told():
    """Half-random play seldom gets far in one, so here it asks for a visit and short vigils."""
    ruleset = begin("map_a", False, 0).world.ruleset
    goals = tuple(replace(goal, has={}, at="", hold=2) for goal in ruleset.story.goals)
    goals = (replace(goals[0], visits=("camp",)), *goals[1:])
    story = replace(ruleset.story, goals=goals, asks_deeds=True)
    drawn = replace(ruleset.drawn, places={**ruleset.drawn.places, "camp": ruleset.drawn.spawns[0]})
    drawn = replace(drawn, spawns=drawn.spawns[: ruleset.match.humans])
    match = start_match(replace(ruleset, story=story, drawn=drawn), 0)
    for done, move in enumerate(moves(match, 0)):
        if done % EVERY == 0:
            yield match
        match.apply(*move)
    yield match


@cache
def looks():
    """At each moment, the fields of the match, of its fork and of its save."""
    return [
        {
            "match": fields_of(match),
            "fork": fields_of(match.fork()),
            "save": fields_of(saved_and_opened(match)),
        }
        for match in moments()
    ]


@pytest.mark.parametrize(("copy", "excused"), [("fork", set()), ("save", SAVED_APART)])
def test_a_copy_misses_no_field(copy, excused):
    missed = {
        field
        for look in looks()
        for field, values in look["match"].items()
        if look[copy][field] != values
    }
    assert missed == excused, "List it in forest/rules/state"


def test_the_moments_vary_every_field():
    """A field that kept its first value would be copied right by doing nothing."""
    first, varied = {}, set()
    for look in looks():
        for field, values in look["match"].items():
            if any(value != first.setdefault(field, value) for value in values):
                varied.add(field)
    links = {field for field, value in first.items() if isinstance(value, tuple)}
    assert first.keys() - varied - links == set(), "Add a match in which it changes"
