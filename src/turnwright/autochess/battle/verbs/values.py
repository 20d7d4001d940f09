"""Verbs that change values: for a while through a result Buff, or for one use in a window."""

from __future__ import annotations

from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.budget import EVENT, PART
from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.events import Adjusted
from turnwright.autochess.battle.plan import Adjustment, Plan
from turnwright.autochess.battle.recipe import NO_SLOT, ResultRule
from turnwright.autochess.battle.results import additions_without, end_outdated, end_result, record
from turnwright.autochess.battle.scopes import PIECE, in_scope
from turnwright.autochess.battle.state import Behavior, Piece
from turnwright.autochess.battle.sums import Change
from turnwright.autochess.battle.triggers import TARGETED, WINDOW
from turnwright.autochess.battle.verbs.base import Verb


class Operation:
    """`add`, `subtract`, `times`, `percent` or `set`, with its amount. `cancel` has none."""

    def __init__(self, name: str, amount: Amount | None) -> None:
        self.name = name
        self.amount = amount
        self.multiplies = name in ("times", "percent", "cancel")
        self.sets = name == "set"
        self._is_percent = name == "percent"
        self._sign = -1 if name == "subtract" else 1

    def value(self, plan: Plan) -> int:
        return 0 if self.amount is None else self._sign * self.amount.value(plan)

    def change(self, value: int) -> Change:
        if not self.multiplies:
            return (value, 1, 100)
        return (0, 1, value) if self._is_percent else (0, value, 100)


class Modify(Verb):
    def __init__(self, scope: int, family: str, operation: Operation, rule: ResultRule) -> None:
        super().__init__("modify")
        self.scope = scope
        self.family = family
        self.operation = operation
        self.rule = rule
        self.works_on_the_dead = rule.for_run
        self._attribute = ATTRIBUTES.index(rule.field) if scope == PIECE else NO_SLOT

    def apply(self, plan: Plan, piece: Piece) -> None:
        if self.rule.needs_source and plan.behavior.removed:
            return
        value = self.operation.value(plan)
        if self.scope == PIECE:
            self._record(plan, piece, None, self._attribute, value)
            return
        for behavior in in_scope(self.scope, self.family, plan, piece):
            slot = behavior.recipe.slot_of(self.rule.field)
            if slot != NO_SLOT and not behavior.removed:
                self._record(plan, behavior.holder, behavior, slot, value)

    def _record(
        self, plan: Plan, holder: Piece, locked: Behavior | None, slot: int, value: int
    ) -> None:
        if self.operation.sets:  # It is the addition that makes up the difference.
            plan.charge(len(holder.results))
            end_outdated(plan.arena, plan.behavior, holder)
            value -= additions_without(plan.behavior, holder, locked, slot)
        record(plan, self.rule, holder, locked, slot, self.operation.change(value))
        if not holder.alive:  # The run has taken note of it, and the dead hold no results.
            plan.charge(len(holder.results))
            for result in holder.results:
                if result.rule is self.rule:
                    end_result(plan.arena, result)


class Adjust(Verb):
    """Changes one damage as it lands, or the amounts that the coming plan gives its targets."""

    def __init__(self, field: str, operation: Operation) -> None:
        super().__init__("adjust")
        self.field = field
        self.operation = operation

    def apply(self, plan: Plan, piece: Piece) -> None:
        occasion = plan.occasion
        if occasion is None or occasion.plan is None or occasion.trigger & WINDOW == 0:
            return
        change, pending = self.operation.change(self.operation.value(plan)), occasion.plan
        plan.charge(EVENT)
        if occasion.damage is not None:
            # The damage's own sum shows it, so there is nothing to tell.
            plan.charge(PART)
            if self.field == "damage":
                occasion.damage.take(change, plan.behavior)
            return
        only_for = occasion.subject if occasion.trigger == TARGETED else None
        if pending.adjustments is None:
            pending.adjustments = []
        pending.adjustments.append(Adjustment(plan.behavior, self.field, only_for, change))
        if plan.arena.events is not None:
            add, times, percent = change
            source = plan.behavior.recipe.id
            event = Adjusted(pending.holder.id, source, self.field, add, times, percent)
            plan.arena.events.append(event)
