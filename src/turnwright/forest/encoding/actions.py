"""Commands by number, and the mask of the legal ones."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from turnwright.core.command_table import Row
from turnwright.forest.encoding.numbering import SIDES, side_of
from turnwright.forest.rules import commands
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.commands import Choose, Command
from turnwright.forest.rules.legal import Offers, can_ever_take, offer_legal
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.view import View

START_MOVEMENT: Final = 0  # the table's first row
_BY_SIDE: Final = dict(zip(SIDES, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))


def _within(reach: int) -> dict[str, tuple[int, int]]:
    """Offsets by name, row by row."""
    span = range(-reach, reach + 1)
    return {f"{x} {y}": (x, y) for y in span for x in span if abs(x) + abs(y) <= reach}


class _Way:
    """An action toward one side. Which command it is depends on where the seat stands."""

    def __init__(self, kind: Callable[..., Command], side: int) -> None:
        self._kind = kind
        self._side = side
        self._made: dict[int, Command] = {}  # by the room on that side

    def command(self, view: View) -> Command:
        grid = view.known.grid
        to = view.room + [-grid.width, 1, grid.width, -1][self._side]
        if to not in self._made:
            self._made[to] = self._kind(grid.position(to))
        return self._made[to]


class _Aim:
    """An item aimed at the room so far east and south of the seat."""

    def __init__(self, kind: Callable[..., Command], item: str, east: int, south: int) -> None:
        self._kind = kind
        self._item = item
        self._east = east
        self._south = south

    def command(self, view: View) -> Command:
        x, y = view.known.grid.position(view.room)
        return self._kind(self._item, (x + self._east, y + self._south))


class Actions(Offers):
    """Numbers every command that a ruleset can ever allow, in the order of their table.

    Those that aim an item are left out, unless `effects` is set.
    """

    def __init__(self, ruleset: Ruleset, effects: bool = False) -> None:
        self.names: list[str] = []
        self._meanings: list[Command | _Way | _Aim] = []
        self._first: dict[object, int] = {}  # by the command's class
        self._of_item: dict[object, dict[str, int]] = {}
        self._aims: dict[tuple[object, str, int, int], int] = {}
        for row in commands.TABLE.rows:
            self._first[row.kind] = len(self.names)
            self._number(row, ruleset)
            if effects and row.shape.keys == ["item", "to"]:
                self._number_aims(row, ruleset)
        self._blank = bytes(len(self.names))
        self.mask = bytearray(self._blank)

    def command(self, action: int, view: View) -> Command:
        meaning = self._meanings[action]
        return meaning.command(view) if isinstance(meaning, (_Way, _Aim)) else meaning

    def write_mask(self, view: View) -> None:
        self.mask[:] = self._blank
        offer_legal(view, self)

    def plain(self, command: Command) -> None:
        self.mask[self._first[type(command)]] = 1

    def choice(self, command: Choose) -> None:
        self.mask[self._first[Choose] + (1 if command.choice is Choice.RETREAT else 0)] = 1

    def on_seat(self, kind: Callable[[int], Command], seat: int) -> None:
        self.mask[self._first[kind] + seat] = 1

    def to_room(self, kind: Callable[..., Command], view: View, room: int) -> None:
        self.mask[self._first[kind] + side_of(view.room, room, view.known.grid.width)] = 1

    def on_item(self, kind: Callable[[str], Command], item: str) -> None:
        self.mask[self._of_item[kind][item]] = 1

    def aimed(self, kind: Callable[..., Command], item: str, view: View, room: int) -> None:
        if self._aims:
            x, y = view.known.grid.position(view.room)
            to_x, to_y = view.known.grid.position(room)
            self.mask[self._aims[kind, item, to_x - x, to_y - y]] = 1

    def _number(self, row: Row[Command], ruleset: Ruleset) -> None:
        word, kind, keys = row.word, row.kind, row.shape.keys
        if keys == ["choice"]:
            self._add("fight", commands.FIGHT)
            self._add("retreat", commands.RETREAT)
        elif keys == ["to"]:
            for side, name in enumerate(SIDES):
                self._add(f"{word} {name}", _Way(kind, side))
        elif keys == ["target"]:
            for seat in range(ruleset.match.humans + len(ruleset.wanderers)):
                self._add(f"{word} {seat}", kind(seat))
        elif keys == ["item"]:
            ids = [item.id for item in ruleset.items.values() if can_ever_take(kind, item)]
            self._of_item[kind] = {i: self._add(f"{word} {i}", kind(i)) for i in ids}
        elif not keys:
            self._add(word, kind())

    def _number_aims(self, row: Row[Command], ruleset: Ruleset) -> None:
        kind: Callable[..., Command] = row.kind
        for item in ruleset.items.values():
            if can_ever_take(kind, item):
                offsets = _within(item.range) if row.word == "throw" else _BY_SIDE
                for name, (east, south) in offsets.items():
                    aim = _Aim(kind, item.id, east, south)
                    number = self._add(f"{row.word} {item.id} {name}", aim)
                    self._aims[kind, item.id, east, south] = number

    def _add(self, name: str, meaning: Command | _Way | _Aim) -> int:
        self._meanings.append(meaning)
        self.names.append(name)
        return len(self.names) - 1
