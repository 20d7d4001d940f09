"""The auto chess part of `content list`."""

from typing import Any

from turnwright.autochess.battle.catalog import Catalog, PieceDef, Relic
from turnwright.packs.autochess.models import VERBS


def listing(catalog: Catalog) -> dict[str, Any]:
    behaviors = [
        {
            "id": recipe.id,
            "kind": recipe.kind,
            "family": recipe.family or None,
            "verbs": list(dict.fromkeys(step.verb.name for step in recipe.steps)),
            "terms": list(recipe.terms),
        }
        for recipe in catalog.recipes.values()
    ]
    recruits = catalog.recruits()
    summons = [piece for piece in catalog.pieces.values() if piece not in recruits]
    return {
        "verbs": list(VERBS),
        "terms": list(catalog.terms),
        "behaviors": behaviors,
        "pieces": [{**_with_lists(piece), "tier": piece.tier} for piece in recruits],
        "summons": [_with_lists(piece) for piece in summons],
        "relics": [_with_lists(relic) for relic in catalog.relics.values()],
    }


def _with_lists(holder: PieceDef | Relic) -> dict[str, Any]:
    return {
        "id": holder.id,
        "actives": [entry.recipe.id for entry in holder.actives],
        "passives": [entry.recipe.id for entry in holder.passives],
    }
