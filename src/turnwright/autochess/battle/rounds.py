"""The order of a battle: its start, and each round's start, actions and end."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.aftermath import end_battle, judge, resolve
from turnwright.autochess.battle.budget import BEAT, PART
from turnwright.autochess.battle.events import (
    ActionBegan,
    BattleBegan,
    Idled,
    RoundBegan,
    RoundEnded,
)
from turnwright.autochess.battle.execution import settle_passive, try_active
from turnwright.autochess.battle.limits import MAX_ACTIONS, MAX_ROUNDS
from turnwright.autochess.battle.lists import remove
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.results import end_result
from turnwright.autochess.battle.state import FOREVER, Arena, Behavior, Piece
from turnwright.autochess.battle.triggers import (
    ACTION,
    BATTLE_START,
    FIRST_ACTION,
    ROUND_END,
    ROUND_START,
)
from turnwright.autochess.battle.views import piece_ids, piece_view


def advance(arena: Arena) -> None:
    """One beat: the battle's start, a round's start, one action, or a round's end."""
    # A beat's record shows the queue and all that every piece holds.
    arena.work += BEAT + PART * len(arena.pieces) + arena.held + len(arena.queue) - arena.served
    if arena.served < len(arena.queue):
        arena.served += 1
        _act(arena, arena.queue[arena.served - 1])
    elif arena.in_round:
        _end_round(arena)
    elif arena.started:
        _begin_round(arena)
    else:
        _begin_battle(arena)
    if arena.is_exhausted() and not arena.winner:
        end_battle(arena, "draw")


def passive_phase(arena: Arena, piece: Piece) -> None:
    arena.actions += 1
    piece.actions_taken += 1
    if arena.events is not None:
        arena.events.append(ActionBegan(piece.id))
    _settle_passives(arena, piece, ACTION | FIRST_ACTION if piece.actions_taken == 1 else ACTION)


def _act(arena: Arena, piece: Piece) -> None:
    passive_phase(arena, piece)
    if arena.winner or not piece.alive:
        return
    for behavior in piece.actives:
        if try_active(arena, behavior):
            resolve(arena)
            return
    if arena.events is not None and not arena.is_exhausted():
        arena.events.append(Idled(piece.id))


def _settle_passives(arena: Arena, piece: Piece, triggers: i64) -> None:
    if piece.triggers & triggers == 0:
        return
    # What a passive adds goes into a new list, and so waits for the next phase.
    for behavior in piece.passives:
        if behavior.recipe.triggers & triggers == 0:
            continue
        if behavior.is_ready(arena.round) and piece.alive and not arena.winner:
            settle_passive(Plan(arena, behavior, None))
            resolve(arena)


def _begin_battle(arena: Arena) -> None:
    arena.started = True
    if arena.events is not None:
        arena.events.append(BattleBegan(tuple([piece_view(piece) for piece in arena.pieces])))
    judge(arena)
    _draw_turn_order(arena)
    for piece in arena.order:
        _settle_passives(arena, piece, BATTLE_START)


def _begin_round(arena: Arena) -> None:
    arena.round += 1
    arena.in_round = True
    _draw_turn_order(arena)
    arena.requeue(_fresh_queue(arena.order))
    if arena.events is not None:
        arena.events.append(RoundBegan(arena.round, piece_ids(arena.queue)))
    for piece in arena.order:
        _settle_passives(arena, piece, ROUND_START)


def _fresh_queue(order: list[Piece]) -> list[Piece]:
    for piece in order:
        if piece.action_points + piece.combo != 1:
            return [p for p in order for _ in range(min(p.action_points + p.combo, MAX_ACTIONS))]
    return order.copy()


def _draw_turn_order(arena: Arena) -> None:
    """Fastest first. Each piece takes a random place among its equals, which favours nobody."""
    order = arena.order.copy()
    for index in range(1, len(order)):
        piece = order[index]
        last = index
        while last > 0 and order[last - 1].speed < piece.speed:
            last -= 1
        first = last
        while first > 0 and order[first - 1].speed == piece.speed:
            first -= 1
        place = first + (arena.rng.below(last - first + 1) if last > first else 0)
        if place < index:
            for later in range(index, place, -1):
                order[later] = order[later - 1]
            order[place] = piece
    arena.order = order


def _end_round(arena: Arena) -> None:
    arena.in_round = False
    if arena.triggers & ROUND_END:
        _fire_periodic(arena)
    if arena.winner or arena.is_exhausted():
        return
    for piece in arena.order:
        _age(arena, piece)
    if arena.events is not None:
        arena.events.append(RoundEnded(arena.round))
    if arena.round == MAX_ROUNDS:
        end_battle(arena, "draw")


def _fire_periodic(arena: Arena) -> None:
    due = [
        behavior
        for piece in arena.order
        if piece.triggers & ROUND_END
        for behavior in piece.passives
        if behavior.recipe.triggers & ROUND_END
    ]
    for behavior in due:
        settle_passive(Plan(arena, behavior, None))
    # Once for all of them, so that the deaths they cause come together.
    resolve(arena)


def _age(arena: Arena, piece: Piece) -> None:
    piece.actions_taken = piece.extra_actions = piece.cells_moved = 0
    if piece.may_age:
        _age_entries(arena, piece.actives)
        _age_entries(arena, piece.passives)
    for index in range(len(piece.results) - 1, -1, -1):
        result = piece.results[index]
        if result.rounds_left > 1:
            result.rounds_left -= 1
        elif result.rounds_left != FOREVER:
            end_result(arena, result)


def _age_entries(arena: Arena, entries: list[Behavior]) -> None:
    for index in range(len(entries) - 1, -1, -1):
        behavior = entries[index]
        if behavior.recipe.limit.refills_each_round:
            behavior.times_used = 0
            behavior.served = ()
        if behavior.rounds_left > 1:
            behavior.rounds_left -= 1
        elif behavior.rounds_left != FOREVER:
            remove(arena, behavior, "expired")
