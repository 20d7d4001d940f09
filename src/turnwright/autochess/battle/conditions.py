"""Yes-or-no questions about a piece, asked on behalf of a plan."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from turnwright.autochess.battle.areas import ANYWHERE, LINE, area_cells, line_cells
from turnwright.autochess.battle.board import CELLS, WIDTH, within
from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.paths import NO_CELL, pushed_to
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.sides import relation
from turnwright.autochess.battle.state import Piece

if TYPE_CHECKING:
    from turnwright.autochess.battle.amount import Amount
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

    def __init__(
        self, side: int, within_slot: int, where: tuple[Condition, ...], area: int = ANYWHERE
    ) -> None:
        self.side = side
        self.within_slot = within_slot
        self.where = where
        self.area = area

    def around(self, plan: Plan, centre: Piece) -> list[Piece]:
        plan.charge(len(plan.arena.order))
        cells = within(centre.cell, plan.term_or(self.within_slot, CELLS))
        if self.area == LINE:
            plan.charge(CELLS)
            through = plan.target if centre is plan.holder else centre
            cells &= line_cells(plan.holder.cell, through.cell)
        else:
            cells &= area_cells(self.area, centre.cell, centre.side)
        return [
            piece
            for piece in plan.arena.order
            if cells >> piece.cell & 1
            and piece is not centre
            and piece.hp > 0
            and relation(plan.holder, piece) & self.side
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


class HasTrait(Condition):
    def __init__(self, trait: str) -> None:
        self.trait = trait

    def holds(self, plan: Plan, piece: Piece) -> bool:
        return self.trait in piece.definition.traits


class IsPiece(Condition):
    def __init__(self, piece_id: str) -> None:
        self.piece_id = piece_id

    def holds(self, plan: Plan, piece: Piece) -> bool:
        return piece.definition.id == self.piece_id


class Compare(Condition):
    """In the bound, the target is the piece that is asked about."""

    def __init__(self, measure: Measure, at_least: bool, bound: Amount) -> None:
        self.measure = measure
        self.at_least = at_least  # else at most
        self.bound = bound

    def holds(self, plan: Plan, piece: Piece) -> bool:
        value, bound = self.measure.read(plan, piece), self.bound.value_for(plan, piece)
        return value >= bound if self.at_least else value <= bound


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


class IsSubject(Condition):
    def holds(self, plan: Plan, piece: Piece) -> bool:
        return plan.occasion is not None and plan.occasion.subject is piece


class LastBattle(Condition):
    """Known only between battles."""

    def __init__(self, result: str) -> None:
        self.result = result

    def holds(self, plan: Plan, piece: Piece) -> bool:
        return plan.arena.shop is not None and plan.arena.shop.read(self.result) > 0


STATES: Final[dict[str, Condition]] = {
    "hurt": Hurt(),
    "felled": Felled(),
    "shielded": Shielded(),
    "acted": Acted(),
    "moved": Moved(),
    "summoned": Summoned(),
    "in_row": InRow(),
    "cornered": Cornered(),
    "subject": IsSubject(),
    "won": LastBattle("won"),
    "lost": LastBattle("lost"),
}
