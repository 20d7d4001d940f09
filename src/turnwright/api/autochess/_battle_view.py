"""What a battle shows."""

from dataclasses import dataclass, field

from turnwright.autochess.battle import preview
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import PieceView
from turnwright.autochess.shapes.forecasts import (
    PlannedEffect,
    PlannedRoll,
    WorkedNumber,
    planned_effects,
    planned_rolls,
    worked_numbers,
)
from turnwright.autochess.text.reasons import skip_text
from turnwright.core.grid import Position
from turnwright.core.text import Text


@dataclass(frozen=True, kw_only=True)
class Fighter:
    id: int
    piece: str
    side: str
    at: Position
    """On the whole board, from (0, 0) to (5, 2)."""
    alive: bool
    hp: int
    max_hp: int
    shield: int
    speed: int
    actives: list[str]
    passives: list[str]


@dataclass(frozen=True, kw_only=True)
class BattleView:
    round: int
    winner: str | None
    """`left`, `right` or `draw`, once it is over."""
    pieces: list[Fighter]
    """By id: the left team's, the right team's, then the summoned."""
    queue: list[int]
    """Who has yet to act in this round, in order."""


@dataclass(frozen=True, kw_only=True)
class Skipped:
    recipe: str
    reason: Text


@dataclass(frozen=True, kw_only=True)
class Preview:
    can_act: bool
    skipped: list[Skipped]
    """The actives above the one that it would use."""
    recipe: str | None
    """None if it would idle, or cannot act."""
    candidates: list[int]
    """The pieces among which it would pick its targets."""
    numbers: list[WorkedNumber]
    rolls: list[PlannedRoll] = field(default_factory=list)
    picks: int = 0
    """How many of the candidates it would take."""
    effects: list[PlannedEffect] = field(default_factory=list)
    """What other entries would do before the active, and in answer to it."""


def fighter_of(piece: PieceView) -> Fighter:
    return Fighter(
        id=piece.id,
        piece=piece.piece,
        side=piece.side,
        at=piece.at,
        alive=piece.alive,
        hp=piece.hp,
        max_hp=piece.max_hp,
        shield=piece.shield,
        speed=piece.speed,
        actives=[entry.recipe for entry in piece.actives],
        passives=[entry.recipe for entry in piece.passives],
    )


def preview_of(catalog: Catalog, planned: preview.Preview) -> Preview:
    return Preview(
        can_act=planned.can_act,
        skipped=[
            Skipped(recipe=skip.entry.recipe, reason=skip_text(catalog, skip))
            for skip in planned.skipped
        ],
        recipe=None if planned.entry is None else planned.entry.recipe,
        candidates=list(planned.candidates),
        numbers=worked_numbers(catalog, planned),
        rolls=planned_rolls(catalog, planned),
        picks=planned.picks,
        effects=planned_effects(catalog, planned),
    )
