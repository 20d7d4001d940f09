"""A match with its seats: who may act and when, and what each is sent."""

from copy import copy
from dataclasses import replace
from time import time as now
from typing import Any

from turnwright.forest.rules.commands import Choose, Command
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.errors import StaleVersion
from turnwright.play.forest import jobs
from turnwright.play.forest.errors import MatchNotBegun, MatchNotOver
from turnwright.play.forest.outlook import Outlook, witnessed_events
from turnwright.play.forest.seating import Seating
from turnwright.play.forest.seats import INVITING_SECONDS, Pulse, Seat
from turnwright.play.forest.shown_legend import ShownLegend
from turnwright.play.forest.views import Invitation, SeatView
from turnwright.play.parts import Held
from turnwright.store import Checkpoint, Journal, State
from turnwright.store.forest import Sitting
from turnwright.store.layout import joined
from turnwright.store.match_layout import resume_match

# More than a standard match takes. Past it, as when the last person dies in a vast forest, the
# rest is a job.
BOT_COMMANDS_HERE = 1500


class Table:
    """Made by `start` or `restore`."""

    def __init__(self, data: dict[str, Any], sitting: Sitting, seating: Seating) -> None:
        self.sitting = sitting
        self.source_data = data
        self._seating = seating
        self._legend = ShownLegend(sitting.match.world.ruleset)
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
        seating = Seating(seats, turn_seconds, [0] if waiting_room else None)
        table = cls(data, Sitting.start(ruleset, seed, players), seating)
        table._moved_on(extra_seconds=INVITING_SECONDS if players > 1 else 0)
        return table

    @classmethod
    def restore(cls, data: dict[str, Any], state: State, journal: Journal) -> "Table":
        return cls(data, resume_match(data, state, journal), Seating.restore(state))

    @property
    def seats(self) -> list[Seat]:
        return self._seating.seats

    def checkpoint(self) -> Checkpoint | None:
        if not self._unsaved:
            return None
        self._unsaved = False
        checkpoint = self._seating.checkpoint_with(self.sitting)
        earlier, self._from_jobs = self._from_jobs, []
        return replace(checkpoint, appended=joined(*earlier, checkpoint.appended))

    def invitations(self) -> list[Invitation]:
        return self._seating.invitations(self.sitting.match)

    def seat_of(self, token: str) -> Seat:
        return self._seating.seat_of(token)

    def admit(self, seat: Seat) -> None:
        if self._seating.admit(seat):
            self._moved_on()

    def begin(self, seat: Seat) -> None:
        if self._seating.begin(seat):
            self._moved_on()

    def play(
        self, seat: Seat, version: int, command: Command, elsewhere: Elsewhere = right_here
    ) -> None:
        """Carries out the command, then the bots' until a player is needed."""
        if self._seating.present is not None:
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
        late = self._seating.late(now())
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
        whole = self._seating.checkpoint_with(twin)
        return self.source_data, whole.state, whole.appended

    def pulse(self) -> Pulse:
        tags = {seat.token: self._look(seat).tag for seat in self.seats}
        return Pulse(tags, self._seating.next_deadline())

    def view(self, seat: Seat, since: int, held: Held = None) -> bytes:
        """A `SeatView`, as JSON."""
        match, look = self.sitting.match, self._look(seat)
        left = None if seat.deadline is None else max(0, round(seat.deadline - now(), 1))
        view = SeatView.model_validate(
            {
                **look.fields,
                "tag": look.tag,
                "players": len(self.seats),
                "seconds_left": left,
                "ruleset": match.world.ruleset.id,
                **self._legend.fields,
                "events": witnessed_events(match, seat, since),
            }
        )
        return self._legend.encode(view, held)

    def _let_bots_finish(self, elsewhere: Elsewhere) -> None:
        if not self.sitting.bots_due():
            return
        # If the job fails, this has the half-played table dropped.
        self._unsaved = True
        data, state, journal = self.whole()
        played, news = elsewhere(jobs.play_bots, data, state, journal)
        self._from_jobs += [self.sitting.checkpoint()[1], news]
        self.sitting = resume_match(data, {**state, "sitting": played}, joined(journal, news))

    def _look(self, seat: Seat) -> Outlook:
        match = self.sitting.match
        if seat.character not in self._looks:
            self._looks[seat.character] = Outlook(match, seat, self._seating.waiting_room(match))
        return self._looks[seat.character]

    def _moved_on(self, extra_seconds: int = 0) -> None:
        self._unsaved = True
        self._looks.clear()
        self._seating.run_clocks(self.sitting.match, now(), extra_seconds)
