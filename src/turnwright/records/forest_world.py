"""How a match truly stands, in the shape of a view, so that one drawing serves both."""

from typing import Any

from turnwright.forest.rules.match import Match
from turnwright.forest.rules.world import World


def world_to_data(match: Match, with_map: bool = True) -> dict[str, Any]:
    """Without the map, `rooms` and `closed` are empty."""
    world, at = match.world, match.world.grid.position
    rooms, closed = (open_rooms(world), sorted(world.bulletin.closed)) if with_map else ([], [])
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
                "statuses": list(c.status_ids),
                "equipment": {slot: item.id for slot, item in c.equipment.items()},
            }
            for c in world.characters
        ],
        "rooms": [room_to_data(world, room) for room in rooms],
        "lit": [at(room) for room in sorted(_lit_by_effects(world))],
        "doomed": [{"at": at(room), "round": when} for room, when in world.bulletin.doomed.items()],
        "closed": [at(room) for room in closed],
    }


def _lit_by_effects(world: World) -> set[int]:
    return {room for light in world.lights for room in world.map.around(light.room, light.size)}


def open_rooms(world: World) -> list[int]:
    return [number for number, room in enumerate(world.map.rooms) if room.enterable]


def room_to_data(world: World, room: int) -> dict[str, Any]:
    layout, at, trap = world.map, world.grid.position, world.traps.get(room)
    return {
        "at": at(room),
        "kind": layout.kinds[room] or None,
        "exits": [at(to) for to in layout.neighbors(room)],
        # The page draws a door once, so it is listed on the side from which it always leads out.
        "doors": [
            {
                "to": at(door.b),
                "one_way": "out" if door.one_way else None,
                "locked": door.locked,
                "key": door.key or None,
                "sealed": door.locked and bool(door.seal),
            }
            for door in layout.doors.get(room, ())
            if door.a == room
        ],
        "barred": [at(to) for to in layout.barred_from(room)],
        "visited": True,
        "bare": room not in world.loot,
        "trap": None if trap is None else trap.kind,
        "clues": [],
    }
