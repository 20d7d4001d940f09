"""A view as numbers, and its legal commands by number: what a learning agent plays with.

It lives here to be compiled. docs/agents.md promises each part's order and meaning.
"""

from __future__ import annotations

from array import array
from typing import Final

from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.sight import is_legible
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import EncounterView, Figure, View

SIDES: Final = ("north", "east", "south", "west")
_BEARINGS: Final = {"north": 0, "east": 1, "south": 2, "west": 3, "here": 4}
_PLAIN: Final = ("start_movement", "hide", "fight", "retreat", "explore", "reload", "disarm")
_MOVE: Final = 7
_UNLOCK: Final = 11
_ATTACK: Final = 15

# A room is a row of flags, gathered as the bits of one number. These are their places.
_KNOWN: Final = 0
_VISITED: Final = 1
_SEARCHED: Final = 2
_BARE: Final = 3
_EXIT: Final = 4
_LOCKED: Final = 8
_ME: Final = 12
_LIT: Final = 13
_SOMEONE: Final = 14
_TRAP: Final = 15
_DOOMED: Final = 16
_CLOSING: Final = 17
_CLOSED: Final = 18
_PLACE: Final = 19
_GOAL: Final = 20
_DROP: Final = 21
_CLUES: Final = {"tracks": 22, "blood": 23, "searched": 24, "corpse": 25}
_TRAIL: Final = 26
_KIND: Final = 30
_MAX_ROWS_KEPT: Final = 20_000
_FLOAT_BYTES: Final = 4


def _places(ids: list[str], first: int) -> dict[str, int]:
    return {key: first + index for index, key in enumerate(ids)}


def _side(room: int, to: int, width: int) -> int:
    step = to - room
    return 0 if step == -width else 2 if step == width else 1 if step == 1 else 3


def _amount(count: int) -> float:
    """Under 1 whatever a pack allows, and still different for each count."""
    return count / (count + 1.0)


class Actions:
    """Numbers every command that a ruleset can ever allow."""

    def __init__(self, ruleset: Ruleset) -> None:
        items = list(ruleset.items.values())
        self.names = list(_PLAIN)
        self._add("move", list(SIDES))
        self._add("unlock", list(SIDES))
        seats = ruleset.match.humans + len(ruleset.wanderers)
        self._add("attack", [str(seat) for seat in range(seats)])
        self._equip = self._add("equip", [item.id for item in items if item.slot])
        self._unequip = self._add("unequip", [item.id for item in items if item.slot])
        self._use = self._add("use", [item.id for item in items if item.heals > 0])
        self._set_trap = self._add("set_trap", [item.id for item in items if item.trap])

    def legal(self, view: View) -> dict[int, Command]:
        return {self._number(command, view): command for command in legal_commands(view)}

    def mask(self, legal: dict[int, Command]) -> bytearray:
        mask = bytearray(len(self.names))
        for action in legal:
            mask[action] = 1
        return mask

    def _add(self, verb: str, objects: list[str]) -> dict[str, int]:
        numbers = _places(objects, len(self.names))
        self.names.extend([f"{verb} {key}" for key in objects])
        return numbers

    def _number(self, command: Command, view: View) -> int:
        grid = view.known.grid
        if isinstance(command, commands.StartMovement):
            return 0
        if isinstance(command, commands.Hide):
            return 1
        if isinstance(command, commands.Choose):
            return 2 if command is commands.FIGHT else 3
        if isinstance(command, commands.Explore):
            return 4
        if isinstance(command, commands.Reload):
            return 5
        if isinstance(command, commands.Disarm):
            return 6
        if isinstance(command, commands.Move):
            return _MOVE + _side(view.room, grid.room(command.to), grid.width)
        if isinstance(command, commands.Unlock):
            return _UNLOCK + _side(view.room, grid.room(command.to), grid.width)
        if isinstance(command, commands.Attack):
            return _ATTACK + command.target
        if isinstance(command, commands.Equip):
            return self._equip[command.item]
        if isinstance(command, commands.Unequip):
            return self._unequip[command.item]
        if isinstance(command, commands.Use):
            return self._use[command.item]
        if isinstance(command, commands.SetTrap):
            return self._set_trap[command.item]
        raise NotImplementedError(f"no action stands for {command}")


