"""The odds of a pairing, within a bounded amount of work."""

from dataclasses import dataclass

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between, build_team
from turnwright.autochess.run.odds import count_outcomes
from turnwright.records.battle_recorder import play_within_limits

_FEWEST_BATTLES, _MOST_BATTLES = 10, 100
_EVENT_BUDGET = 40_000
# Fixed, so that the odds move only when the teams do, and say nothing of a run's own seed.
_SEED = 0x0DD5


@dataclass(frozen=True)
class Odds:
    """How many of `battles` trial battles each side won."""

    battles: int
    left: int
    right: int
    draw: int


def odds_between(catalog: Catalog, left: Lineup, right: Lineup) -> Odds:
    trial = battle_between(catalog, left, right, _SEED)
    play_within_limits(trial)
    battles = max(_FEWEST_BATTLES, min(_MOST_BATTLES, _EVENT_BUDGET // len(trial.events)))
    teams = build_team(catalog, left, LEFT), build_team(catalog, right, RIGHT)
    return Odds(battles, **count_outcomes(catalog, *teams, battles, _SEED))
