"""Shares out long work, so that one player's slow requests hold up only that player."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from anyio import Semaphore

from turnwright.play.autochess import run_routes as runs
from turnwright.server import limits
from turnwright.server.route_sets import RouteSet

# How many requests work at once. Each takes a thread, and at most one process.
ON_ONE_ROUTE = 2
OF_ONE_PLAYER = 3
OF_LONG_WORK = 8
OF_NEW_DAYS = 6

_NEW_RUN = RouteSet(runs.start_run)
_RUN_COMMAND = RouteSet(runs.send_run_command)
_RUN_VIEW = RouteSet(runs.read_run, runs.read_run_catalog)


class Lane(NamedTuple):
    name: str
    width: int
    player: str | None = None  # or else it is everyone's


# A run's new day is a turn, so it never waits behind odds or records.
_NEW_DAYS = Lane("new days", OF_NEW_DAYS)


class Lanes:
    """Requests wait their turn in order, and hold no thread. For the event loop only."""

    def __init__(self) -> None:
        self._turns: dict[Lane, Semaphore] = {}
        self._inside: Counter[Lane] = Counter()

    def lanes_of(self, player: str, method: str, path: str, body: bytes) -> list[Lane]:
        """To be entered in order, so that a player queues in a shared lane with only a few."""
        if route := limits.LONG_WORK.route_of(method, path):
            own = [Lane(route, ON_ONE_ROUTE, player), Lane("long work", OF_ONE_PLAYER, player)]
            return [*own, Lane("long work", OF_LONG_WORK)]
        if _NEW_RUN.holds(method, path):
            return [Lane("new runs", ON_ONE_ROUTE, player), _NEW_DAYS]
        # A fight holds its run, and each request that waited for that would hold a thread.
        own_run = Lane("run", 1, player)
        if _RUN_COMMAND.holds(method, path):
            return [own_run, _NEW_DAYS] if b'"fight"' in body else [own_run]
        return [own_run] if _RUN_VIEW.holds(method, path) else []

    @asynccontextmanager
    async def entered(self, lane: Lane) -> AsyncIterator[None]:
        if self._inside[lane] >= lane.width + limits.MAX_WAITING:
            raise limits.ServerBusy
        self._inside[lane] += 1
        try:
            async with self._turns.setdefault(lane, Semaphore(lane.width)):
                yield
        finally:
            self._inside[lane] -= 1
            if not self._inside[lane]:
                del self._inside[lane], self._turns[lane]
