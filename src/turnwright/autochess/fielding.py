"""Which pieces a team can have."""

from turnwright.autochess.battle.catalog import SUMMON_TIER, Catalog
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.battle.verbs.shop import Gain, Offer


def fieldable(catalog: Catalog) -> list[str]:
    """The ids of those that the shop draws, and of those that a recipe gains or offers."""
    brought: set[str] = set()
    for recipe in catalog.recipes.values():
        in_battle = not recipe.in_shop or recipe.triggers & ~BETWEEN_BATTLES
        for step in flattened(recipe.steps):
            if isinstance(step.verb, Gain | Offer) and (choice := step.verb.ware.piece):
                if choice.copy and in_battle:
                    return list(catalog.pieces)  # It may copy whatever is summoned.
                brought.add(choice.piece_id)
    return [p.id for p in catalog.pieces.values() if p.tier != SUMMON_TIER or p.id in brought]
