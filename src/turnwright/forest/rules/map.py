"""Rooms and passages. Inside the rules a room is its number, counted row by row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.core.errors import InvalidSetup
from turnwright.core.grid import Position
from turnwright.core.text import Text

NOWHERE: Final = -1
MAX_SIDE: Final = 100
SIDES: Final = 4
_PRECISION: Final = 24  # bits, enough to find the row of any room exactly
_EAST: Final = 1
_SOUTH: Final = 2
# Whether a room has any, which spares most rooms a look in the tables.
_DOORS: Final = 4
_BARS: Final = 8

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


def among(room: i64, rooms: tuple[int, ...]) -> bool:
    """As `in`, which is slow on numbers when compiled."""
    return any(other == room for other in rooms)


@mypyc_attr(acyclic=True)
class Grid:
    """The size of a map, which everyone knows: turns positions into room numbers and back."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise InvalidSetup(reason=_BAD_SIZE.fill(most=MAX_SIDE, width=width, height=height))
        self.width: i64 = width
        self.height: i64 = height
        self.size: i64 = width * height
        self.center: i64 = height // 2 * width + width // 2
        self._reciprocal: i64 = (1 << _PRECISION) // width + 1

    def room(self, position: Position) -> int:
        """`NOWHERE` if the position is off the map, however far."""
        x, y = position
        width, height = int(self.width), int(self.height)
        return y * width + x if 0 <= x < width and 0 <= y < height else NOWHERE

    def row(self, room: i64) -> i64:
        """As `room // width`, but a processor multiplies many times as quickly as it divides."""
        return room * self._reciprocal >> _PRECISION

    def position(self, room: i64) -> Position:
        y = self.row(room)
        return (room - y * self.width, y)

    def distance(self, a: i64, b: i64) -> i64:
        down = self.row(a) - self.row(b)
        across = a - b - down * self.width
        return (across if across > 0 else -across) + (down if down > 0 else -down)

    def onward(self, room: i64) -> tuple[int, int]:
        """The rooms to the east and the south, or `NOWHERE`. Each wall is met once in this way."""
        east, south = room + 1, room + self.width
        in_row = self.row(east) == self.row(room)
        return (east if in_row else NOWHERE, south if south < self.size else NOWHERE)

    def within(self, room: i64, radius: i64) -> list[int]:
        """Row by row, whatever lies between."""
        y = self.row(room)
        x = room - y * self.width
        rooms: list[int] = []
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            spare = radius - (row - y if row > y else y - row)
            for column in range(max(0, x - spare), min(self.width, x + spare + 1)):
                rooms.append(int(row * self.width + column))
        return rooms

    def beside(self, room: i64, side: i64) -> i64:
        """The room to the north, west, east or south for a side from 0 to 3, or `NOWHERE`."""
        if side == 0 or side == 3:
            to = room - self.width if side == 0 else room + self.width
            return to if 0 <= to < self.size else NOWHERE
        to = room - 1 if side == 1 else room + 1
        return to if self.row(to) == self.row(room) else NOWHERE

    def adjacent(self, room: i64) -> list[int]:
        """The rooms on all its sides, whatever lies between."""
        rooms: list[int] = []
        for side in range(SIDES):
            to = int(self.beside(room, side))
            if to != NOWHERE:
                rooms.append(to)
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
        self.changes: i64 = 0  # to its passages: what was seen of them holds until the next
        self._ways: list[int] = [0] * grid.size  # by room, the bits from `_EAST` to `_BARS`
        self._neighbors: list[tuple[int, ...] | None] = [None] * grid.size

    def connect(self, a: i64, b: i64) -> None:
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
            if len(doors) > 1:
                doors.sort(key=lambda d: d.a + d.b)
            self.doors[room] = tuple(doors)
            self._ways[room] |= _DOORS

    def has_doors(self, room: i64) -> bool:
        return 0 <= room < self.grid.size and self._ways[room] & _DOORS != 0

    def door(self, room: i64, to: i64) -> Door | None:
        if self.has_doors(room):
            for door in self.doors[room]:
                if door.beyond(room) == to:
                    return door
        return None

    def all_doors(self) -> list[Door]:
        return [door for room in sorted(self.doors) for door in self.doors[room] if door.a == room]

    def close(self, room: int) -> None:
        self.rooms[room] = _CLOSED_ROOM
        self._touch(room, room)
        for side in range(SIDES):
            beside = self.grid.beside(room, side)
            if beside != NOWHERE:
                self._touch(room, beside)

    def bar(self, a: int, b: int, until: int) -> None:
        """0 clears it."""
        if until > 0:
            self.bars[self._passage(a, b)] = until
        else:
            self.bars.pop(self._passage(a, b), None)
        for room in [a, b]:
            self._ways[room] &= ~_BARS
            if any(self._passage(room, to) in self.bars for to in self.grid.adjacent(room)):
                self._ways[room] |= _BARS
        self._touch(a, b)

    def barred_until(self, a: i64, b: i64) -> int:
        return self.bars.get(self._passage(a, b), 0) if self._ways[a] & _BARS else 0

    def barred_from(self, room: int) -> tuple[int, ...]:
        if not self._ways[room] & _BARS:
            return ()
        return tuple([to for to in self.grid.adjacent(room) if self.barred_until(room, to) > 0])

    def is_joined(self, a: i64, b: i64) -> bool:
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

    def can_move(self, origin: i64, to: i64) -> bool:
        """The one rule of passage."""
        if not self.is_joined(origin, to) or self.barred_until(origin, to) > 0:
            return False
        door = self.door(origin, to)
        return door is None or door.lets_out(origin)

    def neighbors(self, room: i64) -> tuple[int, ...]:
        """Where `can_move` leads from this room."""
        if not 0 <= room < self.grid.size:
            return ()
        known = self._neighbors[room]
        if known is None:
            known = self._neighbors[room] = self._find_neighbors(room)
        return known

    def leads(self, origin: i64, to: i64) -> bool:
        """As `can_move`, from what is remembered of it."""
        return among(to, self.neighbors(origin))

    def _find_neighbors(self, room: i64) -> tuple[int, ...]:
        found: list[int] = []
        for side in range(SIDES):
            to = self.grid.beside(room, side)
            if self.can_move(room, to):
                found.append(int(to))
        return tuple(found)

    def _way(self, a: i64, b: i64) -> i64:
        """How the later room lies from the earlier, or 0 if they are not adjacent."""
        first, last, width = min(a, b), max(a, b), self.grid.width
        if first < 0 or last >= self.grid.size:
            return 0
        if last - first == width:
            return _SOUTH
        return _EAST if last - first == 1 and self.grid.row(first) == self.grid.row(last) else 0

    def _touch(self, a: i64, b: i64) -> None:
        self._neighbors[a] = self._neighbors[b] = None
        self.changes += 1

    def _check_ends(self, a: i64, b: i64) -> None:
        if self._way(a, b) == 0:
            raise InvalidSetup(reason=_NOT_ADJACENT)

    def _passage(self, a: i64, b: i64) -> i64:
        return min(a, b) * self.grid.size + max(a, b)
