"""Times users' bots, in a process that exists to be ended when one overruns.

Nothing gentler stops a bot that catches every exception or is deep in a library. `faulthandler`
keeps the time, as its thread needs no turn from the interpreter, on any system.
"""

import faulthandler
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import BinaryIO, Final, NamedTuple

from turnwright.core.text import Text
from turnwright.lab.seating.ends import BotFault

ASKING: Final = b"asking "
TIME_UP: Final = b"Timeout ("  # as `faulthandler` writes it

_TOO_SLOW = Text(
    "It gave no command within the limit of {seconds:g} s.", "未在 {seconds:g} 秒的时限内给出指令。"
)


class Move(NamedTuple):
    """`number` counts the commands that this seat has been asked for in the game."""

    seat: int
    number: int
    round: int


@dataclass
class Clock:
    """It runs only when it has a `line` to the process that watches this one."""

    line: BinaryIO | None = None
    seconds: float = 0.0
    # Where each seat's bot overran, when this game was tried before.
    overran: dict[int, Move] = field(default_factory=dict)

    def known_fault(self, move: Move) -> BotFault | None:
        late = self.overran.get(move.seat)
        return too_slow(move, self.seconds) if late and move.number >= late.number else None

    @contextmanager
    def timing(self, seconds: float, move: Move | None = None) -> Iterator[None]:
        """With no `move`, a file is being loaded."""
        if self.line is None:
            yield
            return
        self.line.write(ASKING + " ".join(map(str, move or ())).encode() + b"\n")
        self.line.flush()
        faulthandler.dump_traceback_later(seconds, exit=True, file=self.line)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


clock: Final = Clock()


def too_slow(move: Move, seconds: float) -> BotFault:
    return BotFault(move.seat, move.round, "timeout", _TOO_SLOW.fill(seconds=seconds))
