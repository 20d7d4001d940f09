"""How a match truly stands, in the shape of a view, so that one drawing serves both."""

from typing import Any

from turnwright.forest.rules.match import Match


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
        "rooms": [
            {
                "at": at(number),
                "exits": [at(to) for to in world.map.neighbors(number)],
                "searched": number not in world.loot,
            }
            for number, room in enumerate(world.map.rooms)
            if room.enterable
        ],
    }
