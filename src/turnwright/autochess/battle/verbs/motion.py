"""Verbs that change who stands where."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle import events, obstacles, paths
from turnwright.autochess.battle.board import (
    CELLS,
    beside,
    count_cells,
    distance,
    nth_cell,
    position_of,
)
from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.listeners import announce
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.triggers import MOVED
from turnwright.autochess.battle.verbs.base import Verb


def any_of(plan: Plan, cells: i64) -> i64:
    count = count_cells(cells)
    if count == 0:
        return paths.NO_CELL
    return nth_cell(cells, plan.arena.rng.below(count) if count > 1 else 0)


def _relocate(plan: Plan, piece: Piece, cell: int, verb: str) -> int:
    """Gives the distance covered."""
    arena, origin = plan.arena, piece.cell
    # Toggling lets two allies swap, though each briefly stands on the other's cell.
    arena.toggle(piece, origin)
    arena.toggle(piece, cell)
    piece.cell = cell
    piece.cells_moved += distance(origin, cell)
    plan.charge(EVENT)
    if arena.events is not None:
        arena.events.append(events.Moved(piece.id, verb, position_of(origin), position_of(cell)))
    return distance(origin, cell)


def _announce_move(plan: Plan, piece: Piece, cells: int) -> None:
    if cells > 0:
        announce(plan.arena, MOVED, piece, plan.holder, plan.behavior.recipe, cells)


class Slide(Verb):
    """Moves a piece cell by cell, up to a term's worth."""

    def __init__(self, name: str, cells_slot: int, default_cells: int) -> None:
        super().__init__(name, True)
        self.cells_slot = cells_slot
        self.default_cells = default_cells

    def next_cells(self, plan: Plan, piece: Piece) -> i64:
        raise NotImplementedError

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        return obstacles.NO_PATH if self.next_cells(plan, piece) == 0 else obstacles.NONE

    def apply(self, plan: Plan, piece: Piece) -> None:
        covered = 0
        for _ in range(plan.term_or(self.cells_slot, self.default_cells)):
            cell = any_of(plan, self.next_cells(plan, piece))
            if cell == paths.NO_CELL:
                break
            covered += _relocate(plan, piece, cell, self.name)
        _announce_move(plan, piece, covered)


class Move(Slide):
    """Pathfinding toward or away from the nearest enemy. It is not targeting."""

    def __init__(self, toward: bool, cells_slot: int) -> None:
        super().__init__("move", cells_slot, 1)
        self.toward = toward

    def next_cells(self, plan: Plan, piece: Piece) -> i64:
        enemies, free = plan.arena.enemy_cells(piece), plan.arena.free_cells()
        if enemies == 0 or self._has_arrived(plan, piece):
            return 0
        if self.toward:
            return paths.steps_toward(piece.cell, enemies, free)
        return paths.steps_away(piece.cell, enemies, free)

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        if self._has_arrived(plan, piece):
            return obstacles.BESIDE_ENEMY
        return super().obstacle(plan, piece)

    def _has_arrived(self, plan: Plan, piece: Piece) -> bool:
        return self.toward and beside(1 << piece.cell) & plan.arena.enemy_cells(piece) != 0


class Push(Slide):
    def __init__(self, cells_slot: int) -> None:
        super().__init__("push", cells_slot, 1)

    def next_cells(self, plan: Plan, piece: Piece) -> i64:
        cell = paths.pushed_to(piece.cell, plan.holder.cell, plan.arena.free_cells())
        return 0 if cell == paths.NO_CELL else 1 << cell


class Pull(Slide):
    def __init__(self, cells_slot: int) -> None:
        super().__init__("pull", cells_slot, CELLS)

    def next_cells(self, plan: Plan, piece: Piece) -> i64:
        cell = paths.pulled_to(piece.cell, plan.holder.cell, plan.arena.free_cells())
        return 0 if cell == paths.NO_CELL else 1 << cell


class Leap(Verb):
    """The holder jumps to the farthest free cell beside the piece."""

    def __init__(self) -> None:
        super().__init__("leap", True)

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        if distance(plan.holder.cell, piece.cell) <= 1:
            return obstacles.ALREADY_THERE
        has_room = beside(1 << piece.cell) & plan.arena.free_cells() != 0
        return obstacles.NONE if has_room and plan.holder.alive else obstacles.NO_ROOM

    def apply(self, plan: Plan, piece: Piece) -> None:
        if not self.obstacle(plan, piece):
            holder = plan.holder
            landings = beside(1 << piece.cell) & plan.arena.free_cells()
            cell = any_of(plan, paths.farthest_from(holder.cell, landings))
            _announce_move(plan, holder, _relocate(plan, holder, cell, self.name))


class Swap(Verb):
    def __init__(self) -> None:
        super().__init__("swap", True)

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        possible = piece is not plan.holder and plan.holder.alive
        return obstacles.NONE if possible else obstacles.NO_TARGET

    def apply(self, plan: Plan, piece: Piece) -> None:
        if not self.obstacle(plan, piece):
            holder, origin = plan.holder, plan.holder.cell
            cells = _relocate(plan, holder, piece.cell, self.name)
            _relocate(plan, piece, origin, self.name)
            _announce_move(plan, holder, cells)
            _announce_move(plan, piece, cells)
