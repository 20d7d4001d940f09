"""What a seat is sent. A field that is not declared here or in `Sight` cannot be sent."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from turnwright.core.text import Text
from turnwright.forest.shapes.primer import Primer
from turnwright.forest.shapes.sight import Sight
from turnwright.play.forest.requests import AnyCommand


class Invitation(BaseModel):
    name: Text
    token: str


class MatchTicket(BaseModel):
    id: str
    token: str = Field(description="The seat's secret, for `Authorization: Bearer`.")
    invitations: list[Invitation] | None = Field(
        default=None, description="The other people's seats. Left out if there are none."
    )


class WaitingRoom(BaseModel):
    name: Text = Field(description="The ruleset's.")
    turn_seconds: int | None
    joined: list[int] = Field(description="The seats that have read their view, and the host's.")


class WitnessedEvent(BaseModel):
    number: int = Field(description="From 0, counting only this seat's events.")
    text: Text
    data: dict[str, Any] = Field(description="The event's `type`, and that type's fields.")


class SeatView(BaseModel, Sight):
    """Only what the seat's character knows."""

    model_config = ConfigDict(use_attribute_docstrings=True, defer_build=True)

    version: int = Field(description="Rises with each command carried out for this seat.")
    tag: str = Field(description="Changes when this view does. Send it as `seen` to wait for that.")
    players: int = Field(description="How many seats are people's. They come first.")
    seconds_left: float | None = Field(description="Until a bot stands in for this seat.")
    missed: int = Field(description="How often in a row a bot has stood in for this seat.")
    missed_from: int | None = Field(description="The number of its first event since one did.")
    waiting_room: WaitingRoom | None = Field(description="Null once play has begun.")
    legal: list[AnyCommand]
    events: list[WitnessedEvent]
    primer: Primer = Field(description="What the ruleset's numbers mean. It never changes.")
