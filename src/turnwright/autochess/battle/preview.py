"""What a piece would do with its next action. The real rules run on a fork."""

from __future__ import annotations

from dataclasses import dataclass

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.chance import Foresight
from turnwright.autochess.battle.events import EntryView
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.rounds import advance, passive_phase
from turnwright.autochess.battle.side_effects import SideEffect, side_effects
from turnwright.autochess.battle.state import Arena
from turnwright.autochess.battle.targeting import candidates, in_reach, lead_obstacle
from turnwright.autochess.battle.trials import PlannedNumber, Roll, Trials, roll_of
from turnwright.autochess.battle.views import entry_view, piece_ids
from turnwright.core.events import Event


@dataclass(frozen=True)
class Skip:
    entry: EntryView
    reason: str  # one of `obstacles`
    condition: int | None  # the place of the first of the recipe's conditions that fails


@dataclass(frozen=True)
class Preview:
    piece: int
    can_act: bool  # False if it is dead or the battle is over before its active
    skipped: tuple[Skip, ...]
    entry: EntryView | None  # None if it would idle
    candidates: tuple[int, ...]
    numbers: tuple[PlannedNumber, ...]
    rolls: tuple[Roll, ...] = ()
    picks: int = 0  # how many of the candidates it takes
    side_effects: tuple[SideEffect, ...] = ()


def preview_action(real: Arena, piece_id: int) -> Preview:
    arena = fork_arena(real, None)
    foresight = arena.foresight = Foresight([])
    while not arena.winner and not (arena.waiting() or _is_actionless_round(arena)):
        advance(arena)
    piece = arena.pieces[piece_id]
    events: list[Event] = []
    arena.events, foresight.drawers = events, []
    if piece.alive and not arena.winner:
        if piece in arena.waiting():
            arena.waiting().remove(piece)
        passive_phase(arena, piece)
    rolls = [roll_of(fork, True) for fork in foresight.forks]
    early = tuple(side_effects(events, foresight.drawers, True))
    if arena.winner or not piece.alive or arena.is_exhausted():
        return Preview(piece_id, False, (), None, (), (), _distinct(rolls), 0, early)
    skipped: list[Skip] = []
    for index, behavior in enumerate(piece.actives):
        plan = Plan(arena, behavior, None)
        skip = skip_of(plan)
        if skip is not None:
            skipped.append(skip)
            continue
        pool = piece_ids(candidates(plan))
        trials = Trials(plan, index, pool, rolls)
        numbers, effects = tuple(trials.numbers()), early + tuple(trials.answers())
        entry, made = entry_view(behavior), _distinct(rolls)
        return Preview(
            piece_id, True, tuple(skipped), entry, pool, numbers, made, trials.picks, effects
        )
    return Preview(piece_id, True, tuple(skipped), None, (), (), _distinct(rolls), 0, early)


def _distinct(rolls: list[Roll]) -> tuple[Roll, ...]:
    return tuple(dict.fromkeys(rolls))


def _is_actionless_round(arena: Arena) -> bool:
    """With nobody able to act, looking for the next action would run to the battle's end."""
    budget = sum([piece.action_points + piece.combo + piece.actions_taken for piece in arena.order])
    return arena.in_round and budget == 0


def skip_of(plan: Plan) -> Skip | None:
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
