"""A view as a row of floats."""

from __future__ import annotations

from typing import Final

from turnwright.forest.encoding.chart import KIND, Terrain, chart
from turnwright.forest.encoding.effects import EffectParts
from turnwright.forest.encoding.numbering import BEARINGS, amount, numbered, side_of
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import EncounterView, Figure, View

_FLOAT_BYTES: Final = 4


class Observer:
    """Writes a view into `buffer`, as 32-bit floats from 0 to 1. `parts` says where each thing is.

    Only the flags that differ from the last view are written, so keep one for each seat.
    """

    def __init__(self, ruleset: Ruleset, effects: bool = False) -> None:
        rules, story, items = ruleset.match, ruleset.story, list(ruleset.items.values())
        seats = rules.humans + len(ruleset.wanderers)
        guns = [item.id for item in items if item.weapon is not None and item.weapon.magazine > 0]
        goals = [] if story is None else [goal.id for goal in story.goals]
        self.parts: dict[str, slice] = {}
        self.size = 0
        self._worn = numbered([item.id for item in items if item.slot], 5)
        self._figure = 5 + len(self._worn)
        self._phase = self._add("phase", 3)
        self._turn = self._add("turn", 3)
        self._round = self._add("round", 1)
        self._seat = self._add("seat", rules.humans)
        self._alive = self._add("alive", seats)
        self._me = self._add("me", self._figure)
        self._exposure = self._add("exposure", 1)
        self._bag = numbered(list(ruleset.items), self._add("bag", len(items)))
        self._magazines = numbered(guns, self._add("magazines", len(guns)))
        self._came_from = self._add("came_from", 4)
        self._hints = self._add("hints", 5)
        self._glows = self._add("glows", 4)
        self._compass = self._add("compass", 6)
        self._goals = self._add("goals", 4 * len(goals))
        self._encounter = self._add("encounter", 5)
        self._opponent = self._add("opponent", self._figure)
        self._others = self._add("others", seats * self._figure)
        self._blank = bytes(self.size * _FLOAT_BYTES)
        self._flags = KIND + len(ruleset.rooms)
        self._rows = self._add("around", 5 * self._flags)
        self._add("map", rules.width * rules.height * self._flags)
        tail = self.size * _FLOAT_BYTES
        self._effects = EffectParts(ruleset, self._add) if effects else None
        self.buffer = bytearray(self.size * _FLOAT_BYTES)
        self._floats: memoryview[float] = memoryview(self.buffer).cast("f")
        self._head = memoryview(self.buffer)[: len(self._blank)]
        self._tail = memoryview(self.buffer)[tail:]
        self._blank_tail = bytes(self._tail)
        self._terrain = Terrain(ruleset)
        self._written = [0] * (5 + rules.width * rules.height)  # the flags in each row

    def write(self, view: View) -> None:
        out = self._floats
        self._head[:] = self._blank
        self._write_self(out, view)
        self._write_senses(out, view)
        self._write_story(out, view)
        if view.encounter is not None:
            self._write_encounter(out, view, view.encounter)
        if self._effects is not None:
            self._tail[:] = self._blank_tail
            self._effects.write(out, view)
        rooms, here, width = chart(self._terrain, view), view.room, view.known.grid.width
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
            out[self._bag[item]] = amount(count)
        for gun, rounds in view.magazines.items():
            out[self._magazines[gun]] = amount(rounds)
        if view.came_from >= 0:
            out[self._came_from + side_of(view.room, view.came_from, view.known.grid.width)] = 1.0

    def _write_senses(self, out: memoryview[float], view: View) -> None:
        for seat in view.notices.alive:
            out[self._alive + seat] = 1.0
        for hint in view.hints:
            out[self._hints + BEARINGS[hint]] = 1.0
        for glow in view.glows:
            out[self._glows + BEARINGS[glow]] = 1.0
        for other in view.others:
            self._write_figure(out, self._others + other.id * self._figure, other)
        needle = view.known.needle
        if len(needle) > len("north"):  # such as northeast
            out[self._compass + (0 if needle.startswith("north") else 2)] = 1.0
            out[self._compass + (1 if needle.endswith("east") else 3)] = 1.0
        elif needle:
            out[self._compass + BEARINGS[needle]] = 1.0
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
        out[at + 1] = amount(figure.life)
        if figure.wounds > 0:
            out[at + 2] = amount(figure.wounds)
        if figure.held > 0:
            out[at + 3] = amount(figure.held)
        if figure.hidden:
            out[at + 4] = 1.0
        for item in figure.equipment.values():
            out[at + self._worn[item.id]] = 1.0
