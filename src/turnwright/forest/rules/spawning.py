"""Sets a match up: the maze, the loot, and the humans well apart."""

from typing import Final

from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.character import Kind, create_human
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.maze import generate_maze
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.world import World

MAX_HUMANS: Final = 8
_DRAWS_PER_SPAWN: Final = 20
_NO_SPACE: Final = Text(
    "The map is too small to start {count} humans {distance} rooms apart.",
    "地图太小，无法让 {count} 个人相隔 {distance} 格出生。",
)
_BAD_PLAYERS: Final = Text(
    "This match seats from 0 to {most} players, not {players}.",
    "这场对局可以有 0 到 {most} 名玩家，不能是 {players} 名。",
)


def build_world(ruleset: Ruleset, rng: Rng, players: int, recording: bool) -> World:
    rules = ruleset.match
    if not 0 <= players <= rules.humans:
        raise InvalidSetup(reason=_BAD_PLAYERS.fill(most=rules.humans, players=players))
    maze = generate_maze(rules.width, rules.height, rules.extra_passage_chance, rng)
    world = World(ruleset, maze, recording)
    for cache in rules.loot:
        for _ in range(cache.copies):
            world.place_loot(rng.below(maze.grid.size), cache.items)
    for seat, room in enumerate(pick_spawns(maze.grid, rules.humans, rules.spawn_distance, rng)):
        kind = Kind.PLAYER if seat < players else Kind.NPC
        world.register(create_human(ruleset, rules.names[seat], kind, room))
    return world


def pick_spawns(grid: Grid, count: int, distance: int, rng: Rng) -> list[int]:
    """Random rooms at least `distance` apart. Works for every seed if `packed_spawns` does."""
    draws = [rng.below(grid.size) for _ in range(count * _DRAWS_PER_SPAWN)]
    spawns = _spread(grid, draws, count, distance)
    if len(spawns) < count:
        spawns = packed_spawns(grid, count, distance)
    # Later picks are squeezed toward the edges, which must not fall to the same seats.
    rng.shuffle(spawns)
    return spawns


def packed_spawns(grid: Grid, count: int, distance: int) -> list[int]:
    """The spawns to fall back on when random ones box each other in."""
    spawns = _spread(grid, list(range(grid.size)), count, distance)
    if len(spawns) < count:
        raise InvalidSetup(reason=_NO_SPACE.fill(count=count, distance=distance))
    return spawns


def _spread(grid: Grid, candidates: list[int], count: int, distance: int) -> list[int]:
    chosen: list[int] = []
    for room in candidates:
        if all(grid.distance(room, other) >= distance for other in chosen):
            chosen.append(room)
            if len(chosen) == count:
                break
    return chosen
