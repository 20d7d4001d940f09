"""Plays a job's games, here or in several processes, and gives the results in order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.synchronize import Barrier
from threading import Thread, current_thread, main_thread

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.batch.job import Chunk, Job, get_ready, play_chunk

_MOST_BY_DEFAULT = 61  # The most that a process pool takes on Windows.
_LARGEST_CHUNK = 5000
# Enough that no worker waits, and few enough that memory stays flat.
_CHUNKS_AHEAD = 4


class WorkerLost(TurnwrightError):
    template = Text(
        "A worker process ended unexpectedly. Try again with fewer workers.",
        "有工作进程意外退出，请减少进程数后重试。",
    )


class BotEndedWorker(TurnwrightError):
    template = Text(
        "A worker process ended while it played {bots}. A crash in a library, `os._exit` or a lack "
        "of memory does that. To see a crash's line, set PYTHONFAULTHANDLER=1 and run it again.",
        "有工作进程在运行 {bots} 时意外退出，可能是某个库崩溃、调用了 `os._exit` 或内存不足。"
        "要查看崩溃的位置，请设置 PYTHONFAULTHANDLER=1 后再运行一次。",
    )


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
            chunk = pending.popleft()()
            games, seconds = games + chunk.games, seconds + chunk.seconds
            in_time = int(self.chunk_seconds * games / max(seconds, 1e-6))
            size = min(in_time, 8 * games, _LARGEST_CHUNK)
            yield chunk


def every_core() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MOST_BY_DEFAULT)
    return min(os.cpu_count() or 1, _MOST_BY_DEFAULT)


@contextmanager
def start_workers(job: Job, workers: int) -> Iterator[Crew]:
    """Entered once every worker has built the content."""
    if workers <= 1:
        yield Crew(1, get_ready(job), lambda indices: partial(play_chunk, job, indices))
        return
    # Forking is unsafe beside threads, and Windows lacks it.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker, (job, context.Barrier(workers)))
    try:
        with deaf_to_ctrl_c():
            started = [pool.submit(get_ready, job) for _ in range(workers)]
        cores = [worker.result() for worker in started]
        yield Crew(workers, cores[0], lambda indices: pool.submit(play_chunk, job, indices).result)
    except BrokenExecutor:
        if users := sorted({each.label for each in job.entrants if each.source is not None}):
            raise BotEndedWorker(bots=", ".join(users)) from None
        raise WorkerLost from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit it, and so print no traceback while they import."""
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _start_worker(job: Job, everyone: Barrier) -> None:
    follow_parent()
    get_ready(job)
    everyone.wait()


def follow_parent() -> None:
    """Leaves Ctrl-C to the parent process, and ends this one when the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever once their parent is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
