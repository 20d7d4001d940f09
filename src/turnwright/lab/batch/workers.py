"""Worker processes that can be ended at any moment.

The standard pools share queues and locks among their workers, so they hang if one is ended or the
parent is interrupted at a bad time. Here each has a pipe of its own, and nothing else.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, TypeVar

from turnwright.core.collector import collect_seldom
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.interrupts import deaf_to_ctrl_c, holding_ctrl_c, stop_if_asked

Result = TypeVar("Result")
Outcome = tuple[Any, BaseException | None]

_MOST_BY_DEFAULT = 61  # Windows can wait on few more pipes than this at once.
_LOOK_SECONDS = 0.2
_LEAVING_SECONDS = 2


class WorkerLost(TurnwrightError):
    template = Text(
        "A worker process ended unexpectedly. Try again with fewer workers.",
        "有工作进程意外退出，请减少进程数后重试。",
    )


class Pool:
    """Made by `worker_pool`. Tasks are handed out while a result is waited for."""

    def __init__(self, workers: dict[Any, BaseProcess]) -> None:
        self._workers = workers  # by our end of the pipe
        self._busy: dict[Any, int] = {}
        self._queue: deque[tuple[int, Callable[[], object]]] = deque()
        self._done: dict[int, Outcome] = {}
        self._tickets = count()

    def submit(self, task: Callable[[], Result]) -> Callable[[], Result]:
        """Gives the way to wait for the result, once. That may raise `WorkerLost`."""
        ticket = next(self._tickets)
        self._queue.append((ticket, task))
        return partial(self._result, ticket)

    def _result(self, ticket: int) -> Any:
        try:
            self._hand_out()
            while ticket not in self._done:
                stop_if_asked()
                self._collect()
                self._hand_out()
        except (EOFError, OSError):
            raise WorkerLost from None
        return unwrap(self._done.pop(ticket))

    def _hand_out(self) -> None:
        # One task at a time, or both ends of a pipe could wait to write.
        for line in self._workers:
            if self._queue and line not in self._busy:
                self._busy[line], task = self._queue.popleft()
                line.send(task)

    def _collect(self) -> None:
        ready: list[Any] = wait(list(self._busy), _LOOK_SECONDS)
        for line in ready:
            self._done[self._busy.pop(line)] = line.recv()
        # A bot's own child process can hold a dead worker's pipe open.
        if not ready and not all(worker.is_alive() for worker in self._workers.values()):
            raise WorkerLost


@contextmanager
def worker_pool(size: int, get_ready: Callable[[], object]) -> Iterator[Pool]:
    """Entered once each worker has called `get_ready`. None outlives the block."""
    # Forking is unsafe beside threads, and Windows lacks it.
    context = multiprocessing.get_context("spawn")
    workers: dict[Any, BaseProcess] = {}
    try:
        for _ in range(size):
            ours, theirs = context.Pipe()
            with theirs, deaf_to_ctrl_c():
                worker = context.Process(target=_serve, args=(theirs,))
                worker.start()
                workers[ours] = worker
        pool = Pool(workers)
        for ready in [pool.submit(get_ready) for _ in workers]:
            ready()
        yield pool
        for line in workers:
            line.close()
        for each in workers.values():
            each.join(_LEAVING_SECONDS / size)
    finally:
        with holding_ctrl_c():
            for each in workers.values():
                each.kill()
            for line, each in workers.items():
                each.join()
                line.close()


def attempt(task: Callable[[], object]) -> Outcome:
    """The result or the error, for `unwrap` in another process."""
    try:
        return task(), None
    except (Exception, KeyboardInterrupt) as error:
        if not isinstance(error, TurnwrightError):
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, error


def unwrap(outcome: Outcome) -> Any:
    result, error = outcome
    if error is not None:
        raise error
    return result


def every_core() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MOST_BY_DEFAULT)
    return min(os.cpu_count() or 1, _MOST_BY_DEFAULT)


def follow_parent() -> None:
    """Leaves Ctrl-C to the parent process, and ends this one when the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(line: Any) -> None:
    follow_parent()
    collect_seldom()
    with suppress(EOFError, OSError):
        while True:
            line.send(attempt(line.recv()))
