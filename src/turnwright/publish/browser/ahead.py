"""What a site's workers do for a run between taps, as `web/engine/ahead.js` asks.

The second worker builds the coming opponents. The first keeps them, rehearses today's fight and
words the cards that are to come, so little at a time that no tap waits for it.
"""

from collections.abc import Iterator
from itertools import chain
from time import perf_counter
from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import build_opponent
from turnwright.autochess.run.stock import Stock
from turnwright.packs.content import rebuild
from turnwright.play.autochess.run_routes import opened_run
from turnwright.play.autochess.shown_cards import readying, wording
from turnwright.play.directory import routes_near
from turnwright.play.host import Host
from turnwright.play.routing import whole_path
from turnwright.store.camp import lineup_from_data, lineup_to_data
from turnwright.store.opponents import is_ready, keep_ready

DAYS_AHEAD = 3
_SPELL_SECONDS = 0.002

Data = dict[str, Any]


class Ahead:
    """Each public method is a step, from JSON's data to JSON's data."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._chores: list[Iterator[None]] = []
        self._worded: Catalog | None = None

    def prepare(self) -> None:
        """Readies the second worker for odds."""
        list(routes_near(whole_path("/autochess/odds")))
        self._host.content().autochess.recruits()

    def order(self, id: str, token: str) -> Data | None:
        """For `build`: the nearest opponent that the run lacks, if it lacks any."""
        with opened_run(self._host, id, token) as table:
            run, data = table.run, table.content_data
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

    def build(self, data: Data | None, difficulty: str, day: int, seed: str) -> Data:
        """For `keep`. `data` is the content of a run that an earlier version of the site began."""
        catalog = self._host.content().autochess if data is None else rebuild("autochess", data)
        level = catalog.economy.difficulties[difficulty]
        opponent = build_opponent(Stock(catalog), level, day, int(seed))
        return {"day": day, "opponent": lineup_to_data(opponent)}

    def keep(self, id: str, token: str, day: int, opponent: Data) -> bool:
        with opened_run(self._host, id, token) as table:
            run, lineup = table.run, lineup_from_data(opponent)
        keep_ready(run, day, lineup)
        self._chores.append(readying(run.catalog, lineup))
        return True

    def work(self, id: str, token: str) -> bool:
        """A short spell. Tells whether more is left."""
        with opened_run(self._host, id, token) as table:
            run = table.run
        queues = [*self._chores]
        is_last_day = run.camp.day >= run.catalog.economy.last_day
        if not run.outcome and (is_last_day or is_ready(run, run.camp.day + 1)):
            queues.insert(0, table.rehearsal().steps)
        end = perf_counter() + _SPELL_SECONDS
        for _ in chain(*queues):
            if perf_counter() > end:
                return True
        self._chores.clear()
        return False
