"""The pieces and recipes that can turn up between battles, which the spaces must hold."""

from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.battle.verbs.shop import Gain, Offer
from turnwright.autochess.fielding import fieldable


def ownable_pieces(catalog: Catalog) -> list[PieceDef]:
    return [catalog.pieces[key] for key in fieldable(catalog)]


def ownable_recipes(catalog: Catalog) -> list[str]:
    pieces = ownable_pieces(catalog)
    known = {entry.recipe.id for piece in pieces for entry in piece.actives + piece.passives}
    for recipe in catalog.recipes.values():
        verbs = (step.verb for step in flattened(recipe.steps))
        known |= {verb.ware.card for verb in verbs if isinstance(verb, Gain | Offer)}
    return [key for key, recipe in catalog.recipes.items() if key in known or recipe.tier]
