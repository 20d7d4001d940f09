"""How a match truly stands, in the shape of a view, so that one drawing serves both."""

from functools import lru_cache
from typing import Any

from turnwright.forest.rules.map import Door
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.world import World


def world_to_data(match: Match) -> dict[str, Any]:
    world, at = match.world, match.world.grid.position
    return {
        "width": world.grid.width,
        "height": world.grid.height,
        "round": match.notices.round,
        "characters": [
            {"id": c.id, "name": {"en": c.name.en, "zh": c.name.zh}} for c in world.characters
        ],
        "everyone": [
            {
                "id": c.id,
                "kind": c.kind.value,
                "at": at(c.room),
                "life": c.life,
                "wounds": c.wounds,
                "hidden": c.hidden,
                "equipment": {slot: item.id for slot, item in c.equipment.items()},
            }
            for c in world.characters
        ],
        "rooms": [_room(world, n) for n, room in enumerate(world.map.rooms) if room.enterable],
        "doomed": [{"at": at(room), "round": when} for room, when in world.bulletin.doomed.items()],
        "closed": [at(room) for room in sorted(world.bulletin.closed)],
    }


def _room(world: World, room: int) -> dict[str, Any]:
    layout, trap = world.map, world.traps.get(room)
    ways = layout.neighbors(room), layout.doors.get(room, ())
    lying = room in world.loot, None if trap is None else trap.kind
    return _drawn(world.grid.width, room, layout.kinds[room], *ways, *lying)


# Every frame asks for every room, and nearly none has changed.
@lru_cache(maxsize=8192)
def _drawn(
    width: int,
    room: int,
    kind: str,
    exits: tuple[int, ...],
    doors: tuple[Door, ...],
    has_loot: bool,
    trap: str | None,
) -> dict[str, Any]:
    def at(number: int) -> tuple[int, int]:
        return number % width, number // width

    return {
        "at": at(room),
        "kind": kind or None,
        "exits": [at(to) for to in exits],
        # The page draws a door once, so it is listed on the side from which it always leads out.
        "doors": [
            {
                "to": at(door.b),
                "one_way": "out" if door.one_way else None,
                "locked": door.locked,
                "key": door.key or None,
                "sealed": door.locked and bool(door.seal),
            }
            for door in doors
            if door.a == room
        ],
        "visited": True,
        "bare": not has_loot,
        "trap": trap,
        "clues": [],
    }
