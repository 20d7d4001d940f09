"""What a seat is sent. A field that is not declared here cannot leave the server."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from turnwright.core.grid import Position
from turnwright.core.text import Text
from turnwright.records.forest_legend import Legend
from turnwright.server.forest.requests import AnyCommand
from turnwright.server.forest.view_parts import (
    CountdownEntry,
    DoomedRoom,
    KnownRoom,
    Needle,
    Sighting,
    StoryProgress,
)


class Invitation(BaseModel):
    name: Text
    token: str


class MatchTicket(BaseModel):
    id: str
    token: str = Field(description="The seat's secret, for `Authorization: Bearer`.")
    invitations: list[Invitation] | None = Field(
        default=None, description="The other people's seats. Left out if there are none."
    )


class Contender(BaseModel):
    id: int
    name: Text
    alive: bool
    wanderer: bool


class Figure(BaseModel):
    """What shows on someone in the same room."""

    id: int
    kind: str
    life: int
    wounds: int
    hidden: bool
    held: int = Field(description="Turns for which a trap keeps it from leaving.")
    equipment: dict[str, str] = Field(description="Item ids by slot.")
    initiative: int
    agility: int
    protection: int
    exploration: int
    reach: int
    reading: int


class OwnFigure(Figure):
    at: Position
    exposure: int
    draws: int = Field(description="Cards that one search draws.")
    bag: dict[str, int]
    magazines: dict[str, int]


class TurnSoFar(BaseModel):
    explored: bool
    attacked: bool
    moved: bool


class HitOdds(BaseModel):
    """In percent. The first four add up to `value`, which the ruleset turns into `chance`."""

    weapon: int
    hidden: int
    agility: int
    protection: int
    value: int
    chance: int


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
    my_odds: HitOdds
    their_odds: HitOdds


class WitnessedEvent(BaseModel):
    number: int = Field(description="From 0, counting only this seat's events.")
    text: Text
    data: dict[str, Any] = Field(description="The event's `type`, and that type's fields.")


class SeatView(Legend):
    ruleset: str
    version: int = Field(description="Rises with each command carried out for this seat.")
    tag: str = Field(description="Changes when this view does. Send it as `seen` to wait for that.")
    players: int = Field(description="How many seats are people's. They come first.")
    seconds_left: float | None = Field(description="Until a bot stands in for this seat.")
    missed: int = Field(description="How often in a row a bot has stood in for this seat.")
    over: bool
    legal: list[AnyCommand]
    outcome: str | None
    winner: int | None
    ending: str | None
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
    lit: list[Position]
    sightings: list[Sighting]
    glows: list[str] = Field(description="The exits through which another's light shows.")
    compass: Needle | None
    places: dict[str, Position]
    countdown: list[CountdownEntry]
    doomed: list[DoomedRoom]
    closed: list[Position]
    story: StoryProgress | None
    noticed_from: list[Position] = Field(description="Where its light and noise reach.")
    events: list[WitnessedEvent]
