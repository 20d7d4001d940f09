"""A match with its seats: who may act, and the one place where its state leaves the server."""

import secrets
from dataclasses import dataclass, field

from turnwright.core.text import Text
from turnwright.forest.bots.driver import play_one, seat_npcs
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.text.journal import journal_line
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_legend import legend_of
from turnwright.records.forest_recorder import ForestRecorder
from turnwright.records.forest_sight import sight_of
from turnwright.server.errors import ApiError
from turnwright.server.forest.views import SeatView, WitnessedEvent


class BadToken(ApiError):
    status = 401
    template = Text(
        "Send this seat's token as `Authorization: Bearer TOKEN`.",
        "请用 `Authorization: Bearer TOKEN` 提供这个座位的令牌。",
    )


class StaleVersion(ApiError):
    status = 409
    template = Text(
        "The match has moved on, so that command was not carried out. Look again and choose anew.",
        "对局已经有了变化，这条指令没有执行。请按最新的局面重新选择。",
    )


class MatchNotOver(ApiError):
    status = 409
    template = Text("A match can be watched once it is over.", "对局结束后才能观看回放。")


@dataclass
class Seat:
    character: int
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    # Only its own commands count: a count of everyone's would tell what the others are up to.
    version: int = 0


class Table:
    def __init__(self, ruleset: Ruleset, seed: int) -> None:
        self.seats = [Seat(character=0)]
        self._match = start_match(ruleset, seed, players=len(self.seats))
        self._bots = seat_npcs(self._match, seed)
        self._recorder = ForestRecorder(self._match, seed)
        self._play_bots()

    def seat_of(self, token: str) -> Seat:
        for seat in self.seats:
            if secrets.compare_digest(seat.token.encode(), token.encode()):
                return seat
        raise BadToken

    def play(self, seat: Seat, version: int, command: Command) -> None:
        """Carries out the command, then the bots' until a player is needed."""
        if version != seat.version:
            raise StaleVersion
        self._match.apply(seat.character, command)
        seat.version += 1
        self._recorder.capture()
        self._play_bots()

    def _play_bots(self) -> None:
        while play_one(self._match, self._bots):
            self._recorder.capture()

    def record(self) -> ForestRecord:
        if not self._match.over:
            raise MatchNotOver
        return self._recorder.record()

    def view(self, seat: Seat, since: int) -> SeatView:
        view = self._match.view(seat.character)
        events = [
            WitnessedEvent(number=number, text=journal_line(event, view), data=event.as_data())
            for number, event in enumerate(view.known.events[since:], since)
        ]
        return SeatView.model_validate(
            {
                **sight_of(view),
                "version": seat.version,
                "ruleset": view.ruleset.id,
                **dict(legend_of(view.ruleset)),
                "events": events,
            }
        )
