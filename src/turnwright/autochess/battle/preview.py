"""What a piece would do with its next action. The real rules run on a fork."""

from __future__ import annotations

from dataclasses import dataclass

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.events import AmountEvent, Damaged, EntryView, Healed, Sum
from turnwright.autochess.battle.execution import execute
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL
from turnwright.autochess.battle.rounds import advance, passive_phase
from turnwright.autochess.battle.state import Arena, Piece
from turnwright.autochess.battle.targeting import candidates, in_reach, lead_obstacle
from turnwright.autochess.battle.views import entry_view, piece_ids
from turnwright.core.events import Event


@dataclass(frozen=True)
class Skip:
    entry: EntryView
    reason: str  # one of `obstacles`
    condition: int | None  # the place of the first of the recipe's conditions that fails


@dataclass(frozen=True)
class PlannedNumber:
    verb: str  # damage, heal or shield
    aimed_at: int | None  # the candidate for which it holds, or None if all are taken at once
    recipient: int
    sum: Sum


@dataclass(frozen=True)
class Preview:
    piece: int
    can_act: bool  # False if it is dead or the battle is over before its active
    skipped: tuple[Skip, ...]
    entry: EntryView | None  # None if it would idle
    candidates: tuple[int, ...]
    numbers: tuple[PlannedNumber, ...]


def preview_action(real: Arena, piece_id: int) -> Preview:
    arena = fork_arena(real, None)
    while not arena.winner and not (arena.waiting() or _is_actionless_round(arena)):
        advance(arena)
    piece = arena.pieces[piece_id]
    if piece.alive and not arena.winner:
        if piece in arena.waiting():
            arena.waiting().remove(piece)
        passive_phase(arena, piece)
    if arena.winner or not piece.alive or arena.is_exhausted():
        return Preview(piece_id, False, (), None, (), ())
    skipped: list[Skip] = []
    for index, behavior in enumerate(piece.actives):
        plan = Plan(arena, behavior, None)
        skip = _skip(plan)
        if skip is not None:
            skipped.append(skip)
            continue
        pool = piece_ids(candidates(plan))
        numbers = _numbers(arena, piece, index, pool)
        return Preview(piece_id, True, tuple(skipped), entry_view(behavior), pool, numbers)
    return Preview(piece_id, True, tuple(skipped), None, (), ())


def _is_actionless_round(arena: Arena) -> bool:
    """With nobody able to act, looking for the next action would run to the battle's end."""
    budget = sum([piece.action_points + piece.combo + piece.actions_taken for piece in arena.order])
    return arena.in_round and budget == 0


def _skip(plan: Plan) -> Skip | None:
    view = entry_view(plan.behavior)
    if not plan.behavior.is_ready(plan.arena.round):
        return Skip(
            view, obstacles.SPENT if plan.behavior.is_spent() else obstacles.COOLING_DOWN, None
        )
    for index, condition in enumerate(plan.behavior.recipe.conditions):
        if not condition.holds(plan, plan.holder):
            return Skip(view, obstacles.CONDITION, index)
    if candidates(plan):
        return None
    reached = in_reach(plan)
    return Skip(view, lead_obstacle(plan, reached[0]) if reached else obstacles.NO_TARGET, None)


def _numbers(
    arena: Arena, piece: Piece, index: int, pool: tuple[int, ...]
) -> tuple[PlannedNumber, ...]:
    behavior = piece.actives[index]
    rule = behavior.recipe.target
    takes_all = rule.pick == ALL or 1 < len(pool) <= Plan(arena, behavior, None).term_or(
        rule.count_slot, 1
    )
    numbers = []
    for target_ids in [list(pool)] if takes_all else [[target_id] for target_id in pool]:
        events: list[Event] = []
        trial = fork_arena(arena, events)
        plan = Plan(trial, trial.pieces[piece.id].actives[index], None)
        execute(plan, [trial.pieces[target_id] for target_id in target_ids])
        arena.work = trial.work  # All the trials share what is left of the budget.
        aimed_at = None if takes_all else target_ids[0]
        for event in events:
            if isinstance(event, AmountEvent) and event.entry == behavior.uid:
                numbers.append(PlannedNumber(_verb_of(event), aimed_at, event.target, event.sum))
    return tuple(numbers)


def _verb_of(event: AmountEvent) -> str:
    if isinstance(event, Damaged):
        return "damage"
    return "heal" if isinstance(event, Healed) else "shield"
