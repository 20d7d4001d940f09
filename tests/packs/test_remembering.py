"""What is remembered from one load never shows in the next."""

from copy import deepcopy
from dataclasses import replace

import pytest

from turnwright.autochess.text.cards import card_text
from turnwright.packs.content import rebuild
from turnwright.packs.faults import ContentError
from turnwright.packs.remembering import Memory, fingerprint, forget_all

ENTRIES = {
    "traits": {"odd": {"name": "Odd", "levels": []}},
    "pieces": {"oddity": {"max_hp": 9, "traits": ["odd"], "actives": ["poke", "approach"]}},
    "behaviors": {
        "mark": {
            "kind": "buff",
            "type": "bane",
            "when": "round_end",
            "terms": {"damage": 1, "duration": 2},
            "lasts": "duration",
            "steps": [{"damage": "damage"}],
        },
        "poke": {
            "kind": "active",
            "terms": {"damage": 2},
            "if": [{"trait": "odd"}],
            "steps": [{"buff": {"behavior": "mark", "with": {"damage": "damage"}}}],
        },
    },
}
# Each leaves `poke` as it was, and changes what must be said of it.
EDITS = {
    "its Buff goes": lambda data: data["behaviors"].pop("mark"),
    "its Buff loses a term": lambda data: data["behaviors"]["mark"]["terms"].pop("damage"),
    "its Buff ends at once": lambda data: data["behaviors"]["mark"]["terms"].update(duration=0),
    "its trait goes": lambda data: data["traits"].pop("odd"),
    "its trait has no member": lambda data: data["pieces"].pop("oddity"),
}


def findings(content, game, data):
    try:
        built = rebuild(game, data)
    except ContentError as error:
        return tuple(error.faults)
    return (
        replace(content, data=content.data | {game: data}, sources={})
        .built_as({game: built})
        .warnings
    )


def poke_card(catalog):
    return card_text(catalog, catalog.recipes["poke"])


@pytest.fixture
def data(content):
    shipped = content.data["autochess"]
    return {key: held | deepcopy(ENTRIES.get(key, {})) for key, held in shipped.items()}


@pytest.mark.parametrize("edit", EDITS)
def test_an_unchanged_recipe_is_judged_again_when_what_it_names_changes(content, data, edit):
    assert findings(content, "autochess", data) == ()
    EDITS[edit](data)
    assert ("behaviors", "poke") in {f.path[:2] for f in findings(content, "autochess", data)}


def test_a_rebuild_makes_only_what_changed_and_equals_a_first_build(data):
    before = rebuild("autochess", data)
    data["behaviors"]["mark"]["terms"] = {"duration": 3, "damage": 1}
    after = rebuild("autochess", data)
    assert after.recipes["claw"] is before.recipes["claw"]
    forget_all()
    afresh = rebuild("autochess", data)
    assert afresh.recipes["claw"] is not after.recipes["claw"]
    assert poke_card(afresh) == poke_card(after) != poke_card(before)


def test_data_that_python_calls_equal_is_told_apart():
    alike = [{"a": 1, "b": 0}, {"b": 0, "a": 1}, {"a": True, "b": 0}, {"a": 1.0, "b": 0}]
    assert len(set(map(fingerprint, alike))) == len(alike)
    shared = ["x"]
    assert fingerprint([shared, shared]) == fingerprint([["x"], ["x"]])


def test_the_value_that_was_used_longest_ago_goes_first():
    memory = Memory(size=2)
    memory.keep("a", 1)
    memory.keep("b", 2)
    memory.get("a")
    memory.keep("c", 3)
    assert [memory.get(key) for key in "abc"] == [1, None, 3]
