"""The process in which users' bots play against the clock. It is started anew when one overruns.

It is no child of `multiprocessing`'s, since a Dask worker may not have those.
"""

import atexit
import os
import pickle
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, TypeVar

from turnwright.core.collector import collect_seldom
from turnwright.lab.batch.workers import WorkerLost, attempt, unwrap
from turnwright.lab.interrupts import deaf_to_ctrl_c, holding_ctrl_c
from turnwright.lab.seating.clock import ASKING, TIME_UP, Move, clock

Result = TypeVar("Result")

_OUTCOME = b"outcome "
_LOOK_SECONDS = 0.2


class Overran(Exception):
    def __init__(self, move: Move | None) -> None:
        self.move = move


class _Child:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        # Read by a thread, since on Windows no Ctrl-C gets through to a read of a pipe.
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    def ask(self, task: Callable[[], object]) -> Any:
        assert self.process.stdin is not None
        with suppress(OSError):  # Its end is noticed below.
            self.process.stdin.write(_packed((Path.cwd(), task)))
            self.process.stdin.flush()
        move = None
        while line := self._next_line():
            if line.startswith(_OUTCOME):
                return pickle.loads(b64decode(line.removeprefix(_OUTCOME)))
            if line.startswith(TIME_UP):
                raise Overran(move)
            if line.startswith(ASKING):
                numbers = [int(word) for word in line.split()[1:]]
                move = Move(*numbers) if numbers else None
        raise WorkerLost

    def end(self) -> None:
        with holding_ctrl_c():
            self.process.kill()
            self.process.wait()
            if self.process.stdin:
                with suppress(OSError):
                    self.process.stdin.close()

    def _next_line(self) -> bytes:
        while True:
            gone = self.process.poll() is not None
            try:
                return self._lines.get(timeout=_LOOK_SECONDS * (10 if gone else 1))
            except Empty:
                if gone:  # A bot's own child holds the pipe open.
                    return b""

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in pipe:
                self._lines.put(line)
        self._lines.put(b"")


_children: list[_Child] = []  # one at most
_asking = Lock()


def run_timed(task: Callable[[], Result]) -> Result:
    """Raises what the task does, or `Overran`, or `WorkerLost` if the process ends otherwise."""
    with _asking:
        try:
            if not _children:
                with deaf_to_ctrl_c():
                    _children.append(_Child())
            outcome = _children[0].ask(task)
        except BaseException:
            end_timed_process()
            raise
    result: Result = unwrap(outcome)
    return result


@atexit.register
def end_timed_process() -> None:
    while _children:
        _children.pop().end()


def _packed(value: object) -> bytes:
    return b64encode(pickle.dumps(value)) + b"\n"


def _serve() -> None:
    collect_seldom()
    # The pipes move out of the way of what a bot reads and prints.
    orders, line = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    clock.line = line
    tasks: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_take_orders, args=(orders, tasks), daemon=True).start()
    with suppress(OSError):
        while True:
            folder, task = pickle.loads(b64decode(tasks.get()))
            os.chdir(folder)
            line.write(_OUTCOME + _packed(attempt(task)))
            line.flush()
    os._exit(1)


def _take_orders(orders: Iterable[bytes], tasks: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent ends, however that comes about."""
    for order in orders:
        if order.endswith(b"\n"):
            tasks.put(order)
    os._exit(1)


if __name__ == "__main__":
    _serve()
