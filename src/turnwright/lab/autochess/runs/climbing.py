"""A fight's odds, and a hill climb over the order of one side's active lists."""

from dataclasses import replace
from typing import Final, NamedTuple

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.practice import Practice
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.autochess.run.odds import count_outcomes
from turnwright.core.rng import Rng
from turnwright.lab.autochess.runs import targets
from turnwright.lab.report.parts import BattleRef
from turnwright.lab.seeds import fresh_seed

# A reordering fights the rest of its battles only if it is ahead after the first of them.
_FIRST_HEAT, _BOTH_HEATS = 8, 24
CONFIRMING_BATTLES: Final = 100
ODDS, CLIMB, CONFIRMING = range(3)  # streams of a fight's seed


class Climb(NamedTuple):
    """Both odds are from seeds that the climb never saw, or 0 if it changed nothing."""

    fight: BattleRef
    team: Lineup
    before: float
    after: float


def climb(catalog: Catalog, fight: BattleRef) -> Climb:
    seed, team = fresh_seed(fight.seed, CLIMB), fight.left
    practice, rng, tried = Practice(catalog, fight.right, seed), Rng(seed), {team}
    first, rest = (
        practice.total(team, 0, _FIRST_HEAT),
        practice.total(team, _FIRST_HEAT, _BOTH_HEATS),
    )
    for _ in range(targets.REORDER_TRIES):
        untried = [other for other in _reorderings(team) if other not in tried]
        if not untried or practice.is_stopped:
            break
        tried.add(trial := rng.choice(untried))
        if (own_first := practice.total(trial, 0, _FIRST_HEAT)) > first:
            own_rest = practice.total(trial, _FIRST_HEAT, _BOTH_HEATS)
            if own_first + own_rest > first + rest and not practice.is_stopped:
                team, first, rest = trial, own_first, own_rest
    if team == fight.left:
        return Climb(fight, team, 0.0, 0.0)
    before, after = (
        odds_of(catalog, replace(fight, left=left), CONFIRMING_BATTLES, CONFIRMING)
        for left in (fight.left, team)
    )
    return Climb(fight, team, before, after)


def odds_of(catalog: Catalog, fight: BattleRef, battles: int, stream: int) -> float:
    left, right = build_team(catalog, fight.left, LEFT), build_team(catalog, fight.right, RIGHT)
    counts, _ = count_outcomes(catalog, left, right, battles, fresh_seed(fight.seed, stream))
    return (counts["left"] + counts["draw"] / 2) / battles


def _reorderings(team: Lineup) -> list[Lineup]:
    """Every team that moving one active entry gives."""
    teams = []
    for place, member in enumerate(team.members):
        orders = []
        for index, entry in enumerate(member.actives):
            others = member.actives[:index] + member.actives[index + 1 :]
            orders += [(*others[:to], entry, *others[to:]) for to in range(len(member.actives))]
        for order in dict.fromkeys(orders):
            members = list(team.members)
            members[place] = replace(member, actives=order)
            teams.append(Lineup(tuple(members), team.relics))
    return teams
