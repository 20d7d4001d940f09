"""The auto chess part of `content list`."""

from typing import Any

from turnwright.autochess.battle.catalog import Catalog, PieceDef, Relic
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.verbs.groups import Group, flattened
from turnwright.packs.autochess.models import SHOP_VERBS, VERBS


def listing(catalog: Catalog) -> dict[str, Any]:
    behaviors = [
        {
            "id": recipe.id,
            "kind": recipe.kind,
            "family": recipe.family or None,
            "verbs": _verbs_of(recipe),
            "terms": list(recipe.terms),
            "in_shop": recipe.in_shop,
            "consumable": recipe.is_consumable,
        }
        for recipe in catalog.recipes.values()
    ]
    recruits = catalog.recruits()
    summons = [piece for piece in catalog.pieces.values() if piece not in recruits]
    return {
        **bare_listing({"terms": catalog.terms}),
        "traits": list(catalog.traits),
        "behaviors": behaviors,
        "pieces": [{**_piece(piece), "tier": piece.tier} for piece in recruits],
        "summons": [_piece(piece) for piece in summons],
        "relics": [_with_lists(relic) for relic in catalog.relics.values()],
    }


def bare_listing(data: dict[str, Any]) -> dict[str, Any]:
    """What there is before any recipe is written."""
    return {"verbs": list(VERBS), "shop_verbs": list(SHOP_VERBS), "terms": list(data["terms"])}


def _verbs_of(recipe: Recipe) -> list[str]:
    verbs = [step.verb for step in flattened(recipe.steps)]
    return list(dict.fromkeys(verb.name for verb in verbs if not isinstance(verb, Group)))


def _piece(piece: PieceDef) -> dict[str, Any]:
    return {**_with_lists(piece), "traits": list(piece.traits)}


def _with_lists(holder: PieceDef | Relic) -> dict[str, Any]:
    return {
        "id": holder.id,
        "actives": [entry.recipe.id for entry in holder.actives],
        "passives": [entry.recipe.id for entry in holder.passives],
    }
