"""How a pairing tends to go."""

from __future__ import annotations

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.team import Team
from turnwright.core.rng import derive_seed


def count_outcomes(
    catalog: Catalog, left: Team, right: Team, battles: int, seed: int
) -> dict[str, int]:
    """Counts of `left`, `right` and `draw`. Use a seed of its own, or it foretells the battle."""
    counts = {"left": 0, "right": 0, "draw": 0}
    for index in range(battles):
        winner = Battle.between(catalog, left, right, derive_seed(seed, index), False).run()
        counts[winner or "draw"] += 1
    return counts
