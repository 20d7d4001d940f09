"""A view as numbers, and its legal commands by number: what a learning agent plays with.

It lives here to be compiled. docs/agents.md promises each part's order and meaning.
"""

from __future__ import annotations

from typing import Final

from turnwright.forest.rules import commands
from turnwright.forest.rules.character import are_foes
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.legal import unlockable
from turnwright.forest.rules.map import Door
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.sight import is_legible
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import EncounterView, Figure, View

SIDES: Final = ("north", "east", "south", "west")
_BEARINGS: Final = {"north": 0, "east": 1, "south": 2, "west": 3, "here": 4}

# The actions that every ruleset has. The four sides follow each of MOVE and UNLOCK.
START_MOVEMENT: Final = 0
HIDE: Final = 1
FIGHT: Final = 2
RETREAT: Final = 3
EXPLORE: Final = 4
RELOAD: Final = 5
DISARM: Final = 6
MOVE: Final = 7
UNLOCK: Final = 11
ATTACK: Final = 15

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
        worn = [item.id for item in items if item.slot]
        self.names = ["start_movement", "hide", "fight", "retreat", "explore", "reload", "disarm"]
        self.names += [f"{verb} {side}" for verb in ["move", "unlock"] for side in SIDES]
        self._commands: dict[int, Command] = {
            START_MOVEMENT: commands.START_MOVEMENT,
            HIDE: commands.HIDE,
            FIGHT: commands.FIGHT,
            RETREAT: commands.RETREAT,
            EXPLORE: commands.EXPLORE,
            RELOAD: commands.RELOAD,
            DISARM: commands.DISARM,
        }
        for seat in range(ruleset.match.humans + len(ruleset.wanderers)):
            self._add(f"attack {seat}", commands.Attack(seat))
        self._equip = {i: self._add(f"equip {i}", commands.Equip(i)) for i in worn}
        self._unequip = {i: self._add(f"unequip {i}", commands.Unequip(i)) for i in worn}
        cures = [item.id for item in items if item.heals > 0]
        self._use = {i: self._add(f"use {i}", commands.Use(i)) for i in cures}
        traps = [item.id for item in items if item.trap]
        self._set_trap = {i: self._add(f"set_trap {i}", commands.SetTrap(i)) for i in traps}
        self._moves: dict[int, Command] = {}  # by the room moved to
        self._blank = bytes(len(self.names))
        self.mask = bytearray(self._blank)

    def command(self, action: int, view: View) -> Command:
        if not MOVE <= action < ATTACK:
            return self._commands[action]
        grid = view.known.grid
        to = view.room + [-grid.width, 1, grid.width, -1][(action - MOVE) % 4]
        if action >= UNLOCK:
            return commands.Unlock(grid.position(to))
        if to not in self._moves:
            self._moves[to] = commands.Move(grid.position(to))
        return self._moves[to]

    def write_mask(self, view: View) -> None:
        """Marks just what `legal_commands` lists, without the cost of making each command."""
        mask, width = self.mask, view.known.grid.width
        mask[:] = self._blank
        if view.phase is Phase.ACTION:
            mask[START_MOVEMENT] = 1
            if not view.explored:
                mask[EXPLORE] = 1
            for other in view.others:
                if not view.attacked and are_foes(view.me.kind, other.kind):
                    mask[ATTACK + other.id] = 1
            for to in unlockable(view):
                mask[UNLOCK + _side(view.room, to, width)] = 1
            self._mark_items(view)
        elif view.phase is Phase.MOVEMENT:
            mask[HIDE] = 1
            if not view.moved and view.me.held == 0:
                for to in view.exits:
                    mask[MOVE + _side(view.room, to, width)] = 1
        elif view.encounter is not None and view.encounter.choice is None:
            mask[FIGHT] = 1
            if view.encounter.can_retreat:
                mask[RETREAT] = 1

    def _mark_items(self, view: View) -> None:
        mask, trap_here = self.mask, view.room in view.known.traps
        if trap_here:
            mask[DISARM] = 1
        if view.can_reload:
            mask[RELOAD] = 1
        for item_id in view.bag:
            item = view.ruleset.items[item_id]
            if item.slot:
                worn = view.me.equipment.get(item.slot)
                is_worn = worn is not None and worn.id == item_id
                mask[(self._unequip if is_worn else self._equip)[item_id]] = 1
            if item.heals > 0 and view.me.wounds > 0:
                mask[self._use[item_id]] = 1
            if item.trap and not trap_here:
                mask[self._set_trap[item_id]] = 1

    def _add(self, name: str, command: Command) -> int:
        self._commands[len(self.names)] = command
        self.names.append(name)
        return len(self.names) - 1


