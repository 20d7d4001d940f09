"""The parts of a seat's view that tell of the ground, the countdown and the story."""

from typing import Literal

from pydantic import BaseModel, Field

from turnwright.core.grid import Position
from turnwright.core.text import Text


class KnownDoor(BaseModel):
    to: Position
    one_way: Literal["in", "out"] | None
    locked: bool
    key: str | None = Field(description="The item that unlocks it.")
    sealed: bool


class KnownClue(BaseModel):
    kind: str
    age: int = Field(description="In rounds.")
    toward: str | None
    who: int | None = Field(description="Whose corpse it is.")


class KnownRoom(BaseModel):
    """As last seen."""

    at: Position
    kind: str | None
    exits: list[Position]
    doors: list[KnownDoor]
    visited: bool = Field(description="False if it was only seen by lamplight.")
    searched: bool
    bare: bool = Field(description="Whether it is known to have nothing more to give.")
    trap: str | None
    clues: list[KnownClue]


class Sighting(BaseModel):
    id: int
    at: Position


class Needle(BaseModel):
    bearing: str
    seeks: str = Field(description="An item's id, or a key of `places`.")


class Titled(BaseModel):
    name: Text
    text: Text


class CountdownEntry(Titled):
    id: str
    icon: str
    round: int
    state: Literal["coming", "active", "past"]
    at: Position | None = Field(description="Where its supplies fall, once announced.")


class DoomedRoom(BaseModel):
    at: Position
    round: int = Field(description="It closes as this round begins.")


class StoryGoal(BaseModel):
    id: str
    text: Text
    reached: bool
    after: list[str]
    has: dict[str, int]
    at: Position | None
    hold: int
    my_turns_left: int | None
    anyones_turns_left: int | None


class StoryEnding(Titled):
    id: str
    goals: list[str]


class StoryProgress(Titled):
    next: str | None = Field(description="The goal that the compass serves.")
    goals: list[StoryGoal]
    endings: list[StoryEnding]
