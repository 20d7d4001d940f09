"""What pieces, their growth and their deeds between battles are worth, in units of `strength`."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.buffs import Buff
from turnwright.autochess.battle.verbs.groups import Group, flattened
from turnwright.autochess.battle.verbs.shop import Pay, Price
from turnwright.autochess.battle.verbs.values import Modify
from turnwright.autochess.growth import Boost, Growth
from turnwright.autochess.run.recruit import Recruit, strength

# About what a helpful entry earns in the few days that a piece stays on the team.
_SHOP_ENTRY: Final = 40
# The rest are thousandths of the piece's strength.
_DOUBLING: Final = 500  # of its hp, or of all its damage
_GIFT: Final = 120
_A_POINT: Final = {"speed": 25, "action_points": 400, "combo": 400, "cooldown": -50}
_ANY_OTHER_POINT: Final = 30
# A smaller number is seldom all that its entry does, so one more does not double it.
_LEAST_BASE: Final = 3


def worth(catalog: Catalog, piece: str, stars: int, growth: Growth) -> int:
    total = strength(catalog, piece, stars) + growth_worth(catalog, piece, stars, growth)
    for entry in catalog.pieces[piece].passives:
        total += _SHOP_ENTRY * leaning(catalog, entry.recipe)
    return total


def recruit_worth(catalog: Catalog, recruit: Recruit) -> int:
    return worth(catalog, recruit.piece, recruit.stars, recruit.growth)


def growth_worth(catalog: Catalog, piece: str, stars: int, growth: Growth) -> int:
    """What ends with the next battle counts half."""
    halves = 0
    for boost in growth.boosts:
        share = _share(catalog, catalog.pieces[piece], stars, boost)
        halves += share * (2 if boost.for_run else 1)
    for gift in growth.gifts:
        halves += _GIFT * _gift_sign(catalog.recipes[gift.entry]) * (2 if gift.for_run else 1)
    return strength(catalog, piece, stars) * halves // 2000 if halves else 0


def leaning(catalog: Catalog, recipe: Recipe) -> int:
    """1 if the recipe mostly helps between battles, -1 if it mostly harms, and else 0."""
    if not recipe.in_shop:
        return 0
    total = sum([_sign(catalog, step.verb) for step in flattened(recipe.steps)])
    return max(-1, min(total, 1))


def _sign(catalog: Catalog, verb: Verb) -> int:
    if isinstance(verb, Price):
        return -1 if verb.operation.name == "add" else 1
    if isinstance(verb, Pay):
        return -1 if verb.operation.name == "subtract" else 1
    if isinstance(verb, Modify):
        more_is_better = _A_POINT.get(verb.rule.field, _ANY_OTHER_POINT) > 0
        return -1 if (verb.operation.name == "subtract") == more_is_better else 1
    if isinstance(verb, Buff):
        return _gift_sign(catalog.recipes[verb.blueprint.recipe_id])
    return 0 if isinstance(verb, Group) else 1


def _gift_sign(recipe: Recipe) -> int:
    return -1 if recipe.is_buff and recipe.buff_type != "boon" else 1


def _share(catalog: Catalog, piece: PieceDef, stars: int, boost: Boost) -> int:
    star = catalog.economy.stars[stars - 1]
    if boost.entry is None:
        if boost.field == "max_hp":
            return _part_of(piece.max_hp * star.hp_percent // 100, boost)
        base = piece.grown(boost.field)
    else:
        base = _term(catalog, piece, boost.entry, boost.field)
        if boost.field in catalog.economy.power_terms:
            attacks = len([entry for entry in piece.actives if entry.recipe.is_attack])
            return _part_of(base * star.power_percent // 100, boost) // max(1, attacks)
    return _A_POINT.get(boost.field, _ANY_OTHER_POINT) * _points(base, boost)


def _part_of(base: int, boost: Boost) -> int:
    return _DOUBLING * _points(base, boost) // max(_LEAST_BASE, base)


def _points(base: int, boost: Boost) -> int:
    return max(0, base + boost.add) * boost.times * boost.percent // 100 - base


def _term(catalog: Catalog, piece: PieceDef, recipe_id: str, term: str) -> int:
    recipe = catalog.recipes[recipe_id]
    slot = recipe.slot_of(term)
    if slot == NO_SLOT:
        return 0
    for entry in piece.actives + piece.passives:
        if entry.recipe is recipe:
            return entry.values[slot]
    return recipe.values[slot]
