"""What a site's workers do for a run between taps, as `web/engine/ahead.js` asks.

The second worker builds the coming opponents. The first keeps them. In its spare time it rehearses
today's fight and words the cards that are to come, so little at a time that no tap waits for it.
"""

from collections.abc import Iterator
from itertools import chain
from time import perf_counter
from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run.run import Run
from turnwright.play.autochess.run_routes import opened_run
from turnwright.play.autochess.run_table import RunTable
from turnwright.play.autochess.shown_cards import readying, wording
from turnwright.play.host import Host
from turnwright.store.camp import lineup_from_data
from turnwright.store.opponents import is_ready, keep_ready

DAYS_AHEAD = 3
_SPELL_SECONDS = 0.001

Data = dict[str, Any]


class Ahead:
    """Each public method but `work` is a step, from JSON's data to JSON's data."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._chores: list[Iterator[None]] = []
        self._worded: Catalog | None = None
        self._followed: RunTable | None = None

    def order(self, id: str, token: str) -> Data | None:
        """For `aside.build`: the nearest opponent that the run lacks, if it lacks any."""
        with opened_run(self._host, id, token) as table:
            self._followed, run, data = table, table.run, table.content_data
        if self._worded is not run.catalog:
            self._worded = run.catalog
            by_tier = sorted(run.catalog.recruits(), key=lambda piece: piece.tier)
            self._chores += [wording(run.catalog, piece) for piece in by_tier]
        last = min(run.camp.day + DAYS_AHEAD, run.catalog.economy.last_day)
        lacking = [day for day in range(run.camp.day + 1, last + 1) if not is_ready(run, day)]
        if run.outcome or not lacking:
            return None
        return {
            "data": None if run.catalog is self._host.content().autochess else data,
            "difficulty": run.difficulty.id,
            "day": lacking[0],
            "seed": str(run.opponent_seed(lacking[0])),
        }

    def keep(self, id: str, token: str, day: int, opponent: Data) -> bool:
        with opened_run(self._host, id, token) as table:
            run, lineup = table.run, lineup_from_data(opponent)
        keep_ready(run, day, lineup)
        self._chores.append(readying(run.catalog, lineup))
        return True

    def work(self) -> bool:
        """A short spell, for the run last named in `order`. Tells whether more is left."""
        queues = [*self._chores]
        if self._followed and _can_fight_at_once(self._followed.run):
            queues.insert(0, self._followed.rehearsal().steps)
        end = perf_counter() + _SPELL_SECONDS
        for _ in chain(*queues):
            if perf_counter() > end:
                return True
        self._chores.clear()
        return False


def _can_fight_at_once(run: Run) -> bool:
    is_last_day = run.camp.day >= run.catalog.economy.last_day
    return not run.outcome and (is_last_day or is_ready(run, run.camp.day + 1))
