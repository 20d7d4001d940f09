"""How much a report plays, on how many processes, and how it is watched and stopped."""

import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.batch.workers import worker_pool
from turnwright.lab.interrupts import stop_if_asked
from turnwright.lab.parcels import Parcel
from turnwright.packs.content import Content, rebuild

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
        """`function(content, chunk)` for each chunk, in order. Raises `Cancelled` between chunks.

        The function stands at the top of a module. Chunks and results are plain values, as
        compiled classes (such as `Lineup`) cannot cross between processes. Each call starts its
        own workers, which takes a second or so: make few calls, with short chunks.
        """
        work = list(chunks)
        results: list[Result] = []
        self._tell(0, len(work))
        with closing(self._results(function, content, work)) as done:
            for result in done:
                results.append(result)
                self._tell(len(results), len(work))
        return results

    def _results(
        self, function: Callable[[Content, Chunk], Result], content: Content, work: list[Chunk]
    ) -> Generator[Result, None, None]:
        workers, done, started = min(self.workers, len(work)), 0, time.process_time()
        while done < len(work):
            expected = (time.process_time() - started) / max(done, 1) * (len(work) - done)
            if workers > 1 and expected >= self.solo_seconds:
                yield from _from_workers(function, content, work[done:], workers)
                return
            yield function(content, work[done])
            done += 1

    def _tell(self, done: int, total: int) -> None:
        stop_if_asked()
        if self.cancelled():
            raise Cancelled
        self.on_progress(done, total)


def content_from(data: dict[str, dict[str, Any]]) -> Content:
    """Makes a `Content` again from its `data`."""
    return Content(rebuild("autochess", data["autochess"]), rebuild("forest", data["forest"]), data)


def parcels_of(content: Content) -> list[Parcel]:
    return [Parcel.of(game, data) for game, data in content.data.items()]


def content_in(parcels: list[Parcel]) -> Content:
    data, built = {}, {}
    for parcel in parcels:
        data[parcel.game], built[parcel.game] = parcel.open()
    return Content(built["autochess"], built["forest"], data)


def _from_workers(
    function: Callable[[Content, Chunk], Result], content: Content, work: list[Chunk], workers: int
) -> Generator[Result, None, None]:
    with worker_pool(workers, partial(_get_ready, parcels_of(content))) as pool:
        for result in [pool.submit(partial(_work, function, chunk)) for chunk in work]:
            yield result()


def _get_ready(parcels: list[Parcel]) -> None:
    _worker_content.append(content_in(parcels))


def _work(function: Callable[[Content, Chunk], Result], chunk: Chunk) -> Result:
    return function(_worker_content[0], chunk)
