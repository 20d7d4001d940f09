"""Yes-or-no questions about a piece, asked on behalf of a plan."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from turnwright.autochess.battle.board import CELLS, WIDTH, distance
from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.paths import NO_CELL, pushed_to
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.sides import relation
from turnwright.autochess.battle.state import Piece

if TYPE_CHECKING:
    from turnwright.autochess.battle.measures import Measure


class Condition:
    def holds(self, plan: Plan, piece: Piece) -> bool:
        raise NotImplementedError


def all_hold(conditions: tuple[Condition, ...], plan: Plan, piece: Piece) -> bool:
    for condition in conditions:
        # Crowds nest, so one question can hold more work than any battle has time for.
        plan.charge(QUESTION + piece.count_entries())
        if plan.arena.is_exhausted() or not condition.holds(plan, piece):
            return False
    return True


class Crowd:
    """The standing pieces around a centre, without the centre itself."""

    def __init__(self, side: int, within_slot: int, where: tuple[Condition, ...]) -> None:
        self.side = side
        self.within_slot = within_slot
        self.where = where

    def around(self, plan: Plan, centre: Piece) -> list[Piece]:
        plan.charge(len(plan.arena.order))
        reach = plan.term_or(self.within_slot, CELLS)
        return [
            piece
            for piece in plan.arena.order
            if piece is not centre
            and piece.hp > 0
            and relation(plan.holder, piece) & self.side
            and distance(centre.cell, piece.cell) <= reach
            and all_hold(self.where, plan, piece)
        ]


class Not(Condition):
    def __init__(self, inner: Condition) -> None:
        self.inner = inner

    def holds(self, plan: Plan, piece: Piece) -> bool:
        return not self.inner.holds(plan, piece)


class Holds(Condition):
    def __init__(self, family: str) -> None:
        self.family = family

    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.count_family(self.family) > 0


class Compare(Condition):
    def __init__(self, measure: Measure, at_least: bool, slot: int) -> None:
        self.measure = measure
        self.at_least = at_least  # else at most
        self.slot = slot

    def holds(self, plan: Plan, piece: Piece) -> bool:
        value = self.measure.read(plan, piece)
        return value >= plan.term(self.slot) if self.at_least else value <= plan.term(self.slot)


class Hurt(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.hp < piece.max_hp


class Felled(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.hp == 0


class Shielded(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.shield > 0


class Acted(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.actions_taken > 0


class Moved(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.cells_moved > 0


class Summoned(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.summoned


class InRow(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.cell // WIDTH == plan.holder.cell // WIDTH


class Cornered(Condition):
    """A push from the holder would not move it."""

    def holds(self, plan: Plan, piece: Piece) -> bool:
        return pushed_to(piece.cell, plan.holder.cell, plan.arena.free_cells()) == NO_CELL


STATES: Final[dict[str, Condition]] = {
    "hurt": Hurt(),
    "felled": Felled(),
    "shielded": Shielded(),
    "acted": Acted(),
    "moved": Moved(),
    "summoned": Summoned(),
    "in_row": InRow(),
    "cornered": Cornered(),
}
