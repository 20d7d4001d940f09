"""Which recipes a team takes into battle."""

from collections.abc import Iterable

from turnwright.autochess.battle.catalog import Catalog, Level, PieceDef, Relic, count_traits
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES
from turnwright.autochess.battle.verbs.buffs import Buff
from turnwright.autochess.battle.verbs.editing import Insert, Replace
from turnwright.autochess.battle.verbs.groups import flattened


def listed_by(holder: PieceDef | Relic | Level) -> set[str]:
    return {entry.recipe.id for entry in holder.actives + holder.passives}


def levels_reached(catalog: Catalog, pieces: Iterable[str]) -> dict[str, Level]:
    """By trait."""
    counts = count_traits([catalog.pieces[piece] for piece in pieces])
    levels = {trait: catalog.traits[trait].level_at(count) for trait, count in counts.items()}
    return {trait: level for trait, level in levels.items() if level is not None}


def brought(catalog: Catalog, pieces: tuple[str, ...]) -> set[str]:
    """What these pieces come with, and what their traits lend them."""
    own = [listed_by(catalog.pieces[piece]) for piece in pieces]
    return set().union(*own, *map(listed_by, levels_reached(catalog, pieces).values()))


def is_shop_only(recipe: Recipe) -> bool:
    return recipe.in_shop and not recipe.triggers & ~BETWEEN_BATTLES


def battle_recipes(catalog: Catalog) -> list[Recipe]:
    """Those that these battles can test: not the shop's, nor what only the shop's hand out."""
    shop = [recipe for recipe in catalog.recipes.values() if is_shop_only(recipe)]
    others = [recipe for recipe in catalog.recipes.values() if not is_shop_only(recipe)]
    holders: list[PieceDef | Relic | Level] = [*catalog.pieces.values(), *catalog.relics.values()]
    holders += [level for trait in catalog.traits.values() for level in trait.levels]
    listed = {recipe for holder in holders for recipe in listed_by(holder)}
    gifts = _given_by(shop) - _given_by(others) - listed
    return [recipe for recipe in others if recipe.id not in gifts]


def _given_by(recipes: list[Recipe]) -> set[str]:
    verbs = [step.verb for recipe in recipes for step in flattened(recipe.steps)]
    return {verb.blueprint.recipe_id for verb in verbs if isinstance(verb, Buff | Insert | Replace)}
