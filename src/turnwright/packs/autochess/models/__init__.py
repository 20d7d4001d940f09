"""The auto chess as it is written, with the words that explain each key."""

from turnwright.packs.autochess.models.economy import EconomyModel
from turnwright.packs.autochess.models.named import Named
from turnwright.packs.autochess.models.pieces import (
    Actions,
    Entries,
    EntryModel,
    HitPoints,
    PieceModel,
    RelicModel,
)
from turnwright.packs.autochess.models.recipe import RecipeModel
from turnwright.packs.autochess.models.step import SHOP_VERBS, STEPS, VERBS
from turnwright.packs.autochess.models.terms import TermModel
from turnwright.packs.autochess.models.traits import TraitModel

__all__ = [
    "SHOP_VERBS",
    "STEPS",
    "VERBS",
    "Actions",
    "EconomyModel",
    "Entries",
    "EntryModel",
    "HitPoints",
    "Named",
    "PieceModel",
    "RecipeModel",
    "RelicModel",
    "TermModel",
    "TraitModel",
]
