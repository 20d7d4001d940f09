"""A number that a step works out each time it runs."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.conditions import Condition, all_hold
from turnwright.autochess.battle.limits import percent_of
from turnwright.autochess.battle.measures import Measure
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.sums import Tally


class Extra:
    """`plus` for each `every` of a measure, or once, while its conditions hold."""

    def __init__(
        self,
        plus_slot: int,
        per: Measure | None,
        every_slot: int,
        conditions: tuple[Condition, ...],
        of: str,
        percent_slot: int = NO_SLOT,
    ) -> None:
        self.plus_slot = plus_slot
        self.per = per
        self.every_slot = every_slot
        self.conditions = conditions
        self.of = of  # whom it reads: a name that `Plan.piece` knows
        self.percent_slot = percent_slot

    def value(self, plan: Plan) -> int:
        piece = plan.piece(self.of)
        if self.conditions and not all_hold(self.conditions, plan, piece):
            return 0
        plan.charge(piece.count_entries())
        count = 1 if self.per is None else self.per.read(plan, piece)
        count //= max(1, plan.term_or(self.every_slot, 1))
        added = count * int(plan.term_or(self.plus_slot, 1))
        return added if self.percent_slot < 0 else percent_of(added, plan.term(self.percent_slot))


class Amount:
    def __init__(self, slot: int, extra: Extra | None) -> None:
        self.slot = slot
        self.extra = extra

    def value(self, plan: Plan, verb: str = "", recipient: Piece | None = None) -> int:
        """With a verb and its recipient, the window's adjustments count too."""
        if self.extra is None and plan.adjustments is None:
            return plan.term(self.slot)
        return self.tally(plan, verb, recipient, False).total()

    def value_for(self, plan: Plan, piece: Piece) -> int:
        """As if `piece` were the target."""
        if self.extra is None:
            return plan.term(self.slot)
        target, plan.target = plan.target, piece
        value = self.value(plan)
        plan.target = target
        return value

    def count_parts(self, plan: Plan) -> i64:
        """The most that its sum could have."""
        parts: i64 = 0 if plan.adjustments is None else len(plan.adjustments)
        for result in plan.holder.results:
            if result.locked is plan.behavior and result.slot == self.slot:
                parts += 1
        return parts

    def tally(self, plan: Plan, verb: str, recipient: Piece | None, explained: bool) -> Tally:
        behavior = plan.behavior
        tally = Tally(0 if self.slot == NO_SLOT else behavior.base[self.slot], explained)
        extra = self.extra
        # A plain amount comes here only to be told, and listening must cost no work.
        if extra is not None or plan.adjustments is not None:
            plan.charge(QUESTION + len(plan.holder.results) + len(plan.adjustments or []))
        if extra is not None:
            measure = "" if extra.per is None else extra.per.name
            tally.add(extra.value(plan), behavior.recipe.id, measure)
        tally.take_results(plan.holder, behavior, self.slot)
        if plan.adjustments is not None and recipient is plan.target:
            for made in plan.adjustments:
                if made.verb == verb and (made.only_for is None or made.only_for is recipient):
                    tally.take(made.change, made.source)
        return tally
