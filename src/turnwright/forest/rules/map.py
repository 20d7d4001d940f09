"""Rooms and passages. Inside the rules a room is its number, counted row by row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from mypy_extensions import i32

from turnwright.core.errors import InvalidSetup
from turnwright.core.grid import Position
from turnwright.core.text import Text

NOWHERE: Final = -1
MAX_SIDE: Final = 100

_BAD_SIZE: Final = Text(
    "A map's width and height must be from 1 to {most}, not {width} by {height}.",
    "地图的宽和高必须在 1 到 {most} 之间，不能是 {width}×{height}。",
)
_NOT_ADJACENT: Final = Text(
    "A passage needs two adjacent rooms on the map.", "通道两端必须是地图内相邻的两个房间。"
)


@dataclass(frozen=True)
class Room:
    enterable: bool = True


@dataclass(frozen=True)
class Door:
    """Stands in the passage between two rooms, and shows from both."""

    a: int
    b: int
    one_way: bool = False  # from `a` to `b`
    locked: bool = False
    key: str = ""  # the item that unlocks it
    seal: str = ""  # the name by which a goal or a timed event opens it

    def lets_out(self, room: int) -> bool:
        return not self.locked and (room == self.a or not self.one_way)

    def beyond(self, room: int) -> int:
        return self.b if room == self.a else self.a

    def joins(self, other: "Door") -> bool:
        """Whether both stand in the same passage."""
        return min(self.a, self.b) == min(other.a, other.b) and self.a + self.b == other.a + other.b

    def opened(self) -> "Door":
        return Door(self.a, self.b, self.one_way, False, self.key, self.seal)


OPEN_ROOM: Final = Room(True)
_CLOSED_ROOM: Final = Room(False)
RoomFactory = Callable[[Position], Room]


class Grid:
    """The size of a map, which everyone knows: turns positions into room numbers and back."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise InvalidSetup(reason=_BAD_SIZE.fill(most=MAX_SIDE, width=width, height=height))
        self.width = width
        self.height = height
        self.size = width * height
        self.center = height // 2 * width + width // 2

    def room(self, position: Position) -> int:
        """`NOWHERE` if the position is off the map."""
        x, y = position
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else NOWHERE

    def position(self, room: int) -> Position:
        return (room % self.width, room // self.width)

    def distance(self, a: int, b: int) -> int:
        # As 32-bit numbers, which divide more quickly when compiled.
        width: i32 = self.width
        first: i32 = a
        second: i32 = b
        across, down = first % width - second % width, first // width - second // width
        return (across if across > 0 else -across) + (down if down > 0 else -down)

    def within(self, room: int, radius: int) -> list[int]:
        """Row by row, whatever lies between."""
        x, y = self.position(room)
        rooms: list[int] = []
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            spare = radius - abs(row - y)
            for column in range(max(0, x - spare), min(self.width, x + spare + 1)):
                rooms.append(row * self.width + column)
        return rooms

    def adjacent(self, room: int) -> list[int]:
        """The rooms to the north, west, east and south, whatever lies between."""
        x = room % self.width
        rooms: list[int] = []
        if room >= self.width:
            rooms.append(room - self.width)
        if x > 0:
            rooms.append(room - 1)
        if x < self.width - 1:
            rooms.append(room + 1)
        if room + self.width < self.size:
            rooms.append(room + self.width)
        return rooms


class GameMap:
    """Starts with no passages."""

    def __init__(self, grid: Grid, room_factory: RoomFactory | None = None) -> None:
        self.grid = grid
        self.rooms: list[Room] = [OPEN_ROOM] * grid.size
        if room_factory is not None:
            self.rooms = [room_factory(grid.position(room)) for room in range(grid.size)]
        self.kinds: list[str] = [""] * grid.size  # empty for a room with no cards
        self.doors: dict[int, tuple[Door, ...]] = {}  # by each of their two rooms
        self.bars: dict[int, int] = {}  # by passage, the round at whose start it clears
        self._passages: set[int] = set()
        self._neighbors: list[tuple[int, ...] | None] = [None] * grid.size

    def connect(self, a: int, b: int) -> None:
        self._check_ends(a, b)
        self._passages.add(self._passage(a, b))
        self._neighbors[a] = self._neighbors[b] = None

    def disconnect(self, a: int, b: int) -> None:
        self._check_ends(a, b)
        self._passages.discard(self._passage(a, b))
        self._neighbors[a] = self._neighbors[b] = None

    def set_door(self, door: Door) -> None:
        """Joins its rooms, in place of any door that stood there."""
        self.connect(door.a, door.b)
        for room in [door.a, door.b]:
            doors = [old for old in self.doors.get(room, ()) if not old.joins(door)] + [door]
            # In one order, which must not tell which of them was opened last.
            self.doors[room] = tuple(sorted(doors, key=lambda d: d.a + d.b))

    def door(self, room: int, to: int) -> Door | None:
        for door in self.doors.get(room, ()):
            if door.beyond(room) == to:
                return door
        return None

    def all_doors(self) -> list[Door]:
        return [door for room in sorted(self.doors) for door in self.doors[room] if door.a == room]

    def close(self, room: int) -> None:
        self.rooms[room] = _CLOSED_ROOM
        for changed in [room, *self.grid.adjacent(room)]:
            self._neighbors[changed] = None

    def bar(self, a: int, b: int, until: int) -> None:
        """0 clears it."""
        if until > 0:
            self.bars[self._passage(a, b)] = until
        else:
            self.bars.pop(self._passage(a, b), None)
        self._neighbors[a] = self._neighbors[b] = None

    def barred_until(self, a: int, b: int) -> int:
        return self.bars.get(self._passage(a, b), 0)

    def barred_from(self, room: int) -> tuple[int, ...]:
        return tuple([to for to in self.grid.adjacent(room) if self.barred_until(room, to) > 0])

    def is_joined(self, a: int, b: int) -> bool:
        """Whether a passage runs between two standing rooms, open or not."""
        standing = self.rooms[a].enterable and self.rooms[b].enterable
        return standing and self._passage(a, b) in self._passages

    def around(self, room: int, radius: int) -> list[int]:
        return [near for near in self.grid.within(room, radius) if self.rooms[near].enterable]

    def fork(self) -> "GameMap":
        twin = GameMap(Grid(self.grid.width, self.grid.height))
        twin.rooms, twin.kinds, twin.doors = self.rooms.copy(), self.kinds.copy(), self.doors.copy()
        twin._passages, twin._neighbors = self._passages.copy(), self._neighbors.copy()
        twin.bars = self.bars.copy()
        return twin

    def passages(self) -> list[tuple[int, int]]:
        size = self.grid.size
        return [(passage // size, passage % size) for passage in sorted(self._passages)]

    def can_move(self, origin: int, to: int) -> bool:
        """The one rule of passage."""
        door = self.door(origin, to)
        return (
            self._are_adjacent(origin, to)
            and (door is None or door.lets_out(origin))
            and self.is_joined(origin, to)
            and not (self.bars and self.barred_until(origin, to) > 0)
        )

    def neighbors(self, room: int) -> tuple[int, ...]:
        """Where `can_move` leads from this room."""
        if not 0 <= room < self.grid.size:
            return ()
        known = self._neighbors[room]
        if known is None:
            known = tuple([to for to in self.grid.adjacent(room) if self.can_move(room, to)])
            self._neighbors[room] = known
        return known

    def _are_adjacent(self, a: int, b: int) -> bool:
        size = self.grid.size
        return 0 <= a < size and 0 <= b < size and self.grid.distance(a, b) == 1

    def _check_ends(self, a: int, b: int) -> None:
        if not self._are_adjacent(a, b):
            raise InvalidSetup(reason=_NOT_ADJACENT)

    def _passage(self, a: int, b: int) -> int:
        return min(a, b) * self.grid.size + max(a, b)
