"""Makes a command's arguments plain, so that both cores take and refuse the same ones."""

import operator
from collections.abc import Sequence
from typing import Any

from turnwright.core.errors import NotAFlag, NotAPosition, NotWhole
from turnwright.core.grid import Position


def as_whole(name: str, given: Any) -> int:
    """Anything with `__index__` will do, such as NumPy's integers."""
    try:
        return operator.index(given)
    except TypeError:
        raise NotWhole(name=name, kind=type(given).__name__) from None


def as_position(name: str, given: Any) -> Position:
    """From a tuple, a list or an array."""
    if type(given) is tuple or is_listing(given):
        try:
            x, y = given
            return operator.index(x), operator.index(y)
        except (TypeError, ValueError):
            pass
    raise NotAPosition(name=name)


def as_flag(name: str, given: Any) -> bool:
    """NumPy's `bool` is no subclass of Python's, and an array of numbers holds 0 or 1 instead."""
    plain: object = given.item() if getattr(given, "shape", None) == () else given
    if isinstance(plain, int) and plain in (0, 1):
        return plain == 1
    raise NotAFlag(name=name)


def is_listing(given: object) -> bool:
    """A string is a sequence too, but of letters."""
    if isinstance(given, (str, bytes)):
        return False
    return isinstance(given, Sequence) or bool(getattr(given, "shape", ()))
