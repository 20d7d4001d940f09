"""The caps that keep every battle finite, and every number the same on both cores."""

from typing import Final

MAX_ROUNDS: Final = 30
MAX_VALUE: Final = 1_000_000
MAX_ACTIONS: Final = 1000  # in a piece's queue at the start of a round
MAX_EXTRA_ACTIONS: Final = 10  # granted to or stolen by one piece in a round
MAX_REACTIONS: Final = 100  # in one chain
MAX_REPEATS: Final = 100  # of one step
MAX_ENTRIES: Final = 64  # in one list
MAX_PIECES: Final = 100  # in one battle, the dead and the summoned included


def capped(value: int) -> int:
    return 0 if value < 0 else MAX_VALUE if value > MAX_VALUE else value


def percent_of(value: int, percent: int, whole: int = 100) -> int:
    """The one rounding: to the nearest whole number, and a half goes up."""
    return (2 * value * percent + whole) // (2 * whole)
