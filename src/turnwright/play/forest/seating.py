"""A match's seats together: who has come, and whose clock runs."""

import math
import secrets
from dataclasses import dataclass

from turnwright.forest.rules.match import Match
from turnwright.play.errors import BadToken
from turnwright.play.forest.errors import HostOnly
from turnwright.play.forest.seats import Seat
from turnwright.play.forest.views import Invitation, WaitingRoom
from turnwright.store import Checkpoint, State
from turnwright.store.forest import Sitting
from turnwright.store.match_layout import match_checkpoint


@dataclass
class Seating:
    """The first seat is the host's."""

    seats: list[Seat]
    turn_seconds: int | None
    present: list[int] | None  # who is in the waiting room, or None once play has begun

    @classmethod
    def restore(cls, state: State) -> "Seating":
        seats = [Seat.model_validate(seat) for seat in state["seats"]]
        return cls(seats, state["turn_seconds"], state.get("waiting_room"))

    def checkpoint_with(self, sitting: Sitting) -> Checkpoint:
        seats = [seat.model_dump() for seat in self.seats]
        checkpoint = match_checkpoint(sitting, seats, self.turn_seconds)
        if self.present is not None:
            checkpoint.state["waiting_room"] = self.present
        return checkpoint

    def seat_of(self, token: str) -> Seat:
        for seat in self.seats:
            if secrets.compare_digest(seat.token.encode(), token.encode()):
                return seat
        raise BadToken

    def invitations(self, match: Match) -> list[Invitation]:
        names = match.notices.names
        return [Invitation(name=names[s.character], token=s.token) for s in self.seats[1:]]

    def admit(self, seat: Seat) -> bool:
        """Tells whether that is news. Once play has begun, nobody is told who comes and goes."""
        if self.present is None or seat.character in self.present:
            return False
        self.present = sorted([*self.present, seat.character])
        return True

    def begin(self, seat: Seat) -> bool:
        """Closes the waiting room, and tells whether it was open."""
        if seat is not self.seats[0]:
            raise HostOnly
        was_open, self.present = self.present is not None, None
        return was_open

    def waiting_room(self, match: Match) -> WaitingRoom | None:
        if self.present is None:
            return None
        name = match.world.ruleset.name
        return WaitingRoom(name=name, turn_seconds=self.turn_seconds, joined=self.present)

    def run_clocks(self, match: Match, now: float, extra_seconds: int) -> None:
        if self.turn_seconds is None or self.present is not None:
            return
        waited_for, fighting = match.waiting_for(), match.session.encounter is not None
        for seat in self.seats:
            turns = match.world.knowledge[seat.character].turns
            timed = (turns, fighting) if seat.character in waited_for else None
            seat.run_clock(timed, self.turn_seconds + extra_seconds, now)

    def next_deadline(self) -> float:
        return min((s.deadline for s in self.seats if s.deadline is not None), default=math.inf)

    def late(self, now: float) -> list[Seat]:
        return [seat for seat in self.seats if seat.deadline is not None and seat.deadline <= now]
