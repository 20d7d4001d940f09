"""Finds the few rooms that a command changed, so that a frame need not draw the whole map.

A look leaves out `closed` while it is as it was. Its `rooms` is the whole list, or a mapping from
an index to each entry that may have changed.
"""

from copy import copy
from typing import Any

from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.view import View
from turnwright.records.forest_sight import sight_of
from turnwright.records.forest_world import open_rooms, room_to_data, world_to_data


class _Ledger:
    def __init__(self) -> None:
        self._last: dict[str, Any] = {}

    def changed(self, **tables: dict[int, Any] | set[int] | frozenset[int]) -> set[int]:
        """The rooms in which any table differs from the last one of its name."""
        rooms: set[int] = set()
        for name, now in tables.items():
            last = self._last.get(name) or type(now)()
            if now is last or now == last:
                continue
            if isinstance(now, dict) and isinstance(last, dict):
                rooms.update([room for room, held in now.items() if last.get(room) != held])
                rooms.update(last.keys() - now.keys())
            else:
                rooms.update(set(now).symmetric_difference(last))
            self._last[name] = copy(now)
        return rooms


class WorldChanges:
    def __init__(self) -> None:
        self._ledger = _Ledger()
        self._drawn: dict[int, dict[str, Any]] = {}
        self._index: dict[int, int] = {}

    def look(self, match: Match) -> dict[str, Any]:
        world, changed, drawn = match.world, self._ledger.changed, self._drawn
        traps = {room: trap.kind for room, trap in world.traps.items()}
        stale = changed(loot=set(world.loot), traps=traps, doors=world.map.doors)
        for passage in changed(bars=world.map.bars):
            stale.update(divmod(passage, world.grid.size))
        closed = changed(closed=world.bulletin.closed)
        stale.update(beside for room in closed for beside in world.grid.adjacent(room))
        is_relaid = bool(closed) or not drawn
        if is_relaid:
            self._index = {room: index for index, room in enumerate(open_rooms(world))}
            stale |= self._index.keys() - drawn.keys()
        stale = {room for room in stale if room in self._index}
        drawn.update({room: room_to_data(world, room) for room in stale})
        sight = world_to_data(match, with_map=False)
        if is_relaid:
            sight["rooms"] = [drawn[room] for room in self._index]
            sight["closed"] = [world.grid.position(room) for room in sorted(world.bulletin.closed)]
        else:
            sight["rooms"] = {self._index[room]: drawn[room] for room in sorted(stale)}
            del sight["closed"]
        return sight


class ViewChanges:
    """For one character."""

    def __init__(self) -> None:
        self._ledger = _Ledger()
        self._index: dict[int, int] = {}
        self._showing_clues: set[int] = set()
        self._round = self._reading = -1

    def look(self, view: View) -> dict[str, Any]:
        """Uses up the view."""
        known, is_first = view.known, not self._index
        stale = self._stale_rooms(view)
        if len(known.exits) > len(self._index):  # a room once seen keeps its index
            for room in list(known.exits)[len(self._index) :]:
                self._index[room] = len(self._index)
        rooms = sorted((room for room in stale if room in self._index), key=self._index.__getitem__)
        view.known = _cut_down(known, rooms)
        is_closed_anew = self._ledger.changed(closed=view.bulletin.closed) or is_first
        if not is_closed_anew:
            view.bulletin.closed = frozenset()
        sight = sight_of(view)
        drawn = dict(zip(rooms, sight["rooms"], strict=True))
        self._showing_clues -= stale
        self._showing_clues.update(room for room in rooms if drawn[room]["clues"])
        if not is_first:
            sight["rooms"] = {self._index[room]: drawn[room] for room in rooms}
        del sight["legal"]
        if not is_closed_anew:
            del sight["closed"]
        return sight

    def _stale_rooms(self, view: View) -> set[int]:
        known = view.known
        stale = self._ledger.changed(
            exits=known.exits,
            doors=known.doors,
            bars=known.bars,
            visited=known.visited,
            searched=known.searched,
            bare=known.bare,
            traps=known.traps,
            clues=known.clues,
        )
        # Clues age with each round, and a better reader makes out older ones.
        if view.me.stats.reading != self._reading:
            stale.update(known.clues)
        elif view.notices.round != self._round:
            stale |= self._showing_clues
        self._round, self._reading = view.notices.round, view.me.stats.reading
        return stale


def _cut_down(known: Knowledge, rooms: list[int]) -> Knowledge:
    """A view of it lists only these rooms."""
    part = Knowledge(known.grid)
    part.exits = {room: known.exits[room] for room in rooms}
    part.kinds, part.doors, part.traps = known.kinds, known.doors, known.traps
    part.visited, part.searched, part.bare = known.visited, known.searched, known.bare
    part.clues, part.lit = known.clues, known.lit
    part.bars, part.tidings = known.bars, known.tidings
    part.needle, part.needle_seeks = known.needle, known.needle_seeks
    return part
