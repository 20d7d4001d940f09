"""The one formula for a value: (base + all additions) × all multipliers, rounded once."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from turnwright.autochess.battle.events import Part, Sum
from turnwright.autochess.battle.limits import MAX_VALUE, capped, percent_of
from turnwright.autochess.battle.state import Behavior, Piece

# What is added, the whole multiplier, and the percentage. One of them is ever used.
Change = tuple[int, int, int]


@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """Works a value out. With `explained`, it also keeps where each part came from."""

    def __init__(self, base: int, explained: bool) -> None:
        self._base = base
        self._added = 0
        self._product = 1
        self._share = 1
        self._whole = 1
        self._multiplied_by: set[int] | None = None
        self._parts: list[Part] | None = [] if explained else None

    def add(self, value: int, source: str, measure: str = "") -> None:
        self._added += value
        if self._parts is not None and value != 0:
            self._parts.append(Part(False, value, source, measure))

    def take(self, change: Change, source: Behavior) -> None:
        add, times, percent = change
        self.add(add, source.recipe.id)
        if times == 1 and percent == 100:
            return
        if self._multiplied_by is None:
            self._multiplied_by = set()
        if source.uid in self._multiplied_by:
            return
        self._multiplied_by.add(source.uid)
        if times != 1:
            self._product = min(self._product * times, MAX_VALUE)
        else:
            self._share, self._whole = self._share * percent, self._whole * 100
        if self._parts is not None:
            factor = times if times != 1 else percent
            self._parts.append(Part(True, factor, source.recipe.id, "", times == 1))

    def take_results(self, holder: Piece, locked: Behavior | None, slot: int) -> None:
        for result in holder.results:
            if result.locked is locked and result.slot == slot:
                self.take((result.add, result.times, result.percent), result.source)

    def total(self) -> int:
        value = (self._base + self._added) * self._product
        return capped(value if self._whole == 1 else percent_of(value, self._share, self._whole))

    def explain(self, earlier: Sum | None = None) -> Sum:
        if earlier is not None and not self._parts:
            return earlier
        shown = earlier if earlier is not None and earlier.parts else None
        return Sum(self._base, tuple(self._parts or []), self.total(), shown)
