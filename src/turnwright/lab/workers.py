"""Plays a batch's games, here or in several processes, and gives the results in order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from multiprocessing.synchronize import Barrier
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from turnwright.core.errors import TurnwrightError
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.games import BotGame, load_game

_LARGEST_CHUNK = 100
# Enough that no worker waits, and few enough that memory stays flat.
_CHUNKS_AHEAD = 4


class WorkerLost(TurnwrightError):
    template = Text(
        "A worker process ended unexpectedly. Try again with fewer workers.",
        "有工作进程意外退出，请减少进程数后重试。",
    )


@dataclass(frozen=True)
class Batch:
    game: str
    pack: Path | None
    games: int
    seed: int


class Row(NamedTuple):
    """One game's result in plain values, as compiled classes cannot cross between processes."""

    outcome: str
    actions: int
    fingerprint: str


@contextmanager
def start_workers(batch: Batch, loaded: BotGame, workers: int) -> Iterator[Iterator[Row]]:
    """Entered once every worker has loaded the content; play starts when rows are asked for."""
    workers = min(workers, batch.games)
    if workers <= 1:
        yield _play(loaded, batch.seed, range(batch.games))
        return
    # Forking is unsafe beside threads, and Windows lacks it.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, _get_ready, (batch, context.Barrier(workers)))
    try:
        for started in [pool.submit(_play_chunk, batch, range(0)) for _ in range(workers)]:
            started.result()
        yield _play_in_pool(pool, batch, workers * _CHUNKS_AHEAD)
    except BrokenExecutor:
        raise WorkerLost from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play_in_pool(pool: Executor, batch: Batch, window: int) -> Iterator[Row]:
    size = max(1, min(_LARGEST_CHUNK, batch.games // window))
    pending: deque[Future[list[Row]]] = deque()
    for first in range(0, batch.games, size):
        indices = range(first, min(first + size, batch.games))
        pending.append(pool.submit(_play_chunk, batch, indices))
        if len(pending) > window:
            yield from pending.popleft().result()
    for chunk in pending:
        yield from chunk.result()


def _play(game: BotGame, seed: int, indices: range) -> Iterator[Row]:
    for index in indices:
        result = game.play(derive_seed(seed, index))
        yield Row(result.outcome, result.actions, result.fingerprint)


_load_once = cache(load_game)


def _get_ready(batch: Batch, everyone: Barrier) -> None:
    # Ctrl-C reaches every process; only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    _load_once(batch.game, batch.pack)
    everyone.wait()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever once their parent is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_chunk(batch: Batch, indices: range) -> list[Row]:
    return list(_play(_load_once(batch.game, batch.pack), batch.seed, indices))
