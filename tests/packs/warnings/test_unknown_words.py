"""The warnings say nothing that a verb or a trigger unknown to them could make false."""

from dataclasses import replace

import pytest

from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.triggers import TRIGGERS
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.packs.autochess import build_catalog
from turnwright.packs.autochess.warnings import find_warnings
from turnwright.packs.document import Document

NEW_TRIGGER = max(TRIGGERS.values()) * 2


@pytest.fixture
def warned(shipped, monkeypatch):
    """Whether a recipe that heals its dead holder is warned of, once it is changed."""
    monkeypatch.setitem(TRIGGERS, "new", NEW_TRIGGER)
    recipe = {"kind": "passive", "when": "died", "target": "self", "terms": {"heal": 1}}
    data = shipped | {
        "behaviors": {"it": {**recipe, "steps": [{"heal": "heal"}]}},
        "pieces": {"own": {"max_hp": 9, "passives": ["it"]}},
    }
    catalog = build_catalog(Document(data))

    def warned(change):
        catalog.recipes["it"] = change(catalog.recipes["it"])
        found = find_warnings(catalog, Document(data))
        return any(warning.path[0] == "behaviors" for warning in found)

    return warned


def test_known_words_are_warned_of(warned):
    assert warned(lambda recipe: recipe)


def test_a_new_trigger_may_come_at_any_time(warned):
    assert not warned(lambda recipe: replace(recipe, triggers=NEW_TRIGGER))


def test_a_new_verb_may_prepare_the_next_step(warned):
    revive = Step(Verb("revive"), False, None, (), ())
    assert not warned(lambda recipe: replace(recipe, steps=(revive, *recipe.steps)))
