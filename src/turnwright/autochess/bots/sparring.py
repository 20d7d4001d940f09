"""Improves a team's placement and order by trying changes in practice battles."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, home_positions
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.team import Team
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.core.rng import Rng, derive_seed

UNKNOWN: Final = -(2**60)  # below any real margin


def margin(catalog: Catalog, team: Lineup, rival: Team, battles: int, seed: int) -> int:
    """Own hp left less the rival's, summed. Unlike wins, it tells a close loss from a rout.

    It is `UNKNOWN` once a battle uses up its budget: more of those would be slow, and tell nothing.
    """
    own = build_team(catalog, team, LEFT)
    ours, everyone = len(own.units), len(own.units) + len(rival.units)
    total = 0
    for index in range(battles):
        battle = Battle.between(catalog, own, rival, derive_seed(seed, index), False)
        battle.run()
        if battle.stopped is not None:
            return UNKNOWN
        hp = battle.hit_points()
        total += sum(hp[:ours]) - sum(hp[ours:everyone])
    return total


def improve(
    catalog: Catalog, team: Lineup, opponent: Lineup, tries: int, battles: int, rng: Rng
) -> Lineup:
    """Hill climbing. Every try fights on the same seeds, and the members keep their order."""
    if not team.members:
        return team
    rival, seed = build_team(catalog, opponent, RIGHT), rng.below(2**30)
    best = margin(catalog, team, rival, battles, seed)
    score = best
    for _ in range(tries):
        if score == UNKNOWN:
            break
        trial = _changed(team, rng)
        score = margin(catalog, trial, rival, battles, seed)
        if score > best:
            team, best = trial, score
    return team


def _changed(team: Lineup, rng: Rng) -> Lineup:
    members = list(team.members)
    index = rng.below(len(members))
    member = members[index]
    if len(member.actives) > 1 and rng.below(3) == 0:
        actives = list(member.actives)
        moved = actives.pop(rng.below(len(actives)))
        actives.insert(rng.below(len(member.actives)), moved)
        members[index] = replace(member, actives=tuple(actives))
        return Lineup(tuple(members), team.relics)
    at = rng.choice([cell for cell in home_positions(LEFT) if cell != member.at])
    for place, other in enumerate(team.members):
        if place == index or other.at == at:
            cell = at if place == index else member.at
            members[place] = replace(other, at=cell)
    return Lineup(tuple(members), team.relics)
