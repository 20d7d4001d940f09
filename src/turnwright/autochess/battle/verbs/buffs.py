"""Verbs that give and take away Buffs, which are behaviors like any other."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.listeners import announce
from turnwright.autochess.battle.lists import index_at, list_for, note_gift, place, remove, shift
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.results import end_result, recompute_term
from turnwright.autochess.battle.state import FOREVER, Behavior, Piece, Result
from turnwright.autochess.battle.triggers import BUFFED
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.editing import Blueprint


class Buff(Verb):
    """Adds a Buff to the end of the passive list, or renews one that does not stack."""

    def __init__(self, blueprint: Blueprint, rounds_slot: int, for_run: bool = False) -> None:
        super().__init__("buff")
        self.for_run = for_run
        self.blueprint = blueprint
        self.rounds_slot = rounds_slot
        self.at = "back"

    def apply(self, plan: Plan, piece: Piece) -> None:
        buff = self.blueprint.build(plan, piece)
        buff.giver = plan.behavior.giver
        buff.rounds_left = plan.term_or(self.rounds_slot, buff.rounds_left)
        if buff.rounds_left == 0:
            return
        entries = list_for(piece, buff.recipe)
        held = [entry for entry in entries if entry.recipe is buff.recipe]
        if held and not buff.recipe.stacks:
            plan.charge(len(buff.base) * len(piece.results))
            _renew(held[0], buff)
            shift(plan.arena, held[0], self.at, self.name)
        elif not place(plan.arena, buff, index_at(entries, self.at), self.name):
            return
        note_gift(plan, buff, self.for_run)
        announce(plan.arena, BUFFED, piece, buff.giver, buff.recipe, 0)


def _renew(held: Behavior, fresh: Behavior) -> None:
    """Keeps the longer duration, and takes the rest from the new application."""
    if fresh.rounds_left == FOREVER or fresh.rounds_left > held.rounds_left != FOREVER:
        held.rounds_left = fresh.rounds_left
    held.giver = fresh.giver
    held.base = fresh.base
    held.times_used = 0
    for slot in range(len(held.base)):
        recompute_term(held, slot)


class Control(Buff):
    """Puts a Buff at the very front of the active list, where it takes the piece's actions."""

    def __init__(self, blueprint: Blueprint, rounds_slot: int) -> None:
        super().__init__(blueprint, rounds_slot)
        self.name = "control"
        self.at = "front"


class Wait(Verb):
    def __init__(self) -> None:
        super().__init__("wait")

    def apply(self, plan: Plan, piece: Piece) -> None:
        """Using up the action is all that waiting does."""


class Cleanse(Verb):
    """Removes a family's Buffs, or else all boons or all banes, results and control included."""

    def __init__(self, banes: bool, family: str) -> None:
        super().__init__("cleanse", True)
        self.banes = banes
        self.family = family

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        plan.charge(len(piece.results))
        return obstacles.NONE if self._buffs(piece) or self._results(piece) else obstacles.NO_BUFF

    def apply(self, plan: Plan, piece: Piece) -> None:
        plan.charge(len(piece.results))
        for buff in self._buffs(piece):
            remove(plan.arena, buff, "cleansed")
        for result in self._results(piece):
            end_result(plan.arena, result)

    def _buffs(self, piece: Piece) -> list[Behavior]:
        buffs = [entry for entry in piece.actives + piece.passives if entry.recipe.is_buff]
        if self.family:
            return [buff for buff in buffs if buff.recipe.family == self.family]
        return [buff for buff in buffs if (buff.recipe.buff_type != "boon") == self.banes]

    def _results(self, piece: Piece) -> list[Result]:
        passing = [result for result in piece.results if not result.rule.for_run]
        return [] if self.family else [r for r in passing if r.is_bane() == self.banes]
