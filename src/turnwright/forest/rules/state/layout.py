"""The map, and what is kept by room."""

from typing import Any

from turnwright.forest.rules.map import Door, GameMap, Grid


def map_to_data(game_map: GameMap) -> dict[str, Any]:
    """The map forks itself, since its passages are private."""
    return {
        "size": [game_map.grid.width, game_map.grid.height],
        "passages": [[a, b] for a, b in game_map.passages()],
        "doors": [door_to_data(door) for door in game_map.all_doors()],
        "closed": [i for i, room in enumerate(game_map.rooms) if not room.enterable],
        "kinds": game_map.kinds.copy(),
        "bars": pairs(game_map.bars),
    }


def map_from_data(saved: dict[str, Any]) -> GameMap:
    game_map = GameMap(Grid(*saved["size"]))
    game_map.kinds = saved["kinds"]
    for a, b in saved["passages"]:
        game_map.connect(a, b)
    for door in saved["doors"]:
        game_map.set_door(Door(*door))
    for room in saved["closed"]:
        game_map.close(room)
    for passage, until in saved.get("bars", []):
        game_map.bar(passage // game_map.grid.size, passage % game_map.grid.size, until)
    return game_map


def door_to_data(door: Door) -> list[Any]:
    return [door.a, door.b, door.one_way, door.locked, door.key, door.seal]


def pairs(by_room: dict[int, Any]) -> list[list[Any]]:
    """JSON has no numbers as keys."""
    return [[room, value] for room, value in by_room.items()]
