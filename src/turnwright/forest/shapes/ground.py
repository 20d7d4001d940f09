"""What a seat knows of the rooms."""

from dataclasses import dataclass
from typing import Literal

from turnwright.core.grid import Position


@dataclass(frozen=True, kw_only=True)
class KnownDoor:
    to: Position
    one_way: Literal["in", "out"] | None
    locked: bool
    key: str | None
    """The item that unlocks it."""
    sealed: bool


@dataclass(frozen=True, kw_only=True)
class KnownClue:
    kind: str
    """`tracks`, `blood`, `corpse` or `searched`."""
    age: int
    """In rounds."""
    toward: str | None
    who: int | None
    """Whose corpse it is."""


@dataclass(frozen=True, kw_only=True)
class KnownRoom:
    """As last seen."""

    at: Position
    kind: str | None
    exits: list[Position]
    doors: list[KnownDoor]
    barred: list[Position]
    """The rooms to which the passage is barred for a time."""
    visited: bool
    """False if it was only seen by lamplight."""
    searched: bool
    bare: bool
    """Whether it is known to have nothing more to give."""
    trap: str | None
    clues: list[KnownClue]


@dataclass(frozen=True, kw_only=True)
class DoomedRoom:
    at: Position
    round: int
    """It closes as this round begins."""


@dataclass(frozen=True, kw_only=True)
class Needle:
    bearing: str
    seeks: str
    """An item's id, or a key of `places`."""


@dataclass(frozen=True, kw_only=True)
class Tiding:
    """What an effect told of a room."""

    kind: Literal["people", "loot", "alert"]
    at: Position
    age: int
    """In rounds."""
