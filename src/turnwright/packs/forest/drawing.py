"""Reads a map that is drawn as text.

Rooms stand on every second character of every second line, with what parts them in between:

    +-+-+-+      A room is `.` (plain), `#` (cannot be entered) or a symbol under `rooms`.
    |S .>a|      Between two rooms: a space is a passage; `|` and `-` are walls; `>`, `<`, `^`
    +-+L+ +      and `v` are one-way doors; and a symbol under `doors` is a locked or sealed one.
    |#|. S|      The corners are not read.
    +-+-+-+
"""

from textwrap import dedent

from turnwright.core.text import Text
from turnwright.forest.rules.features import CENTER, DrawnMap
from turnwright.forest.rules.map import MAX_SIDE, Door, Grid
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from
from turnwright.packs.forest.models import DrawnMapModel, DrawnRoomModel
from turnwright.packs.wording import quoted

_PLAIN, _SOLID, _OPEN, _WALLS = ".", "#", " ", "|-"
_ARROWS = {True: "><", False: "v^"}  # by whether the rooms lie side by side; onward, then back
_BAD_SHAPE = Text(
    "a drawing needs an odd number of lines, all of one odd length, from 3 to {most}",
    "地图的行数和每行长度都必须是 3 到 {most} 之间的奇数，且各行等长",
)
_SHAPE_FIX = Text("Draw the outer wall all the way round", "请把外墙完整地画上一圈")
_AT = Text(
    "line {line}, column {column} of the drawing: {cause}",
    "地图第 {line} 行第 {column} 列：{cause}",
)
_NO_ROOM = Text("{symbol} is no room", "{symbol} 不是房间")
_NO_EDGE = Text("{symbol} cannot stand between these rooms", "{symbol} 不能画在这两个房间之间")
_GAP = Text("the outer wall has a gap", "外墙有缺口")
_TWICE = Text("the place {symbol} is drawn twice", "地点 {symbol} 画了两次")


def read_drawing(checker: Checker, path: KeyPath, model: DrawnMapModel) -> DrawnMap | None:
    """None if the drawing has faults. The ids in its legend are not checked here."""
    lines = [line.rstrip() for line in dedent(model.drawing).strip("\n").splitlines()]
    sides = {len(lines), *map(len, lines)}
    most = 2 * MAX_SIDE + 1
    if len(set(map(len, lines))) != 1 or any(n % 2 == 0 or not 3 <= n <= most for n in sides):
        checker.fault((*path, "drawing"), _BAD_SHAPE.fill(most=most), _SHAPE_FIX)
        return None
    faults = len(checker.faults)
    drawn = _Reader(checker, (*path, "drawing"), model, lines).read()
    return drawn if len(checker.faults) == faults else None


class _Reader:
    def __init__(self, checker: Checker, path: KeyPath, model: DrawnMapModel, lines: list[str]):
        self.checker, self.path, self.model, self.lines = checker, path, model, lines
        self.grid = Grid(len(lines[0]) // 2, len(lines) // 2)
        self.rooms: dict[int, DrawnRoomModel] = {}
        self.places: dict[str, int] = {}
        self.closed: list[int] = []
        self.passages: list[tuple[int, int]] = []
        self.doors: list[Door] = []
        self.told: set[tuple[Text, str]] = set()

    def read(self) -> DrawnMap:
        grid, rooms = self.grid, self.rooms
        for y, line in enumerate(self.lines):
            for x, symbol in enumerate(line):
                if x % 2 and y % 2:
                    self._room(x, y, symbol)
                elif x % 2 or y % 2:
                    self._edge(x, y, symbol)
        return DrawnMap(
            width=grid.width,
            height=grid.height,
            passages=tuple(self.passages),
            doors=tuple(self.doors),
            closed=tuple(self.closed),
            kinds={room: entry.kind for room, entry in rooms.items() if entry.kind},
            spawns=tuple(room for room, entry in rooms.items() if entry.spawn),
            lairs=tuple(room for room, entry in rooms.items() if entry.lair),
            places={CENTER: grid.center, **self.places},
            loot={room: entry.loot for room, entry in rooms.items() if entry.loot},
            traps={room: entry.trap for room, entry in rooms.items() if entry.trap},
        )

    def _room(self, x: int, y: int, symbol: str) -> None:
        room, entry = self.grid.room((x // 2, y // 2)), self.model.rooms.get(symbol)
        if entry is not None:
            self.rooms[room] = entry
            if entry.place and self.places.setdefault(entry.place, room) != room:
                self._fault(x, y, _TWICE, entry.place)
        elif symbol == _SOLID:
            self.closed.append(room)
        elif symbol != _PLAIN:
            self._fault(x, y, _NO_ROOM, symbol, [_PLAIN, _SOLID, *self.model.rooms])

    def _edge(self, x: int, y: int, symbol: str) -> None:
        if symbol in _WALLS:
            return
        a, b = self.grid.room(((x - 1) // 2, (y - 1) // 2)), self.grid.room((x // 2, y // 2))
        arrows, door = _ARROWS[x % 2 == 0], self.model.doors.get(symbol)
        if a < 0 or b < 0:
            self._fault(x, y, _GAP, symbol)
        elif symbol == _OPEN:
            self.passages.append((a, b))
        elif symbol in arrows:
            self.doors.append(Door(a, b, True) if symbol == arrows[0] else Door(b, a, True))
        elif door is not None:
            self.doors.append(Door(a, b, False, True, door.key or "", door.seal or ""))
        else:
            self._fault(x, y, _NO_EDGE, symbol, [*_WALLS, *arrows, *self.model.doors])

    def _fault(
        self, x: int, y: int, cause: Text, symbol: str, options: list[str] | None = None
    ) -> None:
        # Once for each symbol, or a large drawing would bury every other fault.
        if (cause, symbol) not in self.told:
            self.told.add((cause, symbol))
            told = _AT.fill(line=y + 1, column=x + 1, cause=cause.fill(symbol=quoted(symbol)))
            self.checker.fault(self.path, told, choose_from(symbol, options or []))
