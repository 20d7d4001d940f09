"""The shape of the files of room kinds, traps, stories and maps."""

from typing import Annotated

from pydantic import Field

from turnwright.forest.rules.map import MAX_SIDE
from turnwright.packs.forest.models import MAX_ENTRIES, Level, Percent, Positive
from turnwright.packs.model import Id, Model, Name

_LONGEST_DRAWING = 2 * (2 * MAX_SIDE + 2) ** 2
Symbol = Annotated[str, Field(min_length=1, max_length=1)]


class CardModel(Model):
    items: dict[Id, Positive] = Field(default_factory=dict)
    copies: Positive = 1
    needs: Level = 0


class RoomKindModel(Model):
    name: Name
    icon: str = ""
    depth: Level
    cards: Annotated[list[CardModel], Field(max_length=MAX_ENTRIES)]


class TrapModel(Model):
    name: Name
    icon: str = ""
    wounds: Level = 0
    holds: Level = 0
    noise: Level = 0
    spot: Percent
    disarm: Percent
    item: Id | None = None


class GoalModel(Model):
    text: Name
    after: list[Id] = Field(default_factory=list)
    has: dict[Id, Positive] = Field(default_factory=dict)
    at: Id | None = None
    hold: Level = 0
    noise: Level = 0
    spends: bool = False
    gives: dict[Id, Positive] = Field(default_factory=dict)
    opens: Id | None = None


class EndingModel(Model):
    name: Name
    text: Name
    goals: Annotated[list[Id], Field(min_length=1)]


class StoryModel(Model):
    name: Name
    text: Name
    goals: Annotated[dict[Id, GoalModel], Field(min_length=1, max_length=MAX_ENTRIES)]
    endings: Annotated[dict[Id, EndingModel], Field(min_length=1, max_length=MAX_ENTRIES)]


class DrawnRoomModel(Model):
    kind: Id | None = None
    spawn: bool = False
    lair: bool = False
    place: Id | None = None
    loot: dict[Id, Positive] = Field(default_factory=dict)
    trap: Id | None = None


class DrawnDoorModel(Model):
    key: Id | None = None
    seal: Id | None = None


class DrawnMapModel(Model):
    name: Name
    drawing: Annotated[str, Field(max_length=_LONGEST_DRAWING)]
    rooms: dict[Symbol, DrawnRoomModel] = Field(default_factory=dict)
    doors: dict[Symbol, DrawnDoorModel] = Field(default_factory=dict)
