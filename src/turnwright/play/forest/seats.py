"""A person's place at a match, and the clock that runs while the match waits for them."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from turnwright.store.layout import new_token

# With no waiting room, the host has links to hand out during the first turn.
INVITING_SECONDS = 300
# Someone who has missed this many turns in a row has left, and the others should not wait in full.
MISSES_WHEN_AWAY = 2
AWAY_SECONDS = 10


class Seat(BaseModel):
    character: int
    token: str = Field(default_factory=new_token)
    # Only its own commands count: a count of everyone's would tell what the others are up to.
    version: int = 0
    missed: int = 0
    missed_from: int | None = None  # how many events it knew before the first of those misses
    deadline: float | None = None  # by the wall clock, which a restart does not set back
    timed: tuple[int, bool] | None = None  # which of its turns, and whether a choice in a fight

    def run_clock(self, timed: tuple[int, bool] | None, seconds: int, now: float) -> None:
        """Starts the clock afresh when `timed` is something new, and stops it on None."""
        if timed == self.timed:
            return
        if self.missed >= MISSES_WHEN_AWAY:
            seconds = min(seconds, AWAY_SECONDS)
        self.timed, self.deadline = timed, None if timed is None else now + seconds

    def stop_clock(self) -> None:
        self.timed = self.deadline = None


@dataclass(frozen=True)
class Pulse:
    """How a table stands. No seat is ever sent it."""

    tags: dict[str, str]  # of each seat's view, by token
    deadline: float  # the next moment at which a bot stands in, or infinity
