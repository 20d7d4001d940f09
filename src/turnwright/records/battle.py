"""A whole battle, told so that a page can show any moment without the rules or the content."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from turnwright.autochess.battle.board import HEIGHT, SIDE_NAMES, WIDTH, home_positions
from turnwright.core.grid import Position
from turnwright.core.known_values import KnownValues
from turnwright.core.text import Text
from turnwright.records.battle_rows import EntryRow, SharedShort


@dataclass(frozen=True)
class BoardShape:
    width: int
    height: int
    homes: dict[str, list[Position]]


BOARD = BoardShape(
    WIDTH, HEIGHT, {name: home_positions(side) for side, name in enumerate(SIDE_NAMES)}
)


@dataclass(frozen=True)
class PieceState:
    """Its three lists hold places in the record's `entries`."""

    id: int
    piece: str
    name: Text
    icon: str
    side: Annotated[str, KnownValues(*SIDE_NAMES)]
    stars: int
    at: Position
    alive: bool
    hp: int
    max_hp: int
    shield: int
    speed: int
    action_points: int
    combo: int
    actives: tuple[int, ...]
    passives: tuple[int, ...]
    results: tuple[int, ...]


class Beat(BaseModel):
    """The battle's start, a round's start, an action or a round's end, and the state after it."""

    round: int
    queue: tuple[int, ...]
    pieces: list[int] = Field(description="By piece id, places in `states`.")
    events: list[dict[str, Any]] = Field(
        description="Each has a `type`. `line` is a place in `lines`, and `idle` marks a passive "
        "that settled with no effect."
    )


class PieceScore(BaseModel):
    """Damage counts what shields absorbed and the hp lost, and healing the hp regained."""

    piece: int
    dealt: int = 0
    taken: int = 0
    healed: int = 0


class RecipeLook(BaseModel):
    """The engine's own class is compiled, and pydantic cannot read a file into it."""

    name: Text
    icon: str


class BattleRecord(BaseModel):
    format: Literal["turnwright.battle"]
    format_version: Literal[1]
    board: BoardShape
    winner: Annotated[str, KnownValues(*SIDE_NAMES, "draw")] = Field(
        description="`left`, `right` or `draw`."
    )
    beats: list[Beat] = Field(description="The first is the teams as placed, with no events.")
    names: list[Text] = Field(description="By piece id, what the lines call it.")
    scores: list[PieceScore]
    recipes: dict[str, RecipeLook] = Field(description="Each recipe that was used or placed.")
    states: list[PieceState]
    entries: list[EntryRow]
    lines: list[Text]
    shorts: list[SharedShort] = Field(default=[], description="Older records have none.")
