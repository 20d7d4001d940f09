"""A team as ids and order: what a run fields, a code shares and a save keeps.

It stays out of the compiled core, whose classes pydantic cannot check when it reads a file.
"""

from dataclasses import dataclass

from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.core.grid import Position


@dataclass(frozen=True)
class Member:
    """A recipe that the piece comes with has the piece's numbers. Any other is a card."""

    piece: str
    stars: int
    at: Position  # in the left half, whichever side the team fights on
    actives: tuple[str, ...]
    passives: tuple[str, ...]
    growth: Growth = NO_GROWTH


@dataclass(frozen=True)
class Lineup:
    members: tuple[Member, ...]
    relics: tuple[str, ...]
