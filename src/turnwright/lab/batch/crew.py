"""Plays a job's games, here or in several processes, and gives the results in order."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from turnwright.lab.batch.job import Chunk, Job, get_ready, play_chunk
from turnwright.lab.batch.timed_games import BotEndedWorker
from turnwright.lab.batch.workers import WorkerLost, worker_pool
from turnwright.lab.build import core_in_use
from turnwright.lab.interrupts import stop_if_asked

_LARGEST_CHUNK = 5000
# Enough that no worker waits, and few enough that memory stays flat.
_CHUNKS_AHEAD = 4


@dataclass(frozen=True)
class Crew:
    """Workers that are ready. `order` starts some games, and gives the way to wait for them."""

    size: int
    core: str
    order: Callable[[range], Callable[[], Chunk]]
    chunk_seconds: float = 0.1

    def play(self, indices: range) -> Iterator[Chunk]:
        pending: deque[Callable[[], Chunk]] = deque()
        games, seconds, size = 0, 0.0, 1
        while indices or pending:
            while indices and len(pending) < self.size * _CHUNKS_AHEAD:
                # Chunks shrink near the end, so that the workers finish together.
                count = max(1, min(size, len(indices) // (2 * self.size)))
                pending.append(self.order(indices[:count]))
                indices = indices[count:]
            stop_if_asked()
            chunk = pending.popleft()()
            games, seconds = games + chunk.games, seconds + chunk.seconds
            in_time = int(self.chunk_seconds * games / max(seconds, 1e-6))
            size = min(in_time, 8 * games, _LARGEST_CHUNK)
            yield chunk


@contextmanager
def start_workers(job: Job, workers: int) -> Iterator[Crew]:
    """Entered once every worker has the content ready."""
    if workers <= 1:
        yield Crew(1, get_ready(job), lambda indices: partial(play_chunk, job, indices))
        return
    try:
        with worker_pool(workers, partial(get_ready, job)) as pool:
            yield Crew(
                workers, core_in_use(), lambda games: pool.submit(partial(play_chunk, job, games))
            )
    except WorkerLost:
        if job.users_bots:
            raise BotEndedWorker(bots=job.users_bots) from None
        raise
