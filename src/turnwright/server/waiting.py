"""Requests that wait for a seat's view to change. They hold no thread and no lock."""

import asyncio
import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from uvicorn.server import HANDLED_SIGNALS  # with Ctrl-Break, on Windows

from turnwright.play.forest.seats import Pulse


class Waiter:
    def __init__(self, token: str, seen: str) -> None:
        self._token, self._seen = token, seen
        self._due = math.inf
        self._stirred = asyncio.Event()
        self.dismissed = False

    def hear(self, pulse: Pulse) -> None:
        """Pulses may come out of order, so one can only bring the next look forward."""
        changed = pulse.tags.get(self._token, self._seen) != self._seen
        due = 0 if changed else pulse.deadline
        if due < self._due:
            self._due = due
            self._stirred.set()

    def dismiss(self) -> None:
        self.dismissed = True
        self._stirred.set()

    async def rest(self) -> None:
        """Returns when the table is worth another look."""
        while not self.dismissed and (left := self._due - time.time()) > 0:
            self._stirred.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(None if left == math.inf else left):
                    await self._stirred.wait()
        self._due = math.inf


class Waiters:
    """To be used on the event loop only."""

    def __init__(self) -> None:
        self._waiters: dict[str, set[Waiter]] = {}
        self._closed = False

    @contextmanager
    def enter(self, match_id: str, token: str, seen: str, seconds: float) -> Iterator[Waiter]:
        waiter = Waiter(token, seen)
        # Counted from here whatever happens meanwhile, so that its end tells nothing.
        limit = asyncio.get_running_loop().call_later(
            0 if self._closed else seconds, waiter.dismiss
        )
        waiters = self._waiters.setdefault(match_id, set())
        waiters.add(waiter)
        try:
            yield waiter
        finally:
            limit.cancel()
            waiters.remove(waiter)
            if not waiters:
                del self._waiters[match_id]

    def announce(self, match_id: str, pulse: Pulse) -> None:
        for waiter in self._waiters.get(match_id, ()):
            waiter.hear(pulse)

    def close(self) -> None:
        self._closed = True
        for waiters in self._waiters.values():
            for waiter in waiters:
                waiter.dismiss()


@contextmanager
def on_stop_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Calls back on the event loop as soon as the server is told to stop.

    The lifespan's end would be too late: uvicorn first waits for every open request.
    """
    loop = asyncio.get_running_loop()
    hears_signals = threading.current_thread() is threading.main_thread()
    handlers: dict[int, Callable[[int, FrameType | None], object]] = {
        number: handler
        for number in HANDLED_SIGNALS
        if hears_signals and callable(handler := signal.getsignal(number))
    }

    def pass_on(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        handlers[number](number, frame)

    for number in handlers:
        signal.signal(number, pass_on)
    try:
        yield
    finally:
        for number, previous in handlers.items():
            signal.signal(number, previous)
