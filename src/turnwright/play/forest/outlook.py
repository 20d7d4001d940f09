"""The one place where a match's state is given out."""

import hashlib
from typing import Any

from pydantic_core import to_json

from turnwright.forest.rules.match import Match
from turnwright.forest.text.journal import journal_line
from turnwright.play.forest.seats import Seat
from turnwright.play.forest.views import WaitingRoom, WitnessedEvent
from turnwright.records.forest_sight import sight_of


class Outlook:
    """What one seat sees until the table next changes, with a tag made of nothing else."""

    def __init__(self, match: Match, seat: Seat, room: WaitingRoom | None) -> None:
        view = match.view(seat.character)
        self.fields: dict[str, Any] = {
            **sight_of(view),
            "version": seat.version,
            "missed": seat.missed,
            "missed_from": seat.missed_from,
            "waiting_room": room,
        }
        if room is not None:
            self.fields["legal"] = []
        known = to_json([self.fields, len(view.known.events)])
        self.tag = hashlib.blake2b(known, digest_size=8).hexdigest()


def witnessed_events(match: Match, seat: Seat, since: int) -> list[WitnessedEvent]:
    view = match.view(seat.character)
    return [
        WitnessedEvent(number=number, text=journal_line(event, view), data=event.as_data())
        for number, event in enumerate(view.known.events[since:], since)
    ]
