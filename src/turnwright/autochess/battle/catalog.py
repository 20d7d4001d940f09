"""The content that battles and runs are made from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from turnwright.autochess.battle.recipe import Look, Recipe
from turnwright.autochess.economy import Economy
from turnwright.core.text import Text

ATTRIBUTES: Final = ("max_hp", "speed", "action_points", "combo")
RELIC_HOLDERS: Final = ("all", "front", "back", "toughest", "fastest")
SUMMON_TIER: Final = 0


@dataclass(frozen=True)
class Entry:
    """A recipe in a piece's list, with that piece's own numbers."""

    recipe: Recipe
    values: tuple[int, ...]


@dataclass(frozen=True)
class PieceDef:
    id: str
    look: Look
    tier: int
    max_hp: int
    speed: int
    action_points: int
    combo: int
    actives: tuple[Entry, ...]
    passives: tuple[Entry, ...]


@dataclass(frozen=True)
class Relic:
    """Lends its entries to some of its side's pieces when a battle begins."""

    id: str
    look: Look
    holders: str
    actives: tuple[Entry, ...]
    passives: tuple[Entry, ...]


@dataclass(frozen=True)
class Catalog:
    terms: dict[str, Text]
    families: dict[str, Look]
    recipes: dict[str, Recipe]
    pieces: dict[str, PieceDef]
    relics: dict[str, Relic]
    economy: Economy

    def recruits(self) -> list[PieceDef]:
        """The pieces that a team can field, which leaves out those that are only summoned."""
        return [piece for piece in self.pieces.values() if piece.tier != SUMMON_TIER]
