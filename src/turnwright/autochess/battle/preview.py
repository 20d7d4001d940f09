"""What a piece would do with its next action. The real rules run on a fork."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.chance import Foresight, Fork
from turnwright.autochess.battle.events import AmountEvent, Damaged, EntryView, Healed, Sum
from turnwright.autochess.battle.execution import execute
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.limits import percent_of
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL
from turnwright.autochess.battle.rounds import advance, passive_phase
from turnwright.autochess.battle.state import Arena, Piece
from turnwright.autochess.battle.targeting import candidates, in_reach, lead_obstacle
from turnwright.autochess.battle.views import entry_view, piece_ids
from turnwright.core.events import Event

_MOST_WAYS: Final = 32  # followed for one target, the likeliest first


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
    chance: int = 100  # in percent


@dataclass(frozen=True)
class Roll:
    """A roll that the action would make: for a step, or among so many `ways`."""

    recipe: str
    percent: int
    ways: int
    before_active: bool  # then the rest of the preview takes its likeliest outcome


@dataclass(frozen=True)
class Preview:
    piece: int
    can_act: bool  # False if it is dead or the battle is over before its active
    skipped: tuple[Skip, ...]
    entry: EntryView | None  # None if it would idle
    candidates: tuple[int, ...]
    numbers: tuple[PlannedNumber, ...]
    rolls: tuple[Roll, ...] = ()


def preview_action(real: Arena, piece_id: int) -> Preview:
    arena = fork_arena(real, None)
    foresight = arena.foresight = Foresight([])
    while not arena.winner and not (arena.waiting() or _is_actionless_round(arena)):
        advance(arena)
    piece = arena.pieces[piece_id]
    if piece.alive and not arena.winner:
        if piece in arena.waiting():
            arena.waiting().remove(piece)
        passive_phase(arena, piece)
    rolls = [_roll(fork, True) for fork in foresight.forks]
    if arena.winner or not piece.alive or arena.is_exhausted():
        return Preview(piece_id, False, (), None, (), (), _distinct(rolls))
    skipped: list[Skip] = []
    for index, behavior in enumerate(piece.actives):
        plan = Plan(arena, behavior, None)
        skip = _skip(plan)
        if skip is not None:
            skipped.append(skip)
            continue
        pool = piece_ids(candidates(plan))
        numbers = _numbers(arena, piece, index, pool, rolls)
        entry = entry_view(behavior)
        return Preview(piece_id, True, tuple(skipped), entry, pool, numbers, _distinct(rolls))
    return Preview(piece_id, True, tuple(skipped), None, (), (), _distinct(rolls))


def _roll(fork: Fork, before_active: bool) -> Roll:
    ways = len(fork.shares) if fork.is_choice else 1
    return Roll(fork.recipe, percent_of(fork.shares[0], 100, sum(fork.shares)), ways, before_active)


def _distinct(rolls: list[Roll]) -> tuple[Roll, ...]:
    return tuple(dict.fromkeys(rolls))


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
    arena: Arena, piece: Piece, index: int, pool: tuple[int, ...], rolls: list[Roll]
) -> tuple[PlannedNumber, ...]:
    behavior = piece.actives[index]
    rule = behavior.recipe.target
    takes_all = rule.pick == ALL or 1 < len(pool) <= Plan(arena, behavior, None).term_or(
        rule.count_slot, 1
    )
    numbers = []
    for target_ids in [list(pool)] if takes_all else [[target_id] for target_id in pool]:
        aimed_at = None if takes_all else target_ids[0]
        chances = _chances(arena, piece, index, target_ids, rolls)
        for (verb, recipient, worked, _), chance in chances.items():
            numbers.append(
                PlannedNumber(verb, aimed_at, recipient, worked, int(100 * chance + 0.5))
            )
    return tuple(numbers)


def _chances(
    arena: Arena, piece: Piece, index: int, target_ids: list[int], rolls: list[Roll]
) -> dict[tuple[str, int, Sum, int], float]:
    """How likely each number is: by verb, recipient, sum, and how often it has come before."""
    chances: dict[tuple[str, int, Sum, int], float] = {}
    ways: list[tuple[float, list[int]]] = [(1.0, [])]
    for _ in range(_MOST_WAYS):
        if not ways:
            break
        ways.sort()
        likelihood, script = ways.pop()
        foresight = Foresight(script)
        told = _try_out(arena, piece, index, target_ids, foresight)
        for fork in foresight.forks[len(script) :]:
            shares = [likelihood * share / sum(fork.shares) for share in fork.shares]
            ways += [(s, [*script, way]) for way, s in enumerate(shares) if way != fork.taken]
            likelihood, script = shares[fork.taken], [*script, fork.taken]
            rolls.append(_roll(fork, False))
            if len(script) > _MOST_WAYS:  # So many rolls make every way unlikely.
                likelihood = 0.0
                break
        seen: dict[tuple[str, int, Sum], int] = {}
        for event in told if likelihood > 0 else []:
            number = (_verb_of(event), event.target, event.sum)
            seen[number] = seen.get(number, 0) + 1
            key = (number[0], number[1], number[2], seen[number])
            chances[key] = chances.get(key, 0.0) + likelihood
    return chances


def _try_out(
    arena: Arena, piece: Piece, index: int, target_ids: list[int], foresight: Foresight
) -> list[AmountEvent]:
    events: list[Event] = []
    trial = fork_arena(arena, events)
    trial.foresight = foresight
    behavior = trial.pieces[piece.id].actives[index]
    execute(Plan(trial, behavior, None), [trial.pieces[target] for target in target_ids])
    arena.work = trial.work  # All the trials share what is left of the budget.
    return [e for e in events if isinstance(e, AmountEvent) and e.entry == behavior.uid]


def _verb_of(event: AmountEvent) -> str:
    if isinstance(event, Damaged):
        return "damage"
    return "heal" if isinstance(event, Healed) else "shield"
