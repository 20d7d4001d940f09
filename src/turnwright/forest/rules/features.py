"""What content can put in the forest: kinds of room, traps, timed events, stories, drawn maps."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import Effect
from turnwright.forest.rules.map import Door

CENTER: Final = "center"  # the place that every map has
# Whom a goal's `kills` may name, besides a wanderer by its id.
ANYONE: Final = "anyone"
ANY_HUMAN: Final = "human"
ANY_WANDERER: Final = "wanderer"
KINDS_OF_QUARRY: Final = (ANYONE, ANY_HUMAN, ANY_WANDERER)


@dataclass(frozen=True)
class Card:
    items: dict[str, int]  # empty for a blank
    copies: i64
    needs: i64  # the exploration without which it is never drawn


@dataclass(frozen=True)
class RoomKind:
    """All rooms of a kind draw on one pool of cards, and each gives at most `depth` of them."""

    id: str
    name: Text
    icon: str
    depth: int
    cards: tuple[Card, ...]
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class TrapKind:
    id: str
    name: Text
    icon: str
    wounds: int
    holds: int  # the victim's next turns without moving or retreating
    noise: int
    spot: int  # percent, with no light
    disarm: int  # percent, for anyone but its setter
    item: str  # what disarming it gives, if anything
    effects: tuple[Effect, ...] = ()  # with the one that `wounds`, `holds` and `noise` stand for
    stays: bool = False  # after it springs
    unnoticed: bool = False  # nobody is told that it springs


@dataclass(frozen=True)
class TimedEvent:
    """Begins with `round`. Its details, such as doomed rooms, are told `warning` rounds ahead."""

    id: str
    name: Text
    text: Text
    icon: str
    round: int
    warning: int
    closes: int  # rooms in each round from then on, until `keeps` are left
    keeps: int
    exposure: int  # added to everyone's for `lasts` rounds
    lasts: int
    drop: dict[str, int]  # falls in an announced room
    opens: str  # a seal
    effects: tuple[Effect, ...] = ()  # with the one that `drop`, `opens` and `exposure` stand for


@dataclass(frozen=True)
class Goal:
    """Reached by one who has done `after` and its deeds, carries `has`, and holds `at`."""

    id: str
    text: Text
    after: tuple[str, ...]
    has: dict[str, int]
    at: str  # a place, or empty for anywhere
    hold: int
    noise: int  # made while holding
    spends: bool  # whether `has` is used up
    gives: dict[str, int]
    opens: str  # a seal. Once it is open, the goal counts as reached for everyone
    # Its deeds.
    kills: dict[str, int]
    visits: tuple[str, ...]  # places, in any order
    round: int  # to live into


@dataclass(frozen=True)
class Ending:
    id: str
    name: Text
    text: Text
    goals: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    id: str
    name: Text
    text: Text
    goals: tuple[Goal, ...]
    endings: tuple[Ending, ...]
    items: tuple[str, ...]  # all that its goals ask for
    asks_deeds: bool  # whether any goal does, so that other stories are spared the checks

    def gathering(self) -> Goal | None:
        """Its first goal, if that is all that is open at first and asks for no place or deed."""
        starts = [goal for goal in self.goals if not goal.after]
        return starts[0] if len(starts) == 1 and not (starts[0].at or self.asks_deeds) else None


@dataclass(frozen=True)
class DrawnMap:
    """Rooms are numbers, counted row by row."""

    width: int
    height: int
    passages: tuple[tuple[int, int], ...]
    doors: tuple[Door, ...]
    closed: tuple[int, ...]
    kinds: dict[int, str]
    spawns: tuple[int, ...]
    lairs: tuple[int, ...]  # where wanderers start
    places: dict[str, int]
    loot: dict[int, dict[str, int]]
    traps: dict[int, str]
