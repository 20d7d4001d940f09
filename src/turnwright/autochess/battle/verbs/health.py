"""Damage, healing and shields. They settle on the spot and leave no result."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.budget import EVENT, PART
from turnwright.autochess.battle.events import Damaged, Healed, Shielded, Sum
from turnwright.autochess.battle.execution import intercept
from turnwright.autochess.battle.limits import capped
from turnwright.autochess.battle.listeners import announce
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.sums import Tally
from turnwright.autochess.battle.triggers import DAMAGE_WINDOW, DAMAGED, HEALED, HIT, SHIELD_BROKEN
from turnwright.autochess.battle.verbs.base import Verb


class HealthVerb(Verb):
    def __init__(self, name: str, amount: Amount) -> None:
        super().__init__(name)
        self.amount = amount

    def apply(self, plan: Plan, piece: Piece) -> None:
        plan.charge(EVENT + len(plan.holder.results) + PART * self.amount.count_parts(plan))
        if plan.arena.events is None:
            self.change(plan, piece, self.amount.value(plan, self.name, piece), None)
        else:
            told = self.amount.tally(plan, self.name, piece, True).explain()
            self.change(plan, piece, told.total, told)

    def change(self, plan: Plan, piece: Piece, amount: i64, told: Sum | None) -> None:
        raise NotImplementedError


def _header(plan: Plan, piece: Piece, told: Sum) -> tuple[int, int, int, str, Sum, int, int]:
    """The fields of `AmountEvent`."""
    used = plan.behavior
    return (used.giver.id, piece.id, used.uid, used.recipe.id, told, piece.hp, piece.shield)


class Damage(HealthVerb):
    def __init__(self, amount: Amount, pierces: bool) -> None:
        super().__init__("damage", amount)
        self.pierces = pierces

    def change(self, plan: Plan, piece: Piece, amount: i64, told: Sum | None) -> None:
        arena, behavior = plan.arena, plan.behavior
        if arena.triggers & DAMAGE_WINDOW and amount > 0 and piece.hp > 0:
            landing = Tally(amount, told is not None)
            intercept(plan, piece, landing)
            amount, told = landing.total(), None if told is None else landing.explain(told)
        absorbed = 0 if self.pierces else min(piece.shield, amount)
        lost = min(piece.hp, amount - absorbed)
        piece.shield -= absorbed
        piece.hp -= lost
        plan.dealt = capped(plan.dealt + amount)
        if lost > 0 and piece.hp == 0:
            piece.felled_by = behavior
            arena.anyone_felled = True
        if told is not None and arena.events is not None:
            arena.events.append(Damaged(*_header(plan, piece, told), absorbed, lost))
        if amount > 0:
            announce(arena, HIT, behavior.giver, piece, behavior.recipe, amount)
            announce(arena, DAMAGED, piece, behavior.giver, behavior.recipe, amount)
        if absorbed > 0 and piece.shield == 0:
            announce(arena, SHIELD_BROKEN, piece, behavior.giver, behavior.recipe, absorbed)


class Heal(HealthVerb):
    def __init__(self, amount: Amount) -> None:
        super().__init__("heal", amount)

    def change(self, plan: Plan, piece: Piece, amount: i64, told: Sum | None) -> None:
        if piece.hp == 0:  # Else a piece that heals when it is hit could never die.
            return
        arena, behavior = plan.arena, plan.behavior
        gained = min(amount, piece.max_hp - piece.hp)
        piece.hp += gained
        if told is not None and arena.events is not None:
            arena.events.append(Healed(*_header(plan, piece, told), gained))
        if gained > 0:
            announce(arena, HEALED, piece, behavior.giver, behavior.recipe, gained)


class Shield(HealthVerb):
    def __init__(self, amount: Amount) -> None:
        super().__init__("shield", amount)

    def change(self, plan: Plan, piece: Piece, amount: i64, told: Sum | None) -> None:
        piece.shield = capped(piece.shield + amount)
        if told is not None and plan.arena.events is not None:
            plan.arena.events.append(Shielded(*_header(plan, piece, told)))
