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
_EAST: Final = 1
_SOUTH: Final = 2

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


def among(room: int, rooms: tuple[int, ...]) -> bool:
    """As `in`, which is slow on numbers when compiled."""
    return any(other == room for other in rooms)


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

    def onward(self, room: int) -> tuple[int, int]:
        """The rooms to the east and the south, or `NOWHERE`. Each wall is met once in this way."""
        east, south = room + 1, room + self.width
        return (east if east % self.width else NOWHERE, south if south < self.size else NOWHERE)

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
        self.changes = 0  # to its passages, so that what was seen of them can be trusted until then
        self._ways: list[int] = [0] * grid.size  # by room, its passages to the east and the south
        self._neighbors: list[tuple[int, ...] | None] = [None] * grid.size

    def connect(self, a: int, b: int) -> None:
        self._check_ends(a, b)
        self._ways[min(a, b)] |= self._way(a, b)
        self._touch(a, b)

    def disconnect(self, a: int, b: int) -> None:
        self._check_ends(a, b)
        self._ways[min(a, b)] &= ~self._way(a, b)
        self._touch(a, b)

    def set_door(self, door: Door) -> None:
        """Joins its rooms, in place of any door that stood there."""
        self.connect(door.a, door.b)
        for room in [door.a, door.b]:
            doors = [old for old in self.doors.get(room, ()) if not old.joins(door)] + [door]
            # In one order, which must not tell which of them was opened last.
            self.doors[room] = tuple(sorted(doors, key=lambda d: d.a + d.b))

    def door(self, room: int, to: int) -> Door | None:
        if self.doors and room in self.doors:
            for door in self.doors[room]:
                if door.beyond(room) == to:
                    return door
        return None

    def all_doors(self) -> list[Door]:
        return [door for room in sorted(self.doors) for door in self.doors[room] if door.a == room]

    def close(self, room: int) -> None:
        self.rooms[room] = _CLOSED_ROOM
        self._touch(room, room)
        for beside in self.grid.adjacent(room):
            self._touch(room, beside)

    def bar(self, a: int, b: int, until: int) -> None:
        """0 clears it."""
        if until > 0:
            self.bars[self._passage(a, b)] = until
        else:
            self.bars.pop(self._passage(a, b), None)
        self._touch(a, b)

    def barred_until(self, a: int, b: int) -> int:
        return self.bars.get(self._passage(a, b), 0)

    def barred_from(self, room: int) -> tuple[int, ...]:
        return tuple([to for to in self.grid.adjacent(room) if self.barred_until(room, to) > 0])

    def is_joined(self, a: int, b: int) -> bool:
        """Whether a passage runs between two standing rooms, open or not."""
        way = self._way(a, b)
        if way == 0 or not self._ways[min(a, b)] & way:
            return False
        return self.rooms[a].enterable and self.rooms[b].enterable

    def around(self, room: int, radius: int) -> list[int]:
        return [near for near in self.grid.within(room, radius) if self.rooms[near].enterable]

    def fork(self) -> "GameMap":
        twin = GameMap(Grid(self.grid.width, self.grid.height))
        twin.rooms, twin.kinds, twin.doors = self.rooms.copy(), self.kinds.copy(), self.doors.copy()
        twin._ways, twin._neighbors = self._ways.copy(), self._neighbors.copy()
        twin.bars, twin.changes = self.bars.copy(), self.changes
        return twin

    def passages(self) -> list[tuple[int, int]]:
        found: list[tuple[int, int]] = []
        for room, ways in enumerate(self._ways):
            if ways & _EAST:
                found.append((room, room + 1))
            if ways & _SOUTH:
                found.append((room, room + self.grid.width))
        return found

    def can_move(self, origin: int, to: int) -> bool:
        """The one rule of passage."""
        if not self.is_joined(origin, to) or (self.bars and self.barred_until(origin, to) > 0):
            return False
        door = self.door(origin, to)
        return door is None or door.lets_out(origin)

    def neighbors(self, room: int) -> tuple[int, ...]:
        """Where `can_move` leads from this room."""
        if not 0 <= room < self.grid.size:
            return ()
        known = self._neighbors[room]
        if known is None:
            known = tuple([to for to in self.grid.adjacent(room) if self.can_move(room, to)])
            self._neighbors[room] = known
        return known

    def _way(self, a: int, b: int) -> int:
        """How the later room lies from the earlier, or 0 if they are not adjacent."""
        first, last, width = min(a, b), max(a, b), self.grid.width
        if first < 0 or last >= self.grid.size:
            return 0
        if last - first == width:
            return _SOUTH
        return _EAST if last - first == 1 and last % width != 0 else 0

    def _touch(self, a: int, b: int) -> None:
        self._neighbors[a] = self._neighbors[b] = None
        self.changes += 1

    def _check_ends(self, a: int, b: int) -> None:
        if self._way(a, b) == 0:
            raise InvalidSetup(reason=_NOT_ADJACENT)

    def _passage(self, a: int, b: int) -> int:
        return min(a, b) * self.grid.size + max(a, b)
