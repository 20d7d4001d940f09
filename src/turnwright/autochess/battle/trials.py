"""The numbers that an active would give, found by trying it out along each way of chance."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from turnwright.autochess.battle.chance import Foresight, Fork
from turnwright.autochess.battle.events import AmountEvent, Damaged, Healed, Sum
from turnwright.autochess.battle.execution import execute
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.limits import percent_of
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL
from turnwright.autochess.battle.state import Arena, Piece
from turnwright.core.events import Event

_MOST_WAYS: Final = 32  # followed for one target, the likeliest first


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


def roll_of(fork: Fork, before_active: bool) -> Roll:
    ways = len(fork.shares) if fork.is_choice else 1
    return Roll(fork.recipe, percent_of(fork.shares[0], 100, sum(fork.shares)), ways, before_active)


def planned_numbers(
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
            rolls.append(roll_of(fork, False))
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
