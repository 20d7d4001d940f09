"""A match with its seats: who may act and when, and what each is sent."""

import math
import secrets
from copy import copy
from dataclasses import replace
from time import time as now
from typing import Any

from turnwright.forest.rules.commands import Choose, Command
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.shapes.primer import primer_of
from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.errors import BadToken, StaleVersion
from turnwright.play.forest import jobs
from turnwright.play.forest.errors import HostOnly, MatchNotBegun, MatchNotOver
from turnwright.play.forest.outlook import Outlook, witnessed_events
from turnwright.play.forest.seats import INVITING_SECONDS, Pulse, Seat
from turnwright.play.forest.views import Invitation, SeatView, WaitingRoom
from turnwright.store import Checkpoint, Journal, State
from turnwright.store.forest import Sitting
from turnwright.store.layout import joined
from turnwright.store.match_layout import match_checkpoint, resume_match

# More than a standard match takes. Past it, as when the last person dies in a vast forest, the
# rest is a job.
BOT_COMMANDS_HERE = 1500


class Table:
    """Made by `start` or `restore`. The first seat is the host's."""

    def __init__(
        self,
        data: dict[str, Any],
        sitting: Sitting,
        seats: list[Seat],
        turn_seconds: int | None,
        present: list[int] | None,
    ) -> None:
        self.sitting = sitting
        self.seats = seats
        self.source_data = data
        self._turn_seconds = turn_seconds
        self._present = present  # who is in the waiting room, or None once play has begun
        self._legend = vars(legend_of(sitting.match.world.ruleset))
        self._primer = primer_of(sitting.match.world.ruleset)
        self._looks: dict[int, Outlook] = {}  # by seat, until the next change
        self._unsaved = False
        self._from_jobs: list[Journal] = []  # unsaved, though the resumed sitting counts it saved

    @classmethod
    def start(
        cls,
        data: dict[str, Any],
        ruleset: Ruleset,
        seed: int,
        players: int,
        turn_seconds: int | None = None,
        waiting_room: bool = False,
    ) -> "Table":
        seats = [Seat(character=who) for who in range(players)]
        sitting = Sitting.start(ruleset, seed, players)
        table = cls(data, sitting, seats, turn_seconds, [0] if waiting_room else None)
        table._moved_on(extra_seconds=INVITING_SECONDS if players > 1 else 0)
        return table

    @classmethod
    def restore(cls, data: dict[str, Any], state: State, journal: Journal) -> "Table":
        sitting = resume_match(data, state, journal)
        seats = [Seat.model_validate(seat) for seat in state["seats"]]
        return cls(data, sitting, seats, state["turn_seconds"], state.get("waiting_room"))

    def checkpoint(self) -> Checkpoint | None:
        if not self._unsaved:
            return None
        self._unsaved = False
        checkpoint = self._checkpoint_of(self.sitting)
        earlier, self._from_jobs = self._from_jobs, []
        return replace(checkpoint, appended=joined(*earlier, checkpoint.appended))

    def invitations(self) -> list[Invitation]:
        names = self.sitting.match.notices.names
        return [Invitation(name=names[s.character], token=s.token) for s in self.seats[1:]]

    def seat_of(self, token: str) -> Seat:
        for seat in self.seats:
            if secrets.compare_digest(seat.token.encode(), token.encode()):
                return seat
        raise BadToken

    def admit(self, seat: Seat) -> None:
        """Once play has begun, nobody is told who comes and goes."""
        if self._present is not None and seat.character not in self._present:
            self._present = sorted([*self._present, seat.character])
            self._moved_on()

    def begin(self, seat: Seat) -> None:
        """Closes the waiting room, if it is open, and starts the clocks."""
        if seat is not self.seats[0]:
            raise HostOnly
        if self._present is not None:
            self._present = None
            self._moved_on()

    def play(
        self, seat: Seat, version: int, command: Command, elsewhere: Elsewhere = right_here
    ) -> None:
        """Carries out the command, then the bots' until a player is needed."""
        if self._present is not None:
            raise MatchNotBegun
        if version != seat.version:
            raise StaleVersion
        self.sitting.play(seat.character, command, BOT_COMMANDS_HERE)
        self._let_bots_finish(elsewhere)
        # Someone who is back gets a full turn, in place of the short one of the absent.
        if isinstance(command, Choose) or seat.missed:
            seat.stop_clock()
        seat.version += 1
        seat.missed, seat.missed_from = 0, None
        self._moved_on()

    def keep_time(self, elsewhere: Elsewhere = right_here) -> None:
        """Has a bot stand in for each seat whose time is up."""
        late = [s for s in self.seats if s.deadline is not None and s.deadline <= now()]
        for seat in late:
            if seat.missed_from is None:
                seat.missed_from = len(self.sitting.match.world.knowledge[seat.character].events)
            self.sitting.stand_in(seat.character, BOT_COMMANDS_HERE)
            self._let_bots_finish(elsewhere)
            seat.stop_clock()
            seat.version += 1
            seat.missed += 1
        if late:
            self._moved_on()

    def finished(self) -> tuple[dict[str, Any], State, Journal]:
        if not self.sitting.match.over:
            raise MatchNotOver
        return self.whole()

    def whole(self) -> tuple[dict[str, Any], State, Journal]:
        """The match with every secret, as a job takes it."""
        # A copy, so that what is yet to be saved stays so.
        twin = copy(self.sitting)
        twin.mark_as_unsaved()
        whole = self._checkpoint_of(twin)
        return self.source_data, whole.state, whole.appended

    def pulse(self) -> Pulse:
        deadlines = [seat.deadline for seat in self.seats if seat.deadline is not None]
        tags = {seat.token: self._look(seat).tag for seat in self.seats}
        return Pulse(tags, min(deadlines, default=math.inf))

    def view(self, seat: Seat, since: int) -> SeatView:
        match, look = self.sitting.match, self._look(seat)
        left = None if seat.deadline is None else max(0, round(seat.deadline - now(), 1))
        return SeatView.model_validate(
            {
                **look.fields,
                "tag": look.tag,
                "players": len(self.seats),
                "seconds_left": left,
                "ruleset": match.world.ruleset.id,
                **self._legend,
                "primer": self._primer,
                "events": witnessed_events(match, seat, since),
            }
        )

    def _let_bots_finish(self, elsewhere: Elsewhere) -> None:
        if not self.sitting.bots_due():
            return
        # If the job fails, this has the half-played table dropped.
        self._unsaved = True
        data, state, journal = self.whole()
        played, news = elsewhere(jobs.play_bots, data, state, journal)
        self._from_jobs += [self.sitting.checkpoint()[1], news]
        self.sitting = resume_match(data, {**state, "sitting": played}, joined(journal, news))

    def _checkpoint_of(self, sitting: Sitting) -> Checkpoint:
        seats = [seat.model_dump() for seat in self.seats]
        checkpoint = match_checkpoint(sitting, seats, self._turn_seconds)
        if self._present is not None:
            checkpoint.state["waiting_room"] = self._present
        return checkpoint

    def _look(self, seat: Seat) -> Outlook:
        if seat.character not in self._looks:
            self._looks[seat.character] = Outlook(self.sitting.match, seat, self._waiting_room())
        return self._looks[seat.character]

    def _waiting_room(self) -> WaitingRoom | None:
        if self._present is None:
            return None
        name = self.sitting.match.world.ruleset.name
        return WaitingRoom(name=name, turn_seconds=self._turn_seconds, joined=self._present)

    def _moved_on(self, extra_seconds: int = 0) -> None:
        self._unsaved = True
        self._looks.clear()
        if self._turn_seconds is None or self._present is not None:
            return
        match = self.sitting.match
        waited_for, fighting = match.waiting_for(), match.session.encounter is not None
        for seat in self.seats:
            turns = match.world.knowledge[seat.character].turns
            timed = (turns, fighting) if seat.character in waited_for else None
            seat.run_clock(timed, self._turn_seconds + extra_seconds, now())
