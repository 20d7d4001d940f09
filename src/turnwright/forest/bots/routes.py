"""Finding a way through the rooms that a character knows."""

from turnwright.core.rng import Rng
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.map import NOWHERE


def find_route(known: Knowledge, start: int, goal: int, avoided: list[int], rng: Rng) -> list[int]:
    """A shortest way to `goal`, or to the nearest unvisited room if `goal` is `NOWHERE`.

    The rooms come last step first, ready to pop. Empty if there is no way.
    """
    came_from = {start: start}
    queue = [start]
    head = 0
    while head < len(queue):
        room = queue[head]
        head += 1
        exits = known.exits.get(room)
        if room == goal or (goal == NOWHERE and room in known.unvisited):
            route: list[int] = []
            while room != start:
                route.append(room)
                room = came_from[room]
            return route
        if exits is not None:
            fresh = [to for to in exits if to not in came_from and to not in avoided]
            rng.shuffle(fresh)
            for to in fresh:
                came_from[to] = room
                queue.append(to)
    return []
