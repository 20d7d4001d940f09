"""How a pairing tends to go."""

from __future__ import annotations

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import BattleStopped
from turnwright.autochess.battle.team import Team
from turnwright.core.rng import derive_seed


def count_outcomes(
    catalog: Catalog, left: Team, right: Team, battles: int, seed: int
) -> tuple[dict[str, int], BattleStopped | None]:
    """Counts of `left`, `right` and `draw`, and the first stop among the draws.

    Use a seed of its own, or it foretells the battle.
    """
    counts = {"left": 0, "right": 0, "draw": 0}
    stop: BattleStopped | None = None
    for index in range(battles):
        battle = Battle.between(catalog, left, right, derive_seed(seed, index), False)
        counts[battle.run() or "draw"] += 1
        stop = stop or battle.stopped
    return counts, stop
