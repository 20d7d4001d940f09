"""Finding a way through the rooms that a character knows.

A route comes last step first, ready to pop, and is empty if there is no way. None leads through
a doomed room, except the one to safety.
"""

from collections.abc import Callable

from turnwright.core.rng import Rng
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.hearing import bearing, fine_bearing
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.view import View


def find_route(view: View, goal: int, avoided: list[int], rng: Rng) -> list[int]:
    """A shortest way to `goal`, or to the nearest unvisited room if `goal` is `NOWHERE`."""
    unvisited = view.known.unvisited
    if goal == NOWHERE:
        return _best_route(view, lambda room: 0 if room in unvisited else -1, avoided, rng)
    return _best_route(view, lambda room: 0 if room == goal else -1, avoided, rng)


def route_toward(view: View, goal: int, avoided: list[int], rng: Rng) -> list[int]:
    """To `goal`, or to the unknown room that promises the shortest way there."""
    known = view.known

    def left(room: int) -> int:
        return (
            2 * known.grid.distance(room, goal) if room == goal or room not in known.exits else -1
        )

    return _best_route(view, left, avoided, rng)


def route_along(view: View, needle: str, avoided: list[int], rng: Rng) -> list[int]:
    """To an unvisited room on that bearing or, at some cost, any other on it or unvisited."""
    known = view.known

    def left(room: int) -> int:
        on_bearing = fine_bearing(known.grid, view.room, room) == needle
        if room in known.unvisited:
            return 0 if on_bearing else 4
        return 3 if on_bearing else -1

    return _best_route(view, left, avoided, rng)


def route_to_safety(view: View, rng: Rng) -> list[int]:
    """Out of the doomed rooms, by way of those that are still open when it gets there."""
    known, doomed, center = view.known, view.bulletin.doomed, view.bulletin.places[CENTER]

    def left(room: int) -> int:
        if room not in doomed:
            return 0
        lasts_longer = doomed[room] >= doomed[view.room] and room not in known.exits
        return 4 + known.grid.distance(room, center) if lasts_longer else -1

    return _best_route(view, left, [], rng, escaping=True)


def beside(view: View, direction: str) -> int:
    """The exit in that direction, or `NOWHERE`."""
    for to in view.exits:
        if bearing(view.known.grid, view.room, to) == direction:
            return to
    return NOWHERE


def _best_route(
    view: View, left: Callable[[int], int], avoided: list[int], rng: Rng, escaping: bool = False
) -> list[int]:
    """Breadth first, to the room with the least steps plus `left`, which is -1 for no goal."""
    doomed, now = view.bulletin.doomed, view.notices.round
    came_from = {view.room: view.room}
    best, lowest, steps = view.room, 2 * view.known.grid.size + 1000, 0
    ring = [view.room]
    while ring and steps + 1 < lowest:
        steps += 1
        outer: list[int] = []
        for room in ring:
            fresh = [to for to in view.known.exits.get(room, ()) if to not in came_from]
            rng.shuffle(fresh)
            for to in fresh:
                if to in avoided or (to in doomed and not (escaping and doomed[to] > now + steps)):
                    continue
                came_from[to] = room
                outer.append(to)
                rest = left(to)
                if rest >= 0 and steps + rest < lowest:
                    best, lowest = to, steps + rest
        ring = outer
    route: list[int] = []
    while best != view.room:
        route.append(best)
        best = came_from[best]
    return route
