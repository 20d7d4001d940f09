"""How much a report plays, on how many processes, and how it is watched and stopped."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.batch.workers import Pool, worker_pool
from turnwright.lab.interrupts import stop_if_asked
from turnwright.lab.parcels import Parcel
from turnwright.packs.content import Content

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

# Less work than this is done before workers would be ready.
SOLO_SECONDS = 3.0

_worker_content: list[Content] = []


class Cancelled(TurnwrightError):
    template = Text("The job was cancelled.", "任务已取消。")


@dataclass(frozen=True)
class Effort:
    """`games` of `None` leaves the number to the report."""

    games: int | None = None
    seed: int = 0
    workers: int = 1
    # Told the chunks done and their total, anew for each `map`.
    on_progress: Callable[[int, int], None] = lambda done, total: None
    cancelled: Callable[[], bool] = lambda: False
    # Work that looks shorter than this, from its first chunk, is done without starting workers.
    solo_seconds: float = 0.0

    def map(
        self,
        function: Callable[[Content, Chunk], Result],
        content: Content,
        chunks: Iterable[Chunk],
    ) -> list[Result]:
        """As `Crew.map`, with workers of its own. They take a second or so to start."""
        work = list(chunks)
        with replace(self, workers=min(self.workers, len(work))).crew(content) as crew:
            return crew.map(function, work)

    @contextmanager
    def crew(self, content: Content) -> Iterator["Crew"]:
        """For many calls of `map` on one content. No worker outlives the block."""
        with ExitStack() as stack:
            yield Crew(self, content, stack)


class Crew:
    """Works here until that has taken, or looks like taking, `solo_seconds`. Then it starts its
    workers, and keeps them."""

    def __init__(self, effort: Effort, content: Content, stack: ExitStack) -> None:
        self.size = max(1, effort.workers)
        self._effort, self._content, self._stack = effort, content, stack
        self._pool: Pool | None = None
        self._started = time.process_time()

    def map(
        self, function: Callable[[Content, Chunk], Result], chunks: Iterable[Chunk]
    ) -> list[Result]:
        """`function(content, chunk)` for each chunk, in order. Raises `Cancelled` between chunks.

        The function stands at the top of a module. Chunks and results are plain values, as
        compiled classes (such as `Lineup`) cannot cross between processes. Keep chunks short.
        """
        work = list(chunks)
        results: list[Result] = []
        self._tell(0, len(work))
        for result in self._results(function, work):
            results.append(result)
            self._tell(len(results), len(work))
        return results

    def _results(
        self, function: Callable[[Content, Chunk], Result], work: list[Chunk]
    ) -> Iterator[Result]:
        began = time.process_time()
        for done, chunk in enumerate(work):
            to_come = (time.process_time() - began) / max(done, 1) * (len(work) - done)
            if pool := self._workers(began - self._started + to_come):
                for result in [pool.submit(partial(_work, function, c)) for c in work[done:]]:
                    yield result()
                return
            yield function(self._content, chunk)

    def _workers(self, seconds: float) -> Pool | None:
        if self._pool is None and self.size > 1 and seconds >= self._effort.solo_seconds:
            get_ready = partial(_get_ready, shipment_of(self._content))
            self._pool = self._stack.enter_context(worker_pool(self.size, get_ready))
        return self._pool

    def _tell(self, done: int, total: int) -> None:
        stop_if_asked()
        if self._effort.cancelled():
            raise Cancelled
        self._effort.on_progress(done, total)


def content_from(data: dict[str, dict[str, Any]]) -> Content:
    """Makes a `Content` again from its `data`."""
    return Content.from_data(data)


class Shipment(NamedTuple):
    """A `Content` on its way to another process."""

    parcels: list[Parcel]
    bare: Content  # with the data of the games that have no parcel


def shipment_of(content: Content) -> Shipment:
    rest = {game: {} if game in content.games else data for game, data in content.data.items()}
    parcels = [Parcel.of(game, content.data[game]) for game in content.games]
    return Shipment(parcels, Content(rest, editions=content.editions, lower=content.lower))


def content_in(shipment: Shipment) -> Content:
    data, built = dict(shipment.bare.data), {}
    for parcel in shipment.parcels:
        data[parcel.game], built[parcel.game] = parcel.open()
    return replace(shipment.bare, data=data).built_as(built)


def _get_ready(shipment: Shipment) -> None:
    _worker_content.append(content_in(shipment))


def _work(function: Callable[[Content, Chunk], Result], chunk: Chunk) -> Result:
    return function(_worker_content[0], chunk)
