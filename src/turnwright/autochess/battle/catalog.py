"""The content that battles and runs are made from."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Final

from turnwright.autochess.battle.limits import capped, percent_of
from turnwright.autochess.battle.recipe import Look, Recipe
from turnwright.autochess.economy import Economy
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.core.text import Text

ATTRIBUTES: Final = ("max_hp", "speed", "action_points", "combo")
HOLDERS: Final = ("all", "front", "back", "toughest", "fastest", "one")
SUMMON_TIER: Final = 0


@dataclass(frozen=True)
class Entry:
    """A recipe in a piece's list, with that piece's own numbers."""

    recipe: Recipe
    values: tuple[int, ...]

    def with_terms(self, terms: dict[str, int]) -> Entry:
        pairs = zip(self.recipe.terms, self.values, strict=True)
        return Entry(self.recipe, tuple([terms.get(term, value) for term, value in pairs]))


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
    traits: tuple[str, ...] = ()
    stars: int = 1
    growth: Growth = NO_GROWTH

    @property
    def has_grown(self) -> bool:
        return self.growth is not NO_GROWTH

    def grown(self, attribute: str) -> int:
        """An attribute with the piece's growth."""
        base = [self.max_hp, self.speed, self.action_points, self.combo]
        value, product, whole = base[ATTRIBUTES.index(attribute)], 1, 1
        for boost in self.growth.boosts:
            if boost.entry is None and boost.field == attribute:
                value += boost.add
                product, whole = product * boost.times * boost.percent, whole * 100
        return max(1 if attribute == "max_hp" else 0, capped(percent_of(value, product, whole)))


@dataclass(frozen=True)
class Relic:
    """Lends its entries to some of its side's pieces when a battle begins."""

    id: str
    look: Look
    holders: str
    actives: tuple[Entry, ...]
    passives: tuple[Entry, ...]


@dataclass(frozen=True)
class Level:
    """What a trait lends from `count` different pieces on."""

    count: int
    whole_team: bool  # else the holders are found among the pieces with the trait
    holders: str
    actives: tuple[Entry, ...]
    passives: tuple[Entry, ...]


@dataclass(frozen=True)
class Trait:
    id: str
    look: Look
    levels: tuple[Level, ...]  # by rising count

    def level_at(self, count: int) -> Level | None:
        """The highest that is reached. It takes the place of those below."""
        reached: Level | None = None
        for level in self.levels:
            if level.count <= count:
                reached = level
        return reached


@dataclass(frozen=True)
class Catalog:
    terms: dict[str, Text]
    families: dict[str, Look]
    recipes: dict[str, Recipe]
    pieces: dict[str, PieceDef]
    relics: dict[str, Relic]
    economy: Economy
    traits: dict[str, Trait]
    _recruits: list[PieceDef] = field(default_factory=list, init=False, compare=False, repr=False)
    # How bots have fared with a card, on top of a list or not. It follows from the rest.
    appraisals: dict[tuple[str, bool], int] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )
    # By piece, stars and ids, the entries that `run/lineup.py` built lately.
    built_lists: dict[tuple[str, int, bool, tuple[str, ...]], tuple[Entry, ...]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def recruits(self) -> list[PieceDef]:
        """The pieces that a team can field, which leaves out those that are only summoned."""
        if not self._recruits:  # Each random battle asks.
            self._recruits[:] = [p for p in self.pieces.values() if p.tier != SUMMON_TIER]
        return self._recruits.copy()

    def family(self, family: str) -> list[Recipe]:
        return [recipe for recipe in self.recipes.values() if recipe.family == family]

    def members(self, trait: str) -> list[PieceDef]:
        return [piece for piece in self.pieces.values() if trait in piece.traits]

    def by_first_rules(self) -> Catalog:
        """The same content, for a run that must go as in the first release."""
        return replace(self, economy=replace(self.economy, sells_overflow=False))


def count_traits(pieces: list[PieceDef]) -> dict[str, int]:
    """For each trait, how many different pieces have it. Two of a kind count once."""
    counts: dict[str, int] = {}
    counted: set[str] = set()
    for piece in pieces:
        if piece.id not in counted:
            counted.add(piece.id)
            for trait in piece.traits:
                counts[trait] = counts.get(trait, 0) + 1
    return counts
