"""How one game of a batch ended, and what its bots did wrong."""

from typing import Final, Literal, NamedTuple

from turnwright.core.text import Text

FORFEIT: Final = "forfeit"


class BotFault(NamedTuple):
    seat: int
    round: int  # or the day, in a run
    kind: Literal["raised", "illegal", "stalled", "timeout"]
    message: Text


class End(NamedTuple):
    outcome: str
    actions: int
    rounds: int
    winner: int | None
    fingerprint: str
    bots: tuple[str, ...] = ()  # by seat
    faults: tuple[BotFault, ...] = ()
    stopped: tuple[str, ...] = ()  # the busiest recipe of each battle that used up its budget
    team: str | None = None  # a run's last, as a code; empty if it has none
