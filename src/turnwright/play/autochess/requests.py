"""What a client may send, and its limits."""

from typing import Annotated, Literal

from pydantic import Field

from turnwright.autochess.battle.board import CELLS, HEIGHT, WIDTH
from turnwright.autochess.battle.budget import MAX_BEATS
from turnwright.autochess.battle.limits import MAX_ENTRIES, MAX_PIECES
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.run.team_code import MAX_RELICS
from turnwright.core.rng import MAX_SEED
from turnwright.play.inputs import Strict

_Id = Annotated[str, Field(max_length=200)]
_Recipes = Annotated[
    list[_Id] | None,
    Field(max_length=MAX_ENTRIES, description="Recipe ids, in place of the piece's own list."),
]
Seed = Annotated[int, Field(ge=0, le=MAX_SEED, description="May be sent as a string of digits.")]


class UnitSetup(Strict):
    piece: _Id
    at: tuple[Annotated[int, Field(ge=0, lt=WIDTH)], Annotated[int, Field(ge=0, lt=HEIGHT)]]
    stars: int = Field(default=1, ge=1)
    actives: _Recipes = None
    passives: _Recipes = None
    growth: Growth = Field(
        default=NO_GROWTH,
        exclude_if=lambda growth: not growth,
        description="What it has earned in a run. An answer leaves it out if there is none.",
    )


class TeamSetup(Strict):
    units: list[UnitSetup] = Field(max_length=CELLS // 2)
    relics: list[_Id] = Field(default=[], max_length=MAX_RELICS)


class Teams(Strict):
    left: TeamSetup
    right: TeamSetup


class BattleSetup(Teams):
    seed: Seed


class Moment(Strict):
    beat: int = Field(ge=0, le=MAX_BEATS, description="A place in the record's `beats`.")
    piece: int = Field(ge=0, lt=MAX_PIECES)


class PreviewRequest(Moment):
    setup: BattleSetup


class _Sided(Strict):
    side: Literal["left", "right"] = Field(default="left", description="The team's half.")


class SidedTeam(_Sided):
    team: TeamSetup


class SidedCode(_Sided):
    code: str


class RandomTeamsRequest(Strict):
    seed: Seed | None = None
