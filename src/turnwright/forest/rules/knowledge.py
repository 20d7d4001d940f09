"""What one character has learned. It grows as things are witnessed, and holds no secret."""

from dataclasses import dataclass

from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.forest.rules.map import Grid


class Knowledge:
    def __init__(self, grid: Grid) -> None:
        self.grid = Grid(grid.width, grid.height)  # a copy, since a bot can reach it
        self.exits: dict[int, tuple[int, ...]] = {}  # of each room visited, as last seen
        self.unvisited: set[int] = set()  # rooms seen through an exit, and never entered
        self.searched: set[int] = set()  # rooms emptied, with nothing seen to fall there since
        self.turns = 0  # its own
        self.events: list[Event] = []  # an event's place here is its number for this seat

    def visit(self, room: int, exits: tuple[int, ...]) -> None:
        if self.exits.get(room) is exits:
            return
        self.exits[room] = exits
        self.unvisited.discard(room)
        for beyond in exits:
            if beyond not in self.exits:
                self.unvisited.add(beyond)


@dataclass(frozen=True)
class Notices:
    """What a match tells everyone."""

    names: tuple[Text, ...] = ()  # by character id
    alive: tuple[int, ...] = ()
    round: int = 0
    outcome: str | None = None
    winner: int | None = None
