"""Builds mazes. Nothing else in the rules knows how a map was made."""

from typing import Final

from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.map import NOWHERE, SIDES, Door, GameMap, Grid, RoomFactory

_BAD_CHANCE: Final = Text(
    "The chance of an extra passage must be from 0 to 1.", "额外通道的概率必须在 0 到 1 之间。"
)
_CLOSED_ROOM: Final = Text("Every room of a maze must be enterable.", "迷宫的房间必须都能进入。")


def generate_maze(
    width: int,
    height: int,
    extra_passage_chance: float,
    rng: Rng,
    room_factory: RoomFactory | None = None,
) -> GameMap:
    if not 0.0 <= extra_passage_chance <= 1.0:
        raise InvalidSetup(reason=_BAD_CHANCE)
    maze = GameMap(Grid(width, height), room_factory)
    if not all(room.enterable for room in maze.rooms):
        raise InvalidSetup(reason=_CLOSED_ROOM)
    _carve_spanning_tree(maze, rng)
    _open_loops(maze, extra_passage_chance, rng)
    return maze


def add_doors(maze: GameMap, one_way: int, locked: dict[str, int], rng: Rng) -> None:
    """Cuts doors through walls while there are any. They are short cuts, so no room needs one.

    `locked` counts doors by the item that unlocks them.
    """
    keys = [""] * one_way + [key for key, count in locked.items() for _ in range(count)]
    if not keys:
        return
    size = maze.grid.size
    walls = _walls(maze)
    rng.shuffle(walls)
    for index in range(min(len(keys), len(walls))):
        ends, key = [walls[index] // size, walls[index] % size], keys[index]
        if not key:
            rng.shuffle(ends)
        maze.set_door(Door(ends[0], ends[1], not key, bool(key), key, ""))


def assign_kinds(maze: GameMap, weights: dict[str, int], rng: Rng) -> None:
    """Deals the kinds out in proportion to their weights."""
    deck = [kind for kind, weight in weights.items() for _ in range(weight)]
    if deck:
        size = maze.grid.size
        maze.kinds = [deck[room * len(deck) // size] for room in range(size)]
        rng.shuffle(maze.kinds)


def _carve_spanning_tree(maze: GameMap, rng: Rng) -> None:
    reached = [False] * maze.grid.size
    stack = [rng.below(maze.grid.size)]
    reached[stack[0]] = True
    while stack:
        here = stack[-1]
        fresh: list[int] = []
        for side in range(SIDES):
            room = int(maze.grid.beside(here, side))
            if room != NOWHERE and not reached[room]:
                fresh.append(room)
        if fresh:
            room = rng.choice(fresh)
            maze.connect(here, room)
            reached[room] = True
            stack.append(room)
        else:
            stack.pop()


def _open_loops(maze: GameMap, chance: float, rng: Rng) -> None:
    size = maze.grid.size
    for wall in _walls(maze):
        if rng.chance(chance):
            maze.connect(wall // size, wall % size)


def _walls(maze: GameMap) -> list[int]:
    """Each is its first room times the map's size, plus its second."""
    walls: list[int] = []
    size = maze.grid.size
    for room in range(size):
        east, south = maze.grid.onward(room)
        if east != NOWHERE and not maze.can_move(room, east):
            walls.append(room * size + east)
        if south != NOWHERE and not maze.can_move(room, south):
            walls.append(room * size + south)
    return walls
