"""Bringing new pieces into a battle."""

from __future__ import annotations

from dataclasses import replace

from turnwright.autochess.battle import events, obstacles, paths
from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.budget import EVENT, PART
from turnwright.autochess.battle.catalog import Entry, PieceDef
from turnwright.autochess.battle.deploy import grow, spawn
from turnwright.autochess.battle.limits import MAX_PIECES
from turnwright.autochess.battle.listeners import announce
from turnwright.autochess.battle.piece_choice import PieceChoice
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.triggers import SUMMONED
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.motion import any_of
from turnwright.autochess.battle.views import log_cap, piece_view
from turnwright.autochess.growth import Growth


class Summon(Verb):
    """New pieces on the free cells nearest to the piece. They act from the next round."""

    def __init__(
        self,
        choice: PieceChoice,
        count: Amount | None,
        hp: Amount | None,
        numbers: dict[str, Amount],
        without: tuple[str, ...],
        for_enemy: bool,
    ) -> None:
        super().__init__("summon", True)
        self.choice = choice
        self.count = count
        self.hp = hp
        self.numbers = numbers  # by attribute or term
        self.without = without
        self.for_enemy = for_enemy
        self.works_on_the_dead = True

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        return obstacles.NO_ROOM if plan.arena.free_cells() == 0 else obstacles.NONE

    def apply(self, plan: Plan, piece: Piece) -> None:
        arena = plan.arena
        for _ in range(1 if self.count is None else self.count.value(plan)):
            if self.obstacle(plan, piece):
                return
            if len(arena.pieces) >= MAX_PIECES:
                log_cap(arena, plan.behavior, "pieces", MAX_PIECES)
                return
            kind = self.choice.find(plan)
            if kind is None or arena.is_exhausted():
                return
            self._bring(
                plan, kind, any_of(plan, paths.closest_free(piece.cell, arena.free_cells()))
            )

    def _bring(self, plan: Plan, kind: PieceDef, cell: int) -> None:
        arena, summoner = plan.arena, plan.behavior.giver
        side = 1 - summoner.side if self.for_enemy else summoner.side
        newcomer = spawn(arena, self._definition(plan, kind), side, cell)
        newcomer.summoned = True
        plan.charge(EVENT + PART * newcomer.count_entries())
        if self.hp is not None and "max_hp" not in self.numbers:
            newcomer.hp = newcomer.max_hp = newcomer.base_max_hp = max(1, self.hp.value(plan))
        grow(arena, newcomer.alone, [])
        if self.hp is not None and "max_hp" in self.numbers:
            newcomer.hp = max(1, min(self.hp.value(plan), newcomer.max_hp))
        if arena.events is not None:
            arena.events.append(events.Summoned(summoner.id, piece_view(newcomer)))
        announce(arena, SUMMONED, newcomer, summoner, plan.behavior.recipe, 0)

    def _definition(self, plan: Plan, piece: PieceDef) -> PieceDef:
        if not self.numbers and not self.without and (self.hp is None or not piece.growth):
            return piece
        numbers = {name: amount.value(plan) for name, amount in self.numbers.items()}
        # A number that is given is the whole of it, so the original's growth in it is left out.
        given = {*numbers, *([] if self.hp is None else ["max_hp"])}
        boosts = tuple([boost for boost in piece.growth.boosts if boost.field not in given])
        gifts = tuple([gift for gift in piece.growth.gifts if gift.entry not in self.without])
        return replace(
            piece,
            max_hp=max(1, numbers.get("max_hp", piece.max_hp)),
            speed=numbers.get("speed", piece.speed),
            action_points=numbers.get("action_points", piece.action_points),
            combo=numbers.get("combo", piece.combo),
            actives=self._entries(piece.actives, numbers),
            passives=self._entries(piece.passives, numbers),
            growth=Growth(boosts, gifts),
        )

    def _entries(self, entries: tuple[Entry, ...], numbers: dict[str, int]) -> tuple[Entry, ...]:
        kept = [entry for entry in entries if entry.recipe.id not in self.without]
        return tuple([entry.with_terms(numbers) for entry in kept])