class Observer:
    """Writes a view as 32-bit floats from 0 to 1. `parts` says where each thing is."""

    def __init__(self, ruleset: Ruleset) -> None:
        rules, story, items = ruleset.match, ruleset.story, list(ruleset.items.values())
        seats = rules.humans + len(ruleset.wanderers)
        guns = [item.id for item in items if item.weapon is not None and item.weapon.magazine > 0]
        goals = [] if story is None else [goal.id for goal in story.goals]
        self.parts: dict[str, slice] = {}
        self.size = 0
        self._worn = _places([item.id for item in items if item.slot], 5)
        self._figure = 5 + len(self._worn)
        self._phase = self._add("phase", 3)
        self._turn = self._add("turn", 3)
        self._round = self._add("round", 1)
        self._seat = self._add("seat", rules.humans)
        self._alive = self._add("alive", seats)
        self._me = self._add("me", self._figure)
        self._exposure = self._add("exposure", 1)
        self._bag = _places(list(ruleset.items), self._add("bag", len(items)))
        self._magazines = _places(guns, self._add("magazines", len(guns)))
        self._came_from = self._add("came_from", 4)
        self._hints = self._add("hints", 5)
        self._glows = self._add("glows", 4)
        self._compass = self._add("compass", 6)
        self._goals = self._add("goals", 4 * len(goals))
        self._encounter = self._add("encounter", 5)
        self._opponent = self._add("opponent", self._figure)
        self._others = self._add("others", seats * self._figure)
        self._blank = bytes(self.size * _FLOAT_BYTES)
        self._kinds = _places(list(ruleset.rooms), _KIND)
        self._flags = _KIND + len(ruleset.rooms)
        self._add("around", 5 * self._flags)
        self._add("map", rules.width * rules.height * self._flags)
        self._rows: dict[int, bytes] = {}
        self._unknown = self._row(0)

    def encode(self, view: View) -> bytearray:
        """A new buffer each time."""
        rooms, here, width = self._chart(view), view.room, view.known.grid.width
        x = here % width
        rows = [
            self._blank,
            self._row(rooms[here]),
            self._row(rooms[here - width] if here >= width else 0),
            self._row(rooms[here + 1] if x < width - 1 else 0),
            self._row(rooms[here + width] if here + width < len(rooms) else 0),
            self._row(rooms[here - 1] if x > 0 else 0),
        ]
        for flags in rooms:
            rows.append(self._row(flags) if flags else self._unknown)
        buffer = bytearray().join(rows)
        out = memoryview(buffer).cast("f")
        self._write_self(out, view)
        self._write_senses(out, view)
        self._write_story(out, view)
        if view.encounter is not None:
            self._write_encounter(out, view, view.encounter)
        return buffer

    def _add(self, name: str, size: int) -> int:
        start = self.size
        self.size += size
        self.parts[name] = slice(start, self.size)
        return start

    def _write_self(self, out: memoryview[float], view: View) -> None:
        phase, ruleset = view.phase, view.ruleset
        if phase is not Phase.FINISHED:
            place = 0 if phase is Phase.ACTION else 1 if phase is Phase.MOVEMENT else 2
            out[self._phase + place] = 1.0
        if view.explored:
            out[self._turn] = 1.0
        if view.attacked:
            out[self._turn + 1] = 1.0
        if view.moved:
            out[self._turn + 2] = 1.0
        out[self._round] = view.notices.round / ruleset.match.round_limit
        out[self._seat + view.me.id] = 1.0
        self._write_figure(out, self._me, view.me)
        if view.exposure > 0:
            out[self._exposure] = view.exposure / len(ruleset.hearing.reach)
        for item, count in view.bag.items():
            out[self._bag[item]] = _amount(count)
        for gun, rounds in view.magazines.items():
            out[self._magazines[gun]] = _amount(rounds)
        if view.came_from >= 0:
            out[self._came_from + _side(view.room, view.came_from, view.known.grid.width)] = 1.0

    def _write_senses(self, out: memoryview[float], view: View) -> None:
        for seat in view.notices.alive:
            out[self._alive + seat] = 1.0
        for hint in view.hints:
            out[self._hints + _BEARINGS[hint]] = 1.0
        for glow in view.glows:
            out[self._glows + _BEARINGS[glow]] = 1.0
        for other in view.others:
            self._write_figure(out, self._others + other.id * self._figure, other)
        needle = view.known.needle
        if len(needle) > len("north"):  # such as northeast
            out[self._compass + (0 if needle.startswith("north") else 2)] = 1.0
            out[self._compass + (1 if needle.endswith("east") else 3)] = 1.0
        elif needle:
            out[self._compass + _BEARINGS[needle]] = 1.0
        if view.known.needle_seeks in self._bag:
            out[self._compass + 5] = 1.0

    def _write_story(self, out: memoryview[float], view: View) -> None:
        story, at = view.ruleset.story, self._goals
        if story is None:
            return
        for goal in story.goals:
            if goal is view.goal:
                out[at] = 1.0
            if goal.id in view.reached:
                out[at + 1] = 1.0
            if goal.id in view.vigils:
                out[at + 2] = view.vigils[goal.id] / goal.hold
            if goal.id in view.bulletin.vigils:
                out[at + 3] = view.bulletin.vigils[goal.id] / goal.hold
            at += 4

    def _write_encounter(self, out: memoryview[float], view: View, fight: EncounterView) -> None:
        at = self._encounter
        out[at] = fight.round / view.ruleset.combat.standoff_rounds
        out[at + 1] = 1.0 if fight.can_retreat else 0.0
        out[at + 2] = 1.0 if fight.began_in is Phase.ACTION else 0.0
        out[at + 3] = fight.my_chance / 100
        out[at + 4] = fight.their_chance / 100
        self._write_figure(out, self._opponent, fight.opponent)

    def _write_figure(self, out: memoryview[float], at: int, figure: Figure) -> None:
        out[at] = 1.0
        out[at + 1] = _amount(figure.life)
        if figure.wounds > 0:
            out[at + 2] = _amount(figure.wounds)
        if figure.held > 0:
            out[at + 3] = _amount(figure.held)
        if figure.hidden:
            out[at + 4] = 1.0
        for item in figure.equipment.values():
            out[at + self._worn[item.id]] = 1.0

    def _chart(self, view: View) -> list[int]:
        """Each room's flags."""
        known, width = view.known, view.known.grid.width
        rooms = [0] * known.grid.size
        for room, exits in known.exits.items():
            flags = 1 << _KNOWN
            for to in exits:
                flags |= 1 << (_EXIT + _side(room, to, width))
            rooms[room] = flags
        for room, kind in known.kinds.items():
            if kind:
                rooms[room] |= 1 << self._kinds[kind]
        for room in known.visited:
            rooms[room] |= 1 << _VISITED
        for room in known.searched:
            rooms[room] |= 1 << _SEARCHED | (1 << _BARE if room in known.bare else 0)
        for room, doors in known.doors.items():
            for door in doors:
                if door.locked:
                    rooms[room] |= 1 << (_LOCKED + _side(room, door.beyond(room), width))
        for room in known.traps:
            rooms[room] |= 1 << _TRAP
        for room in known.lit:
            rooms[room] |= 1 << _LIT
        for sighting in view.sightings:
            rooms[sighting.room] |= 1 << _SOMEONE
        rooms[view.room] |= 1 << _ME | (1 << _SOMEONE if view.others else 0)
        _chart_clues(rooms, view)
        _chart_announcements(rooms, view)
        return rooms

    def _row(self, flags: int) -> bytes:
        """Few sets of flags ever occur, so each is spelled out once."""
        row = self._rows.get(flags)
        if row is None:
            if len(self._rows) >= _MAX_ROWS_KEPT:
                self._rows.clear()
            row = array("f", [(flags >> place) & 1 for place in range(self._flags)]).tobytes()
            self._rows[flags] = row
        return row


def _chart_clues(rooms: list[int], view: View) -> None:
    sight = view.ruleset.sight
    if sight is None:
        return
    for room, clues in view.known.clues.items():
        for clue in clues:
            if is_legible(sight, clue, view.notices.round, view.me.reading):
                rooms[room] |= 1 << _CLUES[clue.kind]
                if clue.toward:
                    rooms[room] |= 1 << (_TRAIL + _BEARINGS[clue.toward])


def _chart_announcements(rooms: list[int], view: View) -> None:
    bulletin = view.bulletin
    for room, closes in bulletin.doomed.items():
        rooms[room] |= 1 << _DOOMED | (1 << _CLOSING if closes <= view.notices.round + 1 else 0)
    for room in bulletin.closed:
        rooms[room] |= 1 << _CLOSED
    for room in bulletin.places.values():
        rooms[room] |= 1 << _PLACE
    for room in bulletin.drops.values():
        rooms[room] |= 1 << _DROP
    if view.goal is not None and view.goal.at:
        rooms[bulletin.places[view.goal.at]] |= 1 << _GOAL
