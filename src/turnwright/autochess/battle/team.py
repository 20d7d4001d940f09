"""What one side brings to a battle."""

from __future__ import annotations

from turnwright.autochess.battle.catalog import PieceDef, Relic
from turnwright.core.grid import Position


class Unit:
    """A piece on a cell. `hp` defaults to full."""

    def __init__(self, piece: PieceDef, at: Position, hp: int | None = None) -> None:
        self.piece = piece
        self.at = at
        self.hp = piece.max_hp if hp is None else hp


class Team:
    def __init__(self, units: list[Unit], relics: list[Relic] | None = None) -> None:
        self.units = units
        self.relics = relics or []
