"""What effects and the newer goals add to a view, as floats."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from turnwright.forest.encoding.numbering import amount, numbered, side_of
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.view import Figure, View

# A room's marks are a bar on each side, and then these.
_TIDINGS: Final = {"people": 4, "loot": 5, "alert": 6}
_MARKS: Final = 7


class EffectParts:
    """`add` makes room for a part of some size, and says where it starts."""

    def __init__(self, ruleset: Ruleset, add: Callable[[str, int], int]) -> None:
        rules, story = ruleset.match, ruleset.story
        seats = rules.humans + len(ruleset.wanderers)
        charged = [item.id for item in ruleset.items.values() if item.charges > 0]
        goals = [] if story is None else list(story.goals)
        visits = [(goal.id, place) for goal in goals for place in goal.visits]
        self._statuses = numbered(list(ruleset.statuses), 0)
        count = len(self._statuses)
        self._charges = numbered(charged, add("charges", len(charged)))
        self._mine = add("statuses", count)
        self._turns_left = add("turns_left", count)
        self._opponent = add("opponent_statuses", count)
        self._others = add("others_statuses", seats * count)
        self._kills = add("kills", seats)
        first = add("visits", len(visits))
        self._visits = {visit: first + index for index, visit in enumerate(visits)}
        self._marks = add("marks", rules.width * rules.height * _MARKS)

    def write(self, out: memoryview[float], view: View) -> None:
        """Over zeros."""
        for item, at in self._charges.items():
            if item in view.bag:
                out[at] = 1.0 - view.spent.get(item, 0) / view.ruleset.items[item].charges
        self._write_statuses(out, self._mine, view.me)
        for index, status in enumerate(view.me.statuses):
            out[self._turns_left + self._statuses[status]] = amount(view.turns_left[index])
        if view.encounter is not None:
            self._write_statuses(out, self._opponent, view.encounter.opponent)
        for other in view.others:
            self._write_statuses(out, self._others + other.id * len(self._statuses), other)
        for seat in view.kills:
            out[self._kills + seat] = 1.0
        for visit in view.visits:
            out[self._visits[visit]] = 1.0
        for room, barred in view.known.bars.items():
            for to in barred:
                out[self._marks + room * _MARKS + side_of(room, to, view.known.grid.width)] = 1.0
        for told in view.known.tidings:
            age = view.notices.round - told.made
            out[self._marks + told.room * _MARKS + _TIDINGS[told.kind]] = 1.0 - amount(age)

    def _write_statuses(self, out: memoryview[float], at: int, figure: Figure) -> None:
        for status in figure.statuses:
            out[at + self._statuses[status]] = 1.0
