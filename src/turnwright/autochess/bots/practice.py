"""Practice battles, scored so that a close loss differs from a rout."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.core.rng import derive_seed

# A battle scores this much either way for its result, and up to `_HP_LEFT` for the hp that is left.
_RESULT: Final = 300
_HP_LEFT: Final = 1000
_RESULTS: Final = {"left": _RESULT, "right": -_RESULT, "draw": 0}
# About how many points a team gains from 1% more strength, near even odds.
POINTS_A_PERCENT: Final = 14


class Practice:
    """Every team meets the rival on the same seeds."""

    def __init__(self, catalog: Catalog, rival: Lineup, seed: int) -> None:
        self._catalog = catalog
        self._rival = build_team(catalog, rival, RIGHT)
        self._seed = seed
        self._rival_hp = max(1, sum([unit.piece.max_hp for unit in self._rival.units]))
        # Once a battle has used up its budget, more would be slow and tell nothing.
        self.is_stopped = False

    def total(self, team: Lineup, first: int, last: int) -> int:
        """The points of those battles, the last left out."""
        own = build_team(self._catalog, team, LEFT)
        own_hp = max(1, sum([unit.piece.max_hp for unit in own.units]))
        ours, everyone = len(own.units), len(own.units) + len(self._rival.units)
        total = 0
        for index in range(first, last):
            if self.is_stopped:
                break
            seed = derive_seed(self._seed, index)
            battle = Battle.between(self._catalog, own, self._rival, seed, False)
            total += _RESULTS[battle.run() or "draw"]
            hp = battle.hit_points()
            total += _share(sum(hp[:ours]), own_hp) - _share(sum(hp[ours:everyone]), self._rival_hp)
            self.is_stopped = battle.stopped is not None
        return total

    def mean(self, team: Lineup, battles: int) -> int:
        return self.total(team, 0, battles) // battles


def _share(left: int, whole: int) -> int:
    return _HP_LEFT * min(left, whole) // whole
