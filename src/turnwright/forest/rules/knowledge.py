"""What one character has learned, and what everyone is told. Neither holds a secret."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.forest.rules.map import Door, Grid, among


class Clue(NamedTuple):
    """A sign in a room: `tracks`, `blood`, `corpse` or `searched`."""

    kind: str
    made: int  # the round
    toward: str  # the direction in which a trail leaves, or empty
    who: int  # whose corpse it is; -1 for the other kinds


class Tiding(NamedTuple):
    """What an effect told of a room: `people`, `loot` or an `alert`."""

    kind: str
    room: int
    made: int  # the round


class Knowledge:
    """Rooms are remembered as last seen, so a far door or trap may have changed since."""

    def __init__(self, grid: Grid) -> None:
        self.grid = Grid(grid.width, grid.height)  # its own, since a bot holds this memory
        self.exits: dict[int, tuple[int, ...]] = {}  # of each room entered or lit
        self.kinds: dict[int, str] = {}
        self.doors: dict[int, tuple[Door, ...]] = {}
        self.bars: dict[int, tuple[int, ...]] = {}  # by room, those barred from it
        self.tidings: tuple[Tiding, ...] = ()  # the latest of each kind
        self.visited: set[int] = set()
        self.unvisited: set[int] = set()  # rooms seen, if only through an exit, and never entered
        self.searched: set[int] = set()  # rooms explored, with nothing seen to fall there since
        self.bare: set[int] = set()  # those of them seen to have no card left to give
        self.traps: dict[int, str] = {}
        self.clues: dict[int, list[Clue]] = {}
        self.lit: list[int] = []  # the other rooms that its light reaches now, or that it sees lit
        self.needle = ""  # the compass's bearing, or empty without one
        self.needle_seeks = ""  # the id of the item or place that it points to
        self.turns = 0  # its own
        self.events: list[Event] = []  # an event's place here is its number for this seat

    def see(self, room: int, exits: tuple[int, ...]) -> None:
        self.exits[room] = exits
        for beyond in exits:
            if beyond not in self.visited:
                self.unvisited.add(beyond)

    def note(self, kind: str, rooms: list[int], now: int) -> None:
        kept = [
            old
            for old in self.tidings
            if old.kind != kind or (old.made == now and old.room not in rooms)
        ]
        self.tidings = tuple(kept + [Tiding(kind, room, now) for room in rooms])

    def learn_unsealed(self, door: Door, closed: frozenset[int]) -> None:
        for room, beyond in [(door.a, door.b), (door.b, door.a)]:
            if room in self.doors:
                self.doors[room] = tuple([door if d.joins(door) else d for d in self.doors[room]])
                if door.lets_out(room) and beyond not in closed and beyond not in self.exits[room]:
                    self.see(room, tuple(sorted([*self.exits[room], beyond])))


def learn_closed(everyone: list[Knowledge], room: int, adjacent: list[int]) -> None:
    for known in everyone:
        known.unvisited.discard(room)
        if known.traps and room in known.traps:
            del known.traps[room]
    for beside in adjacent:
        # Most remember the very same exits, so what is left of them is worked out once.
        old: tuple[int, ...] = ()
        left = old
        for known in everyone:
            exits = known.exits.get(beside, ())
            if exits and exits is not old:
                old = exits
                left = tuple([to for to in old if to != room]) if among(room, old) else old
            if exits and exits is not left:
                known.exits[beside] = left


@mypyc_attr(acyclic=True, free_list_len=1)
class Bulletin:
    """What has been announced about the forest itself."""

    def __init__(self, like: "Bulletin | None" = None) -> None:
        self.places: dict[str, int] = like.places.copy() if like else {}  # the story's landmarks
        # By room, the round at whose start it closes.
        self.doomed: dict[int, int] = like.doomed.copy() if like else {}
        # By the countdown. Frozen, so that a view need not copy what grows with the map.
        self.closed: frozenset[int] = like.closed if like else frozenset()
        # By timed event, the room in which its supplies fall.
        self.drops: dict[str, int] = like.drops.copy() if like else {}
        self.opened: list[str] = like.opened.copy() if like else []  # seals
        # By goal, the fewest turns that anyone has left to hold.
        self.vigils: dict[str, int] = like.vigils.copy() if like else {}

    def fork(self) -> "Bulletin":
        return Bulletin(self)


@mypyc_attr(acyclic=True)
class Notices:
    """What a match tells everyone about its course. It is replaced, never changed."""

    def __init__(
        self,
        names: tuple[Text, ...] = (),
        alive: tuple[int, ...] = (),
        round: int = 0,
        outcome: str | None = None,
        winner: int | None = None,
        ending: str | None = None,
        wanderers: tuple[int, ...] = (),
    ) -> None:
        self.names: Final = names  # by character id
        self.alive: Final = alive
        self.round: Final = round
        self.outcome: Final = outcome
        self.winner: Final = winner
        self.ending: Final = ending  # the story's, if that is how it ended
        self.wanderers: Final = wanderers

    def fork(self) -> "Notices":
        outcome, winner, ending = self.outcome, self.winner, self.ending
        return Notices(self.names, self.alive, self.round, outcome, winner, ending, self.wanderers)
