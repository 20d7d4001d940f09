"""Traits, and how far a team has come with each."""

from dataclasses import dataclass, field

from turnwright.autochess.battle.catalog import Catalog, Trait, count_traits
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.text.cards import trait_level_text
from turnwright.autochess.text.short.cards import ShortCard, short_level
from turnwright.core.text import Text


@dataclass(frozen=True)
class TraitLevel:
    count: int
    """How many different pieces it takes."""
    card: Text
    short: ShortCard | None = field(default=None, repr=False)


@dataclass(frozen=True)
class TraitCard:
    id: str
    name: Text
    icon: str
    levels: list[TraitLevel]
    """By rising count. Only the highest that is reached lends."""


@dataclass(frozen=True)
class TraitCount:
    id: str
    count: int
    """Of different pieces on the board."""
    reached: int | None
    """The count of the level that lends."""
    next: int | None
    """The count of the level after it."""


def trait_card(catalog: Catalog, trait: Trait) -> TraitCard:
    levels = [
        TraitLevel(n.count, trait_level_text(catalog, trait, n), short_level(catalog, trait, n))
        for n in trait.levels
    ]
    return TraitCard(trait.id, trait.look.name, trait.look.icon, levels)


def team_traits(catalog: Catalog, lineup: Lineup) -> list[TraitCount]:
    """Those that lend come first, and then the larger counts."""
    counts = count_traits([catalog.pieces[member.piece] for member in lineup.members])
    found = [_count(trait, counts[key]) for key, trait in catalog.traits.items() if key in counts]
    return sorted(found, key=lambda each: (each.reached is None, -each.count))


def _count(trait: Trait, count: int) -> TraitCount:
    reached = trait.level_at(count)
    ahead = next((level.count for level in trait.levels if level.count > count), None)
    return TraitCount(trait.id, count, None if reached is None else reached.count, ahead)
