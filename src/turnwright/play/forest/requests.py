"""What a client may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from turnwright.core.rng import MAX_SEED
from turnwright.forest.rules.spawning import MAX_HUMANS

MAX_NAME_LENGTH = 20
MAX_TURN_SECONDS = 24 * 60 * 60

_Small = Annotated[int, Field(ge=-(2**20), le=2**20)]


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PlainCommand(_Closed):
    do: Literal["explore", "reload", "disarm", "start_movement", "hide"]


class ItemCommand(_Closed):
    do: Literal["equip", "unequip", "use", "set_trap"]
    item: str = Field(max_length=200)


class AttackCommand(_Closed):
    do: Literal["attack"]
    target: _Small


class MoveCommand(_Closed):
    do: Literal["move", "unlock"]
    to: tuple[_Small, _Small]


class ChooseCommand(_Closed):
    do: Literal["choose"]
    choice: Literal["attack", "retreat"]


AnyCommand = Annotated[
    PlainCommand | ItemCommand | AttackCommand | MoveCommand | ChooseCommand,
    Field(discriminator="do"),
]


class NewMatch(_Closed):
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
    turn_seconds: int | None = Field(
        default=None,
        ge=1,
        le=MAX_TURN_SECONDS,
        description="How long a seat may take before a bot stands in. No limit if left out.",
    )


class SeatCommand(_Closed):
    version: int = Field(description="That of the view from which the command was chosen.")
    command: AnyCommand
