"""Whatever the engine lists must have words."""

from dataclasses import replace

import pytest

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.amount import Amount, Extra
from turnwright.autochess.battle.areas import CROWD_AREAS
from turnwright.autochess.battle.catalog import ATTRIBUTES, HOLDERS
from turnwright.autochess.battle.conditions import STATES, Compare, Not
from turnwright.autochess.battle.named_measures import MEASURES
from turnwright.autochess.battle.recipe import NO_SLOT, PICKS, Step
from turnwright.autochess.battle.scopes import SCOPES
from turnwright.autochess.battle.sides import GROUPS, SIDES
from turnwright.autochess.battle.triggers import TRIGGERS
from turnwright.autochess.battle.verbs.health import Damage
from turnwright.autochess.text import cards, counts, deeds, names, picks, places, states
from turnwright.autochess.text.reasons import OBSTACLE_WORDS
from turnwright.autochess.text.scopes import SCOPE_WORDS
from turnwright.autochess.text.triggers import TRIGGER_WORDS
from turnwright.packs.autochess.models.step import SHOP_VERBS, VERBS

ALL_MEASURES = [*MEASURES, "held", "pieces", "term", "different"]
OBSTACLES = [word for name, word in vars(obstacles).items() if name.isupper() and word]


@pytest.mark.parametrize(
    ("listed", "worded"),
    [
        (VERBS | SHOP_VERBS, deeds.VERB_WORDS),
        (TRIGGERS, TRIGGER_WORDS),
        (STATES, states.STATE_WORDS),
        (ALL_MEASURES, counts.MEASURE_WORDS),
        (SCOPES, SCOPE_WORDS),
        ([*GROUPS, "offers", "stock"], ["self", *places.GROUP_NOUNS]),
        (CROWD_AREAS.values(), places.AREA_WORDS),
        (PICKS, picks.PICK_WORDS),
        (OBSTACLES, OBSTACLE_WORDS),
        (HOLDERS, cards.HOLDER_WORDS),
        (ATTRIBUTES, names.ATTRIBUTE_NAMES),
    ],
)
def test_each_listed_word_has_wording(listed, worded):
    assert set(listed) == set(worded)


def assert_all_read_differently(catalog, recipes):
    texts = [cards.card_text(catalog, recipe) for recipe in recipes]
    assert len({text.en for text in texts}) == len({text.zh for text in texts}) == len(texts)
    assert not [text for text in texts if set("{}_") & set(text.en + text.zh)]


def test_the_test_pack_uses_every_verb(catalog):
    recipes = [recipe for recipe in catalog.recipes.values() if recipe.id.startswith("t_")]
    assert {step.verb.name for recipe in recipes for step in recipe.steps} == set(VERBS)


def test_every_recipe_has_a_card(catalog):
    for recipe in catalog.recipes.values():
        text = cards.card_text(catalog, recipe)
        assert text.en.endswith((".", "]"))
        assert text.zh.endswith(("。", "】"))


def test_every_trigger_and_watch_reads_differently(catalog):
    base = catalog.recipes["t_thorns"]
    assert_all_read_differently(catalog, [replace(base, triggers=bit) for bit in TRIGGERS.values()])
    watches = [replace(base.watch, who=who) for who in GROUPS.values()]
    assert_all_read_differently(catalog, [replace(base, watch=watch) for watch in watches])


def test_every_side_and_pick_reads_differently(catalog):
    base = catalog.recipes["t_guard"]
    base = replace(base, steps=catalog.recipes["t_tithe"].steps)
    rules = [replace(base.target, side=side) for side in SIDES.values()]
    rules += [replace(base.target, side=SIDES["enemies"], pick=p) for p in PICKS.values() if p]
    assert_all_read_differently(catalog, [replace(base, target=rule) for rule in rules])


def test_every_condition_reads_differently_on_the_holder_and_on_a_target(catalog):
    base = catalog.recipes["t_burst"]
    asked = [*STATES.values()]
    bounds = [Amount(0, None), Amount(NO_SLOT, Extra(NO_SLOT, MEASURES["hp"], NO_SLOT, (), "self"))]
    asked += [Compare(m, up, b) for m in MEASURES.values() for up in (True, False) for b in bounds]
    asked += [Not(condition) for condition in asked]
    recipes = [replace(base, conditions=(condition,)) for condition in asked]
    recipes += [replace(base, target=replace(base.target, where=(c,))) for c in asked]
    assert_all_read_differently(catalog, recipes)


def test_every_measure_reads_differently_in_an_amount(catalog):
    amounts = [
        Amount(base, Extra(NO_SLOT, measure, every, (), "target"))
        for measure in MEASURES.values()
        for base in (NO_SLOT, 1)
        for every in (NO_SLOT, 0)
    ]
    steps = [Step(Damage(amount, False), False, None, (), ()) for amount in amounts]
    base = catalog.recipes["t_burst"]
    assert_all_read_differently(catalog, [replace(base, steps=(step,)) for step in steps])
