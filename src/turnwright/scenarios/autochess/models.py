"""The keys of an auto chess scenario."""

from typing import Annotated, Any, Literal

from pydantic import Field

from turnwright.autochess.battle.board import CELLS, HEIGHT, WIDTH
from turnwright.autochess.battle.limits import MAX_ROUNDS
from turnwright.packs.autochess.basics import Value
from turnwright.packs.autochess.models import Actions, Entries, HitPoints
from turnwright.packs.model import Id, Model, Whole
from turnwright.scenarios.heading import ScenarioBase

MAX_RELICS = 64

Cell = tuple[Annotated[Whole, Field(ge=0, lt=WIDTH)], Annotated[Whole, Field(ge=0, lt=HEIGHT)]]


class Standing(Model):
    name: str
    at: Cell
    piece: Id | None = None
    max_hp: HitPoints | None = None
    hp: HitPoints | None = None
    speed: Value | None = None
    action_points: Actions | None = None
    combo: Actions | None = None
    actives: Entries | None = None
    passives: Entries | None = None


class Side(Model):
    pieces: list[Standing] = Field(max_length=CELLS)
    relics: list[Id] = Field(default=[], max_length=MAX_RELICS)


class Expectations(Model):
    damage: dict[str, list[Whole]] = Field(default={})
    heals: dict[str, list[Whole]] = Field(default={})
    shields: dict[str, list[Whole]] = Field(default={})
    actives: dict[str, list[list[Id]]] = Field(default={})
    passive_phases: dict[str, list[Whole]] = Field(default={})
    hp: dict[str, Whole] = Field(default={})
    max_hp: dict[str, Whole] = Field(default={})
    shield: dict[str, Whole] = Field(default={})
    speed: dict[str, Whole] = Field(default={})
    at: dict[str, Cell] = Field(default={})
    active_list: dict[str, list[Id]] = Field(default={})
    passive_list: dict[str, list[Id]] = Field(default={})
    turns: dict[str, list[list[Whole]]] = Field(default={})
    winner: Literal["left", "right", "draw", "undecided"] | None = None

    def by_name(self) -> dict[str, dict[str, Any]]:
        return self.model_dump(exclude={"winner"})


class BattleScenario(ScenarioBase):
    rounds: Annotated[Whole, Field(ge=0)] = MAX_ROUNDS
    left: Side
    right: Side
    expect: Expectations = Expectations()

    def names(self) -> list[str]:
        return [piece.name for piece in self.left.pieces + self.right.pieces]
