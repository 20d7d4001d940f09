"""Runs each job in a process that does nothing else meanwhile, so that none waits for a slow one.

`lanes` bounds how many jobs come at once, and with that the processes.
"""

from collections.abc import Callable
from functools import partial
from threading import Condition, Event, Thread
from typing import cast

from turnwright.core.text import Text
from turnwright.play.elsewhere import Given, Made
from turnwright.play.errors import ApiError
from turnwright.server.worker import Worker, WorkerLost

# Most jobs take less, and a process takes far longer to start.
PATIENCE_SECONDS = 0.2
SPARE_WORKERS = 2
SECONDS_BETWEEN_CUTS = 20.0


class ServerStopping(ApiError):
    status = 503
    template = Text(
        "The server is stopping. Nothing has changed. Try again when it is back.",
        "服务器正在关闭。局面没有变化，请等它重新启动后再试。",
    )


class Workers:
    """An `Elsewhere` for any number of threads. It keeps a process ready beyond those at work."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._alive: set[Worker] = set()
        self._idle: list[Worker] = []
        self._starting = self._waiting = self._failed_starts = 0
        self._closed = Event()
        Thread(target=self._tend, daemon=True).start()

    def __call__(
        self, job: Callable[Given, Made], /, *args: Given.args, **kwargs: Given.kwargs
    ) -> Made:
        worker = self._take()
        try:
            return cast(Made, worker.run(partial(job, *args, **kwargs)))
        except WorkerLost:
            if self._closed.is_set():
                raise ServerStopping from None
            raise
        finally:
            self._offer(worker)

    def warm_up(self) -> None:
        """Starts a process in the background if none is idle, for the next job to find."""
        with self._changed:
            if not (self._idle or self._starting or self._closed.is_set()):
                self._start_one()

    def close(self) -> None:
        """Ends every process at once. The jobs under way raise `ServerStopping`."""
        with self._changed:
            self._closed.set()
            ending = list(self._alive)
            self._changed.notify_all()
        for worker in ending:
            worker.process.kill()
        for worker in ending:
            worker.process.wait()

    def _take(self) -> Worker:
        with self._changed:
            self.warm_up()
            failed = self._failed_starts
            self._waiting += 1
            try:
                while not self._changed.wait_for(
                    lambda: self._idle or self._closed.is_set() or self._failed_starts > failed,
                    PATIENCE_SECONDS,
                ):
                    if self._starting < self._waiting:
                        self._start_one()
            finally:
                self._waiting -= 1
            if self._closed.is_set():
                raise ServerStopping
            if not self._idle:
                raise WorkerLost
            worker = self._idle.pop()
            self.warm_up()
            return worker

    def _offer(self, worker: Worker, is_new: bool = False) -> None:
        with self._changed:
            if worker in self._alive and worker.process.returncode is None:
                # The last one used goes first, as it is likely to have the content built.
                self._idle.insert(0 if is_new else len(self._idle), worker)
                self._changed.notify_all()

    def _start_one(self) -> None:
        Thread(target=self._keep_one, daemon=True).start()
        self._starting += 1

    def _keep_one(self) -> None:
        """Follows a process from its start to its end."""
        try:
            worker = Worker()
        except OSError:
            self._note_start(None)
            return
        with self._changed:
            self._alive.add(worker)
            if self._closed.is_set():
                worker.process.kill()
        self._note_start(worker if worker.gets_ready() else None)
        worker.process.wait()
        with self._changed:
            self._alive.remove(worker)
            if worker in self._idle:
                self._idle.remove(worker)
        worker.close_pipes()

    def _note_start(self, ready: Worker | None) -> None:
        with self._changed:
            self._starting -= 1
            if ready is None:
                self._failed_starts += 1
                self._changed.notify_all()
            else:
                self._offer(ready, is_new=True)

    def _tend(self) -> None:
        while not self._closed.wait(SECONDS_BETWEEN_CUTS):
            with self._changed:
                if len(self._idle) > SPARE_WORKERS:
                    self._idle.pop(0).process.kill()
