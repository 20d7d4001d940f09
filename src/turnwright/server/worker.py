"""One process that runs jobs, and the pipes to it.

It is a fresh interpreter, as with multiprocessing's `spawn`. Unlike that, it does not run the main
script again, and has a process group of its own, so that Ctrl-C never reaches it.
"""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from turnwright.core.collector import collect_seldom
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.play.errors import ApiError

_READY = b"ready for jobs\n"
_NICENESS = 5  # below turns, and above the lab's jobs
_PR_SET_PDEATHSIG = 1


class WorkerLost(ApiError):
    status = 503
    template = Text(
        "The process that did this work ended unexpectedly, perhaps for lack of memory. "
        "Nothing has changed. Try again.",
        "处理这项任务的进程意外退出，可能是内存不足。局面没有变化，请重试。",
    )


class Worker:
    """The server's end. On Linux, the process ends with the thread that made it."""

    def __init__(self) -> None:
        # -P, so that a file in the current folder cannot pass for a module.
        command = [sys.executable, "-P", "-c", f"from {__name__} import work; work()"]
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            **_apart_from_the_terminal(),
        )
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self._jobs, self._outcomes = self.process.stdin, self.process.stdout

    def gets_ready(self) -> bool:
        return any(line.endswith(_READY) for line in self._outcomes)

    def run(self, job: Callable[[], Any]) -> Any:
        order = pickle.dumps(job)
        try:
            _send(self._jobs, order)
            outcome = pickle.load(self._outcomes)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.process.kill()
            self.process.wait()
            raise WorkerLost from None
        error, result = pickle.loads(outcome)
        if error is not None:
            raise error
        return result

    def close_pipes(self) -> None:
        for pipe in (self._jobs, self._outcomes):
            with suppress(OSError):
                pipe.close()


def work() -> None:
    """The process's end."""
    collect_seldom()
    jobs, outcomes = _take_over(0, "rb"), _take_over(1, "wb")
    # On Windows, a lower priority would get next to no time beside a busy program.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    if sys.platform == "linux":
        # Compiled code can keep the thread below from running until a battle is over.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    orders: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(jobs, orders), daemon=True).start()
    try:
        outcomes.write(_READY)
        outcomes.flush()
        while True:
            _send(outcomes, _outcome_of(orders.get()))
    except OSError:
        os._exit(0)


def _apart_from_the_terminal() -> dict[str, Any]:
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"process_group": 0}


def _take_over(descriptor: int, mode: str) -> IO[bytes]:
    """Moves a pipe out of the way of `print`, and of whatever else uses the standard streams."""
    pipe = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return pipe


def _listen(jobs: IO[bytes], orders: SimpleQueue[bytes]) -> None:
    """The pipe closes however the server ends, and this process then ends even in mid-job."""
    try:
        while True:
            orders.put(pickle.load(jobs))
    finally:
        os._exit(0)


def _outcome_of(order: bytes) -> bytes:
    try:
        try:
            return pickle.dumps((None, pickle.loads(order)()))
        except TurnwrightError as error:
            return pickle.dumps((error, None))
    except Exception:
        return pickle.dumps((RuntimeError(f"In a worker:\n{traceback.format_exc()}"), None))


def _send(pipe: IO[bytes], message: bytes) -> None:
    # Pickled twice, so that a message which cannot be read leaves the pipe in order.
    pickle.dump(message, pipe)
    pipe.flush()
