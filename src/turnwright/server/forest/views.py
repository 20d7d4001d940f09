"""What a seat is sent. A field that is not declared here cannot leave the server."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.records.forest_legend import Legend
from turnwright.server.forest.requests import AnyCommand


class MatchTicket(BaseModel):
    id: str
    token: str = Field(description="The seat's secret, for `Authorization: Bearer`.")


class Contender(BaseModel):
    id: int
    name: Text
    alive: bool


class Figure(BaseModel):
    """What shows on someone in the same room."""

    id: int
    kind: str
    life: int
    wounds: int
    hidden: bool
    equipment: dict[str, str] = Field(description="Item ids by slot.")
    initiative: int
    agility: int
    protection: int
    exploration: int


class OwnFigure(Figure):
    at: Position
    exposure: int
    bag: dict[str, int]
    magazines: dict[str, int]


class KnownRoom(BaseModel):
    at: Position
    exits: list[Position]
    searched: bool


class TurnSoFar(BaseModel):
    explored: bool
    attacked: bool
    moved: bool


class EncounterSide(BaseModel):
    opponent: Figure
    round: int
    cause: str
    began_in: str
    forced: bool
    can_retreat: bool
    choice: str | None = Field(description="The seat's own, while it waits for the other side.")
    my_chance: int
    their_chance: int


class Sums(BaseModel):
    """The terms of each hit chance, in percent, before the ruleset's bounds."""

    mine: dict[str, int]
    theirs: dict[str, int]


class WitnessedEvent(BaseModel):
    number: int = Field(description="From 0, counting only this seat's events.")
    text: Text
    data: dict[str, Any] = Field(description="The event's `type`, and that type's fields.")


class SeatView(Legend):
    ruleset: str
    version: int = Field(description="Rises with each of this seat's accepted commands.")
    over: bool
    legal: list[AnyCommand]
    outcome: str | None
    winner: int | None
    width: int
    height: int
    round: int
    round_limit: int
    phase: Literal["action", "movement", "encounter", "finished"]
    turn: TurnSoFar
    characters: list[Contender]
    me: OwnFigure
    rooms: list[KnownRoom]
    hints: list[Literal["east", "here", "north", "south", "west"]]
    others: list[Figure]
    encounter: EncounterSide | None
    sums: Sums | None
    noticed_from: list[Position] = Field(description="Where its light and noise reach.")
    events: list[WitnessedEvent]
