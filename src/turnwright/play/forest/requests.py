"""What a client may send."""

from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field

from turnwright.core.rng import MAX_SEED
from turnwright.forest.rules.commands import TABLE
from turnwright.forest.rules.spawning import MAX_HUMANS
from turnwright.play.command_models import MAX_NUMBER, any_command
from turnwright.play.forest.strength import Strength
from turnwright.play.inputs import Strict

MAX_NAME_LENGTH = 20
MAX_TURN_SECONDS = 24 * 60 * 60

if TYPE_CHECKING:
    AnyCommand = BaseModel
else:
    AnyCommand = any_command(TABLE, least=-MAX_NUMBER)


class NewMatch(Strict):
    ruleset: str = Field(default="standard", max_length=200, description="See `GET /rulesets`.")
    seed: int | None = Field(
        default=None,
        ge=0,
        le=MAX_SEED,
        description="Random and secret if left out. May be sent as a string of digits.",
    )
    players: list[Annotated[str, Field(max_length=MAX_NAME_LENGTH)]] = Field(
        default=[""],
        min_length=1,
        max_length=MAX_HUMANS,
        description="A name for each person, the creator first. The ruleset fills an empty one.",
    )
    bots: int | None = Field(
        default=None, ge=0, lt=MAX_HUMANS, description="If left out, bots take the usual seats."
    )
    strength: Strength = Field(
        default="normal", description="Of the bots. `normal` seats the ruleset's own."
    )
    turn_seconds: int | None = Field(
        default=None,
        ge=1,
        le=MAX_TURN_SECONDS,
        description="How long a seat may take before a bot stands in. No limit if left out.",
    )
    waiting_room: bool = Field(
        default=False, description="Nobody plays, and no clock runs, until the creator begins."
    )


class SeatCommand(Strict):
    version: int = Field(description="That of the view from which the command was chosen.")
    command: AnyCommand
