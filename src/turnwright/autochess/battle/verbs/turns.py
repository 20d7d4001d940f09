"""Verbs that change this round's queue at once."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.events import QueueChanged
from turnwright.autochess.battle.limits import MAX_EXTRA_ACTIONS
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.views import log_cap, piece_ids


def _add_action(plan: Plan, piece: Piece, at_once: bool) -> bool:
    arena = plan.arena
    if piece.extra_actions >= MAX_EXTRA_ACTIONS:
        log_cap(arena, plan.behavior, "extra_actions", MAX_EXTRA_ACTIONS)
        return False
    piece.extra_actions += 1
    queue = arena.waiting()
    queue.insert(0 if at_once else len(queue), piece)
    return True


class QueueVerb(Verb):
    def __init__(self, name: str) -> None:
        super().__init__(name, True)

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        queue = plan.arena.waiting()
        plan.charge(len(queue))
        return obstacles.NONE if piece in queue else obstacles.NO_ACTION_LEFT

    def edit(self, plan: Plan, piece: Piece) -> None:
        raise NotImplementedError

    def apply(self, plan: Plan, piece: Piece) -> None:
        if self.obstacle(plan, piece):
            return
        self.edit(plan, piece)
        arena = plan.arena
        plan.charge(EVENT + len(arena.waiting()))
        if arena.events is not None:
            queue = piece_ids(arena.waiting())
            arena.events.append(QueueChanged(self.name, plan.holder.id, piece.id, queue))


class Grant(QueueVerb):
    def __init__(self, actions_slot: int, at_once: bool) -> None:
        super().__init__("grant")
        self.actions_slot = actions_slot
        self.at_once = at_once

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        return obstacles.NONE if plan.arena.in_round else obstacles.BETWEEN_ROUNDS

    def edit(self, plan: Plan, piece: Piece) -> None:
        for _ in range(plan.term_or(self.actions_slot, 1)):
            if not _add_action(plan, piece, self.at_once):
                return


class Steal(QueueVerb):
    """The piece loses its next action, and the holder acts once more at once."""

    def __init__(self) -> None:
        super().__init__("steal")

    def edit(self, plan: Plan, piece: Piece) -> None:
        plan.arena.waiting().remove(piece)
        if plan.holder.alive:
            _add_action(plan, plan.holder, True)


class Delay(QueueVerb):
    """The piece's remaining actions go to the end of the queue."""

    def __init__(self) -> None:
        super().__init__("delay")

    def edit(self, plan: Plan, piece: Piece) -> None:
        queue = plan.arena.waiting()
        others = [queued for queued in queue if queued is not piece]
        plan.arena.requeue(others + [piece] * (len(queue) - len(others)))
