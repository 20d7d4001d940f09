"""Finding a way through the rooms that a character knows.

A route comes last step first, ready to pop, and is empty if there is no way. None leads through
a doomed room, except the one to safety.
"""

from mypy_extensions import i64, mypyc_attr

from turnwright.core.rng import Rng
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.hearing import bearing, fine_bearing
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.view import View


@mypyc_attr(acyclic=True)
class _Aim:
    """Says how far a room still is from what is sought, or -1 if a route may not end there."""

    def __init__(self, view: View, goal: int = NOWHERE, needle: str = "") -> None:
        self.view = view
        self.known = view.known
        self.goal = goal
        self.needle = needle

    def left(self, room: int) -> i64:
        found = room in self.known.unvisited if self.goal == NOWHERE else room == self.goal
        return 0 if found else -1


@mypyc_attr(acyclic=True)
class _Toward(_Aim):
    def left(self, room: int) -> i64:
        if room == self.goal or room not in self.known.exits:
            return 2 * self.known.grid.distance(room, self.goal)
        return -1


@mypyc_attr(acyclic=True)
class _Along(_Aim):
    def left(self, room: int) -> i64:
        on_bearing = fine_bearing(self.known.grid, self.view.room, room) == self.needle
        if room in self.known.unvisited:
            return 0 if on_bearing else 4
        return 3 if on_bearing else -1


@mypyc_attr(acyclic=True)
class _Safety(_Aim):
    def left(self, room: int) -> i64:
        doomed = self.view.bulletin.doomed
        if room not in doomed:
            return 0
        lasts_longer = doomed[room] >= doomed[self.view.room] and room not in self.known.exits
        return 4 + self.known.grid.distance(room, self.goal) if lasts_longer else -1


def find_route(view: View, goal: int, avoided: list[int], rng: Rng) -> list[int]:
    """A shortest way to `goal`, or to the nearest unvisited room if `goal` is `NOWHERE`."""
    return _best_route(view, _Aim(view, goal), avoided, rng)


def route_toward(view: View, goal: int, avoided: list[int], rng: Rng) -> list[int]:
    """To `goal`, or to the unknown room that promises the shortest way there."""
    return _best_route(view, _Toward(view, goal), avoided, rng)


def route_along(view: View, needle: str, avoided: list[int], rng: Rng) -> list[int]:
    """To an unvisited room on that bearing or, at some cost, any other on it or unvisited."""
    return _best_route(view, _Along(view, NOWHERE, needle), avoided, rng)


def route_to_safety(view: View, rng: Rng) -> list[int]:
    """Out of the doomed rooms, by way of those that are still open when it gets there."""
    return _best_route(view, _Safety(view, view.bulletin.places[CENTER]), [], rng, escaping=True)


def beside(view: View, direction: str) -> int:
    """The exit in that direction, or `NOWHERE`."""
    for to in view.exits if direction else ():
        if bearing(view.known.grid, view.room, to) == direction:
            return to
    return NOWHERE


def _best_route(
    view: View, aim: _Aim, avoided: list[int], rng: Rng, escaping: bool = False
) -> list[int]:
    """Breadth first, to the room with the least steps plus what is left from there."""
    doomed, now, size = view.bulletin.doomed, view.notices.round, view.known.grid.size
    here = int(view.room)
    sources = [NOWHERE] * size  # by room, the one from which it was entered
    sources[here] = here
    rooms = [here]  # in the order met, with those that may not be entered
    best = here
    steps: i64 = 0
    head: i64 = 0
    lowest = 2 * size + 1000
    while head < len(rooms) and steps + 1 < lowest:
        steps += 1
        ring_end: i64 = len(rooms)
        for place in range(head, ring_end):
            source = rooms[place]
            if sources[source] == NOWHERE:
                continue
            fresh: i64 = len(rooms)
            for to in view.known.exits.get(source, ()):
                if sources[to] == NOWHERE:
                    rooms.append(to)
            rng.shuffle(rooms, fresh)
            for met in range(fresh, len(rooms)):
                to = rooms[met]
                if avoided and any(room == to for room in avoided):
                    continue
                if doomed and to in doomed and not (escaping and doomed[to] > now + steps):
                    continue
                sources[to] = source
                rest = aim.left(to)
                if rest >= 0 and steps + rest < lowest:
                    best, lowest = to, steps + rest
        head = ring_end
    route: list[int] = []
    while best != here:
        route.append(best)
        best = sources[best]
    return route