class _Terrain:
    """The flags of exits, doors and kinds. They seldom change, and comparing is quicker."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._places = _places(list(ruleset.rooms), _KIND)
        self._exits: dict[int, tuple[int, ...]] = {}
        self._doors: dict[int, tuple[Door, ...]] = {}
        self._kinds: dict[int, str] = {}
        self._rooms: list[int] = []

    def flags(self, known: Knowledge) -> list[int]:
        if known.exits != self._exits or known.doors != self._doors or known.kinds != self._kinds:
            self._draw(known)
        return self._rooms.copy()

    def _draw(self, known: Knowledge) -> None:
        self._exits, self._doors = known.exits.copy(), known.doors.copy()
        self._kinds = known.kinds.copy()
        rooms, width = [0] * known.grid.size, known.grid.width
        for room, exits in known.exits.items():
            flags = 1 << _KNOWN
            for to in exits:
                flags |= 1 << (_EXIT + _side(room, to, width))
            rooms[room] = flags
        for room, kind in known.kinds.items():
            if kind:
                rooms[room] |= 1 << self._places[kind]
        for room, doors in known.doors.items():
            for door in doors:
                if door.locked:
                    rooms[room] |= 1 << (_LOCKED + _side(room, door.beyond(room), width))
        self._rooms = rooms


class Observer:
    """Writes a view into `buffer`, as 32-bit floats from 0 to 1. `parts` says where each thing is.

    Only the flags that differ from the last view are written, so keep one for each seat.
    """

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
        self._flags = _KIND + len(ruleset.rooms)
        self._rows = self._add("around", 5 * self._flags)
        self._add("map", rules.width * rules.height * self._flags)
        self.buffer = bytearray(self.size * _FLOAT_BYTES)
        self._floats: memoryview[float] = memoryview(self.buffer).cast("f")
        self._head = memoryview(self.buffer)[: len(self._blank)]
        self._terrain = _Terrain(ruleset)
        self._written = [0] * (5 + rules.width * rules.height)  # the flags in each row

    def write(self, view: View) -> None:
        out = self._floats
        self._head[:] = self._blank
        self._write_self(out, view)
        self._write_senses(out, view)
        self._write_story(out, view)
        if view.encounter is not None:
            self._write_encounter(out, view, view.encounter)
        rooms, here, width = _chart(self._terrain, view), view.room, view.known.grid.width
        self._write_row(0, rooms[here])
        self._write_row(1, rooms[here - width] if here >= width else 0)
        self._write_row(2, rooms[here + 1] if here % width < width - 1 else 0)
        self._write_row(3, rooms[here + width] if here + width < len(rooms) else 0)
        self._write_row(4, rooms[here - 1] if here % width > 0 else 0)
        for room in range(len(rooms)):
            if rooms[room] != self._written[5 + room]:
                self._write_row(5 + room, rooms[room])

    def start_movement(self) -> None:
        """Follows that command, which changes nothing but the phase."""
        self._floats[self._phase] = 0.0
        self._floats[self._phase + 1] = 1.0

    def _write_row(self, index: int, flags: int) -> None:
        changed = flags ^ self._written[index]
        self._written[index] = flags
        while changed:
            place = changed.bit_length() - 1
            changed ^= 1 << place
            value = 1.0 if (flags >> place) & 1 else 0.0
            self._floats[self._rows + index * self._flags + place] = value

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


def _chart(terrain: _Terrain, view: View) -> list[int]:
    """Each room's flags."""
    known = view.known
    rooms = terrain.flags(known)
    for room in known.visited:
        rooms[room] |= 1 << _VISITED
    for room in known.searched:
        rooms[room] |= 1 << _SEARCHED | (1 << _BARE if room in known.bare else 0)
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
