"""Sets a match up: the map, what lies in it, the humans well apart, and the wanderers."""

from typing import Final

from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.character import Kind, create_character, create_human
from turnwright.forest.rules.features import CENTER, DrawnMap
from turnwright.forest.rules.map import GameMap, Grid
from turnwright.forest.rules.maze import add_doors, assign_kinds, generate_maze
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.world import World

MAX_HUMANS: Final = 8
MAX_WANDERERS: Final = 8
_DRAWS_PER_SPAWN: Final = 20
_NO_SPACE: Final = Text(
    "The map is too small to start {count} {human|humans} {distance} {room|rooms} apart.",
    "地图太小，无法让 {count} 个人相隔 {distance} 格出生。",
)
_BAD_PLAYERS: Final = Text(
    "This match seats from 0 to {most} {player|players}, not {players}.",
    "这场对局可以有 0 到 {most} 名玩家，不能是 {players} 名。",
)


def build_world(ruleset: Ruleset, rng: Rng, players: int, recording: bool) -> World:
    """Humans take the first seats, and wanderers the last."""
    rules, drawn = ruleset.match, ruleset.drawn
    if not 0 <= players <= rules.humans:
        raise InvalidSetup(reason=_BAD_PLAYERS.fill(most=rules.humans, players=players))
    if drawn is None:
        world = _maze_world(ruleset, rng, recording)
        spawns = pick_spawns(world.grid, rules.humans, rules.spawn_distance, rules.clearance, rng)
        _name_places(world, spawns, rng)
    else:
        world = drawn_world(ruleset, drawn, recording)
        spawns = list(drawn.spawns)
        rng.shuffle(spawns)
    _scatter(world, spawns, rng)
    for seat in range(rules.humans):
        kind = Kind.PLAYER if seat < players else Kind.NPC
        world.register(create_human(ruleset, rules.names[seat], kind, spawns[seat]))
    for index, wanderer in enumerate(ruleset.wanderers):
        lair = lair_of(ruleset, index)
        world.register(create_character(ruleset, wanderer.body, wanderer.name, Kind.WANDERER, lair))
    return world


def lair_of(ruleset: Ruleset, index: int) -> int:
    """Where that wanderer starts."""
    drawn = ruleset.drawn
    if drawn is not None and drawn.lairs:
        return drawn.lairs[index % len(drawn.lairs)]
    size = (drawn.width, drawn.height) if drawn else (ruleset.match.width, ruleset.match.height)
    return Grid(size[0], size[1]).center


def drawn_world(ruleset: Ruleset, drawn: DrawnMap, recording: bool) -> World:
    """The map as it is drawn, with its loot, traps and places, and nobody in it."""
    world = World(ruleset, lay_out(drawn), recording)
    world.bulletin.places.update(drawn.places)
    for room, items in drawn.loot.items():
        world.place_loot(room, items)
    for room, trap in drawn.traps.items():
        world.place_trap(room, trap)
    return world


def lay_out(drawn: DrawnMap) -> GameMap:
    game_map = GameMap(Grid(drawn.width, drawn.height))
    for a, b in drawn.passages:
        game_map.connect(a, b)
    for door in drawn.doors:
        game_map.set_door(door)
    for room in drawn.closed:
        game_map.close(room)
    for room, kind in drawn.kinds.items():
        game_map.kinds[room] = kind
    return game_map


def pick_spawns(grid: Grid, count: int, distance: int, clearance: int, rng: Rng) -> list[int]:
    """Random rooms `distance` apart and `clearance` from the center, if `packed_spawns` has any."""
    draws = [rng.below(grid.size) for _ in range(count * _DRAWS_PER_SPAWN)]
    spawns = _spread(grid, draws, count, distance, clearance)
    if len(spawns) < count:
        spawns = packed_spawns(grid, count, distance, clearance)
    # Later picks are squeezed toward the edges, which must not fall to the same seats.
    rng.shuffle(spawns)
    return spawns


def packed_spawns(grid: Grid, count: int, distance: int, clearance: int) -> list[int]:
    """The spawns to fall back on when random ones box each other in."""
    spawns = _spread(grid, list(range(grid.size)), count, distance, clearance)
    if len(spawns) < count:
        raise InvalidSetup(reason=_NO_SPACE.fill(count=count, distance=distance))
    return spawns


def _spread(grid: Grid, rooms: list[int], count: int, distance: int, clearance: int) -> list[int]:
    chosen: list[int] = []
    for room in rooms:
        apart = all(grid.distance(room, other) >= distance for other in chosen)
        if apart and grid.distance(room, grid.center) >= clearance:
            chosen.append(room)
            if len(chosen) == count:
                break
    return chosen


def _maze_world(ruleset: Ruleset, rng: Rng, recording: bool) -> World:
    rules = ruleset.match
    maze = generate_maze(rules.width, rules.height, rules.extra_passage_chance, rng)
    add_doors(maze, rules.one_way_doors, rules.locked_doors, rng)
    assign_kinds(maze, rules.rooms, rng)
    return World(ruleset, maze, recording)


def _name_places(world: World, spawns: list[int], rng: Rng) -> None:
    """Each has a room to itself, where nobody starts."""
    places = world.ruleset.match.places
    if places:
        taken = [*spawns, world.grid.center]
        free = [room for room in range(world.grid.size) if room not in taken]
        rng.shuffle(free)
        for place in places:
            world.bulletin.places[place] = free.pop() if free else world.grid.center


def _scatter(world: World, spawns: list[int], rng: Rng) -> None:
    """Deals out rooms, none twice while they last, and no spawn or place while there is another."""
    rules = world.ruleset.match
    taken = {*spawns, *world.bulletin.places.values(), *world.traps}
    free = [i for i, room in enumerate(world.map.rooms) if room.enterable and i not in taken]
    rng.shuffle(free)
    dealt = 0
    for cache in rules.loot:
        for _ in range(cache.copies):
            room = free[dealt % len(free)] if free else world.bulletin.places[CENTER]
            world.place_loot(room, cache.items)
            dealt += 1
    rng.shuffle(free)
    for trap, copies in rules.traps.items():
        for _ in range(min(copies, len(free))):
            world.place_trap(free.pop(), trap)
