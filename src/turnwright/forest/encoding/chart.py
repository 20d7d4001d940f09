"""The known map, as flags for each room."""

from __future__ import annotations

from typing import Final

from turnwright.forest.encoding.numbering import BEARINGS, numbered, side_of
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.map import Door
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.sight import is_legible
from turnwright.forest.rules.view import View

# A room is a row of flags, gathered as the bits of one number. These are their places.
_KNOWN: Final = 0
_VISITED: Final = 1
_SEARCHED: Final = 2
_BARE: Final = 3
_EXIT: Final = 4
_LOCKED: Final = 8
_ME: Final = 12
_LIT: Final = 13
_SOMEONE: Final = 14
_TRAP: Final = 15
_DOOMED: Final = 16
_CLOSING: Final = 17
_CLOSED: Final = 18
_PLACE: Final = 19
_GOAL: Final = 20
_DROP: Final = 21
_CLUES: Final = {"tracks": 22, "blood": 23, "searched": 24, "corpse": 25}
_TRAIL: Final = 26
KIND: Final = 30


class Terrain:
    """The flags of exits, doors and kinds. They seldom change, and comparing is quicker."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._places = numbered(list(ruleset.rooms), KIND)
        self._exits: dict[int, tuple[int, ...]] = {}
        self._doors: dict[int, tuple[Door, ...]] = {}
        self._kinds: dict[int, str] = {}
        self._rooms: list[int] = []

    def flags(self, known: Knowledge) -> list[int]:
        if known.exits != self._exits or known.doors != self._doors or known.kinds != self._kinds:
            self._draw(known)
        return self._rooms.copy()

    def _draw(self, known: Knowledge) -> None:
        self._exits, self._doors = known.exits.copy(), known.doors.copy()
        self._kinds = known.kinds.copy()
        rooms, width = [0] * known.grid.size, known.grid.width
        for room, exits in known.exits.items():
            flags = 1 << _KNOWN
            for to in exits:
                flags |= 1 << (_EXIT + side_of(room, to, width))
            rooms[room] = flags
        for room, kind in known.kinds.items():
            if kind:
                rooms[room] |= 1 << self._places[kind]
        for room, doors in known.doors.items():
            for door in doors:
                if door.locked:
                    rooms[room] |= 1 << (_LOCKED + side_of(room, door.beyond(room), width))
        self._rooms = rooms


def chart(terrain: Terrain, view: View) -> list[int]:
    """Each room's flags."""
    known = view.known
    rooms = terrain.flags(known)
    for room in known.visited:
        rooms[room] |= 1 << _VISITED
    for room in known.searched:
        rooms[room] |= 1 << _SEARCHED | (1 << _BARE if room in known.bare else 0)
    for room in known.traps:
        rooms[room] |= 1 << _TRAP
    for room in known.lit:
        rooms[room] |= 1 << _LIT
    for sighting in view.sightings:
        rooms[sighting.room] |= 1 << _SOMEONE
    rooms[view.room] |= 1 << _ME | (1 << _SOMEONE if view.others else 0)
    _chart_clues(rooms, view)
    _chart_announcements(rooms, view)
    return rooms


def _chart_clues(rooms: list[int], view: View) -> None:
    sight = view.ruleset.sight
    if sight is None:
        return
    for room, clues in view.known.clues.items():
        for clue in clues:
            if is_legible(sight, clue, view.notices.round, view.me.stats.reading):
                rooms[room] |= 1 << _CLUES[clue.kind]
                if clue.toward:
                    rooms[room] |= 1 << (_TRAIL + BEARINGS[clue.toward])


def _chart_announcements(rooms: list[int], view: View) -> None:
    bulletin = view.bulletin
    for room, closes in bulletin.doomed.items():
        rooms[room] |= 1 << _DOOMED | (1 << _CLOSING if closes <= view.notices.round + 1 else 0)
    for room in bulletin.closed:
        rooms[room] |= 1 << _CLOSED
    for room in bulletin.places.values():
        rooms[room] |= 1 << _PLACE
    for room in bulletin.drops.values():
        rooms[room] |= 1 << _DROP
    if view.goal is not None and view.goal.at:
        rooms[bulletin.places[view.goal.at]] |= 1 << _GOAL
