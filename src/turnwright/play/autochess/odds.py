"""The odds of a pairing, within a bounded amount of work."""

from turnwright.autochess.battle.budget import MAX_WORK
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.shapes.forecasts import Odds, trial_odds

_FEWEST_BATTLES, _MOST_BATTLES = 10, 100
_WORK_BUDGET = 2 * MAX_WORK
# Fixed, so that the odds move only when the teams do, and say nothing of a run's own seed.
_SEED = 0x0DD5


def odds_between(catalog: Catalog, left: Lineup, right: Lineup) -> Odds:
    trial = battle_between(catalog, left, right, _SEED, False)
    trial.run()
    affordable = _WORK_BUDGET // trial.work
    battles = max(_FEWEST_BATTLES, min(_MOST_BATTLES, affordable))
    return trial_odds(catalog, left, right, battles, _SEED)
