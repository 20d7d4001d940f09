"""What a client may send, and its limits."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from turnwright.autochess.battle.board import CELLS, HEIGHT, WIDTH
from turnwright.autochess.battle.limits import MAX_ENTRIES, MAX_PIECES
from turnwright.core.rng import MAX_SEED

MAX_RELICS = 20
MAX_BEATS = 5_000

_Id = Annotated[str, Field(max_length=200)]
_Recipes = Annotated[
    list[_Id] | None,
    Field(max_length=MAX_ENTRIES, description="Recipe ids, in place of the piece's own list."),
]
_Seed = Annotated[
    int,
    Field(ge=0, le=MAX_SEED, description="Taken as a number or a string, and given as a string."),
    PlainSerializer(str, return_type=str),
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class UnitSetup(_Strict):
    piece: _Id
    at: tuple[Annotated[int, Field(ge=0, lt=WIDTH)], Annotated[int, Field(ge=0, lt=HEIGHT)]]
    actives: _Recipes = None
    passives: _Recipes = None


class TeamSetup(_Strict):
    units: list[UnitSetup] = Field(max_length=CELLS // 2)
    relics: list[_Id] = Field(default=[], max_length=MAX_RELICS)


class Teams(_Strict):
    left: TeamSetup
    right: TeamSetup


class BattleSetup(Teams):
    seed: _Seed


class PreviewRequest(_Strict):
    setup: BattleSetup
    beat: int = Field(ge=0, le=MAX_BEATS, description="A place in the record's `beats`.")
    piece: int = Field(ge=0, lt=MAX_PIECES)


class RandomTeamsRequest(_Strict):
    seed: _Seed | None = None
