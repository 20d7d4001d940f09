"""What a seat knows of the characters."""

from dataclasses import dataclass

from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.forest.shapes.stats import ShownStats


@dataclass(frozen=True, kw_only=True)
class Contender:
    id: int
    name: Text
    alive: bool
    wanderer: bool
    icon: str
    """A wanderer's own, or empty."""


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """Someone in a room that one's light reaches."""

    id: int
    at: Position


@dataclass(frozen=True, kw_only=True)
class Figure(ShownStats):
    """What shows on someone in the same room."""

    id: int
    kind: str
    life: int
    wounds: int
    hidden: bool
    held: int
    """It cannot leave until so many of its turns have begun: it loses one move fewer."""
    statuses: list[str]
    equipment: dict[str, str]
    """Item ids by slot."""


@dataclass(frozen=True, kw_only=True)
class OwnFigure(Figure):
    at: Position
    exposure: int
    draws: int
    """Cards that one search draws."""
    bag: dict[str, int]
    magazines: dict[str, int]
    charges: dict[str, int]
    """By item, the charges or turns of fuel left in the one in use."""
    turns_left: dict[str, int | None]
    """By status. None for one that lasts until it is removed."""


@dataclass(frozen=True, kw_only=True)
class HitOdds:
    """In percent. The first four add up to `value`, which the ruleset turns into `chance`."""

    weapon: int
    hidden: int
    agility: int
    protection: int
    value: int
    chance: int


@dataclass(frozen=True, kw_only=True)
class EncounterSide:
    opponent: Figure
    round: int
    cause: str
    began_in: str
    forced: bool
    can_retreat: bool
    choice: str | None
    """The seat's own, while it waits for the other side."""
    my_chance: int
    their_chance: int
    my_odds: HitOdds
    their_odds: HitOdds
