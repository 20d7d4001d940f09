"""The countdown, and a seat's way through the story."""

from dataclasses import dataclass
from typing import Literal

from turnwright.core.grid import Position
from turnwright.core.text import Text


@dataclass(frozen=True, kw_only=True)
class CountdownEntry:
    id: str
    name: Text
    text: Text
    icon: str
    round: int
    state: Literal["coming", "active", "past"]
    at: Position | None
    """Where its supplies fall, once announced."""


@dataclass(frozen=True, kw_only=True)
class GoalKills:
    target: str
    """A wanderer's id, `wanderer`, `human` or `anyone`."""
    name: Text
    icon: str
    count: int
    done: int
    """The seat's own kills, up to `count`."""
    alive: int
    """How many others who would count are still alive."""


@dataclass(frozen=True, kw_only=True)
class GoalVisit:
    place: str
    at: Position
    visited: bool


@dataclass(frozen=True, kw_only=True)
class StoryGoal:
    id: str
    text: Text
    reached: bool
    after: list[str]
    has: dict[str, int]
    at: Position | None
    hold: int
    my_turns_left: int | None
    anyones_turns_left: int | None
    kills: list[GoalKills]
    visits: list[GoalVisit]
    round: int | None
    """The round to live into."""


@dataclass(frozen=True, kw_only=True)
class StoryEnding:
    id: str
    name: Text
    text: Text
    goals: list[str]


@dataclass(frozen=True, kw_only=True)
class StoryProgress:
    name: Text
    text: Text
    next: str | None
    """The goal that the compass serves."""
    goals: list[StoryGoal]
    endings: list[StoryEnding]
