"""A pack, a draft or a tuner changes little, so what was worked out for the rest is used again."""

import marshal
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, Generic, TypeVar

T = TypeVar("T")
W = TypeVar("W")

_MOST_ENTRIES = 8192
_forgetters: list[Callable[[], None]] = []


def forget_all() -> None:
    """The next load works everything out, as the first did."""
    for forget in _forgetters:
        forget()


def fingerprint(data: Any) -> bytes | str:
    """Tells `true` from 1, and one order of keys from another, which decides what a seed draws."""
    try:
        return marshal.dumps(data, 2)  # Later versions also record which parts are one object.
    except ValueError:
        return repr(data)


class Memory(Generic[T]):
    """The values that were last used. Threads may share it."""

    def __init__(self, size: int = _MOST_ENTRIES) -> None:
        self._size = size
        self._kept: dict[Hashable, T] = {}
        self._lock = Lock()
        _forgetters.append(self._forget)

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            value = self._kept.pop(key, None)
            if value is not None:
                self._kept[key] = value
            return value

    def keep(self, key: Hashable, value: T) -> None:
        with self._lock:
            self._kept[key] = value
            if len(self._kept) > self._size:
                del self._kept[next(iter(self._kept))]

    def _forget(self) -> None:
        with self._lock:
            self._kept.clear()


class ByEquality(Generic[W, T]):
    """As `lru_cache`, for a function of one frozen value that has no hash."""

    def __init__(self, work: Callable[[W], T], size: int = 32) -> None:
        self._work = work
        self._size = size
        self._kept: list[tuple[W, T]] = []
        _forgetters.append(self._forget)

    def __call__(self, value: W) -> T:
        found = next((pair for pair in self._kept if pair[0] == value), None)
        found = found or (value, self._work(value))
        # Replaced whole, since another thread may be reading it.
        self._kept = [found, *(pair for pair in self._kept if pair is not found)][: self._size]
        return found[1]

    def _forget(self) -> None:
        self._kept = []


class Answers(Generic[W]):
    """All that some work learnt of its world. Its result holds wherever these do."""

    def __init__(self) -> None:
        self.given: list[tuple[Callable[[W], object], object]] = []

    def hold_in(self, world: W) -> bool:
        return all(question(world) == answer for question, answer in self.given)


class Witness(Generic[W]):
    """Stands between some work and its world, and notes the `answers`."""

    def __init__(self, world: W) -> None:
        self._world = world
        self.answers: Answers[W] = Answers()

    def ask(self, question: Callable[[W], T]) -> T:
        """The question is kept and asked again, so it must close over nothing that changes."""
        answer = question(self._world)
        self.answers.given.append((question, answer))
        return answer
