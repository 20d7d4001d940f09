"""What a client may send to a run."""

from typing import Annotated, Literal

from pydantic import Field

from turnwright.play.autochess.requests import Seed
from turnwright.play.inputs import Strict

_Place = Annotated[int, Field(ge=0, le=2**20)]


class NewRun(Strict):
    difficulty: str = Field(default="normal", max_length=200)
    seed: Seed | None = Field(default=None, description="Random and secret if left out.")


class PlainRunCommand(Strict):
    do: Literal["reroll", "fight"]


class OfferCommand(Strict):
    do: Literal["buy", "lock"]
    offer: _Place


class RecruitCommand(Strict):
    do: Literal["sell", "bench"]
    recruit: _Place


class PlaceCommand(Strict):
    do: Literal["place"]
    recruit: _Place
    at: tuple[_Place, _Place]


class SellCardCommand(Strict):
    do: Literal["sell_card"]
    card: _Place


class SlotCardCommand(Strict):
    do: Literal["slot_card"]
    card: _Place
    recruit: _Place
    index: _Place


class _EntryCommand(Strict):
    recruit: _Place
    active: bool
    index: _Place


class UnslotCardCommand(_EntryCommand):
    do: Literal["unslot_card"]


class ReorderCommand(_EntryCommand):
    do: Literal["reorder"]
    to: _Place


class RelicCommand(Strict):
    do: Literal["choose_relic"]
    choice: _Place


AnyRunCommand = Annotated[
    PlainRunCommand
    | OfferCommand
    | RecruitCommand
    | PlaceCommand
    | SellCardCommand
    | SlotCardCommand
    | UnslotCardCommand
    | ReorderCommand
    | RelicCommand,
    Field(discriminator="do"),
]


class RunCommand(Strict):
    version: int = Field(description="That of the view from which the command was chosen.")
    command: AnyRunCommand
