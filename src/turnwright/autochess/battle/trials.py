"""What an active would give and set off, found by trying it out along each way of chance."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, TypeVar

from turnwright.autochess.battle.aftermath import resolve
from turnwright.autochess.battle.chance import Foresight, Fork
from turnwright.autochess.battle.events import AmountEvent, Sum
from turnwright.autochess.battle.execution import execute
from turnwright.autochess.battle.fork import fork_arena
from turnwright.autochess.battle.limits import percent_of
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL
from turnwright.autochess.battle.side_effects import Outcome, SideEffect, outcome_of, side_effects
from turnwright.core.events import Event

_MOST_WAYS: Final = 32  # followed for one target, the likeliest first
_Told = TypeVar("_Told")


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


class Trials:
    """Tries one usable active on each choice of its targets. The rolls met go into `rolls`."""

    def __init__(self, plan: Plan, index: int, pool: tuple[int, ...], rolls: list[Roll]) -> None:
        self._arena, self._piece, self._index, self._rolls = plan.arena, plan.holder, index, rolls
        rule = plan.behavior.recipe.target
        count = len(pool) if rule.pick == ALL else max(1, plan.term_or(rule.count_slot, 1))
        self.picks: int = min(len(pool), count)
        self._aims: list[tuple[int | None, list[int]]] = [(None, list(pool))]
        if rule.pick != ALL and not 1 < len(pool) <= count:
            self._aims = [(target, [target]) for target in pool]

    def numbers(self) -> list[PlannedNumber]:
        uid, numbers = self._piece.actives[self._index].uid, []
        for aimed_at, targets in self._aims:
            ways: list[tuple[float, list[Outcome]]] = []
            for likelihood, events, _ in self._ways(targets, False):
                own = [e for e in events if isinstance(e, AmountEvent) and e.entry == uid]
                ways.append((likelihood, [outcome_of(event) for event in own]))
            for each, chance in _chances(ways):
                numbers.append(PlannedNumber(each.verb, aimed_at, each.recipient, each.sum, chance))
        return numbers

    def answers(self) -> list[SideEffect]:
        """Tried apart from the numbers, so that a reaction's rolls do not use up their ways."""
        answers = []
        for aimed_at, targets in self._aims:
            ways = [
                (likelihood, side_effects(events, foresight.drawers, False))
                for likelihood, events, foresight in self._ways(targets, True)
            ]
            for effect, chance in _chances(ways):
                answers.append(replace(effect, aimed_at=aimed_at, chance=chance))
        return answers

    def _ways(self, targets: list[int], reacts: bool) -> list[tuple[float, list[Event], Foresight]]:
        followed = []
        ways: list[tuple[float, list[int]]] = [(1.0, [])]
        for _ in range(_MOST_WAYS):
            if not ways:
                break
            ways.sort()
            likelihood, script = ways.pop()
            foresight = Foresight(script)
            events = self._try_out(targets, foresight, reacts)
            for fork in foresight.forks[len(script) :]:
                shares = [likelihood * share / sum(fork.shares) for share in fork.shares]
                ways += [(s, [*script, way]) for way, s in enumerate(shares) if way != fork.taken]
                likelihood, script = shares[fork.taken], [*script, fork.taken]
                self._rolls.append(roll_of(fork, False))
                if len(script) > _MOST_WAYS:  # So many rolls make every way unlikely.
                    likelihood = 0.0
                    break
            if likelihood > 0:
                followed.append((likelihood, events, foresight))
        return followed

    def _try_out(self, targets: list[int], foresight: Foresight, reacts: bool) -> list[Event]:
        events: list[Event] = []
        trial = fork_arena(self._arena, events)
        trial.foresight = foresight
        behavior = trial.pieces[self._piece.id].actives[self._index]
        execute(Plan(trial, behavior, None), [trial.pieces[target] for target in targets])
        if reacts:
            resolve(trial)
        self._arena.work = trial.work  # All the trials share what is left of the budget.
        return events


def _chances(ways: list[tuple[float, list[_Told]]]) -> list[tuple[_Told, int]]:
    """How likely each thing is, in percent. One that comes twice in a way is listed twice."""
    chances: dict[tuple[_Told, int], float] = {}
    for likelihood, told in ways:
        seen: dict[_Told, int] = {}
        for thing in told:
            seen[thing] = seen.get(thing, 0) + 1
            key = (thing, seen[thing])
            chances[key] = chances.get(key, 0.0) + likelihood
    return [(key[0], int(100 * chance + 0.5)) for key, chance in chances.items()]
