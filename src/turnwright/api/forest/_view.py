"""What a seat is shown, and the bots that play from it."""

from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import TypeAdapter

from turnwright.api._events import Event, told
from turnwright.forest.rules import view as rules
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.shapes.sight import Sight
from turnwright.forest.text.journal import journal_line
from turnwright.records.forest_sight import sight_of

_SIGHT = TypeAdapter(Sight)


@dataclass(frozen=True, kw_only=True)
class View(Sight):
    """What one character knows. It is a copy: nothing in it leads to the match, or changes it."""

    legal: list[Command]
    """Empty while the seat has nothing to decide."""
    events: list[Event]
    """All that the character has witnessed, the oldest first."""


class Bot(Protocol):
    """Any class with this method. `turnwright simulate --bot` makes one for each match."""

    def propose(self, view: View) -> Command:
        """Called whenever the seat has something to decide."""


class Viewer:
    """Makes one seat's views. Each event is put into words only once."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._fixed: dict[str, Any] = {"ruleset": ruleset.id, **vars(legend_of(ruleset))}
        self._events: list[Event] = []

    def events(self, seen: rules.View) -> list[Event]:
        news = seen.known.events[len(self._events) :]
        self._events += [told(event, journal_line(event, seen)) for event in news]
        return self._events.copy()

    def view(self, seen: rules.View) -> View:
        # Validating builds the nested classes, and copies each list and dict on the way.
        sight = _SIGHT.validate_python({**sight_of(seen), **self._fixed})
        return View(**vars(sight), legal=legal_commands(seen), events=self.events(seen))

    def fork(self) -> "Viewer":
        twin = object.__new__(Viewer)
        twin._fixed, twin._events = self._fixed, self._events.copy()
        return twin
