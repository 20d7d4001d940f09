"""Verbs that change values: for a while through a result Buff, or for one use in the window."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.catalog import ATTRIBUTES
from turnwright.autochess.battle.events import Adjusted
from turnwright.autochess.battle.plan import Adjustment, Plan
from turnwright.autochess.battle.recipe import NO_SLOT, ResultRule
from turnwright.autochess.battle.results import record
from turnwright.autochess.battle.state import Behavior, Piece
from turnwright.autochess.battle.triggers import TARGETED
from turnwright.autochess.battle.verbs.base import Verb

FIRST_ATTACK: Final = 0
STRICTLY_FIRST: Final = 1
ACTIVE_ATTACKS: Final = 2
ALL_ATTACKS: Final = 3
FAMILY: Final = 4
THIS_BEHAVIOR: Final = 5
PIECE: Final = 6
SCOPES: Final = {
    "first_attack": FIRST_ATTACK,
    "strictly_first": STRICTLY_FIRST,
    "active_attacks": ACTIVE_ATTACKS,
    "all_attacks": ALL_ATTACKS,
    "family": FAMILY,
    "this_behavior": THIS_BEHAVIOR,
    "piece": PIECE,
}


class Operation:
    """`add`, `subtract` or `times`, with its amount."""

    def __init__(self, name: str, amount: Amount) -> None:
        self.name = name
        self.amount = amount
        self.multiplies = name == "times"
        self._sign = -1 if name == "subtract" else 1

    def value(self, plan: Plan) -> int:
        return self._sign * self.amount.value(plan)


class Modify(Verb):
    def __init__(self, scope: int, family: str, operation: Operation, rule: ResultRule) -> None:
        super().__init__("modify")
        self.scope = scope
        self.family = family
        self.operation = operation
        self.rule = rule
        self._attribute = ATTRIBUTES.index(rule.field) if scope == PIECE else NO_SLOT

    def apply(self, plan: Plan, piece: Piece) -> None:
        if self.rule.needs_source and plan.behavior.removed:
            return
        value = self.operation.value(plan)
        if self.scope == PIECE:
            self._record(plan, piece, None, self._attribute, value)
            return
        if self.scope == THIS_BEHAVIOR:
            self._lock(plan, plan.behavior, value)
            return
        for behavior in piece.actives:
            if self._covers(behavior):
                self._lock(plan, behavior, value)
                if self.scope in (FIRST_ATTACK, STRICTLY_FIRST):
                    return
        if self.scope in (ALL_ATTACKS, FAMILY):
            for behavior in piece.passives:
                if self._covers(behavior):
                    self._lock(plan, behavior, value)

    def _covers(self, behavior: Behavior) -> bool:
        if self.scope == FAMILY:
            return behavior.recipe.family == self.family
        return self.scope == STRICTLY_FIRST or behavior.recipe.is_attack

    def _lock(self, plan: Plan, behavior: Behavior, value: int) -> None:
        slot = behavior.recipe.slot_of(self.rule.field)
        if slot != NO_SLOT and not behavior.removed:
            self._record(plan, behavior.holder, behavior, slot, value)

    def _record(
        self, plan: Plan, holder: Piece, locked: Behavior | None, slot: int, value: int
    ) -> None:
        if self.operation.multiplies:
            record(plan, self.rule, holder, locked, slot, 0, value)
        else:
            record(plan, self.rule, holder, locked, slot, value, 1)


class Adjust(Verb):
    """Changes the damage, healing or shield that the pending plan gives its targets."""

    def __init__(self, field: str, operation: Operation) -> None:
        super().__init__("adjust")
        self.field = field
        self.operation = operation

    def apply(self, plan: Plan, piece: Piece) -> None:
        occasion = plan.occasion
        if occasion is None or occasion.pending is None:
            return
        value, pending = self.operation.value(plan), occasion.pending
        add = 0 if self.operation.multiplies else value
        times = value if self.operation.multiplies else 1
        only_for = occasion.subject if occasion.trigger == TARGETED else None
        change = Adjustment(plan.behavior, self.field, only_for, add, times)
        if pending.adjustments is None:
            pending.adjustments = []
        pending.adjustments.append(change)
        plan.charge(EVENT)
        if plan.arena.events is not None:
            event = Adjusted(pending.holder.id, plan.behavior.recipe.id, self.field, add, times)
            plan.arena.events.append(event)
