"""The one formula for a value: (base + all additions) × all multipliers."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from turnwright.autochess.battle.events import Part, Sum
from turnwright.autochess.battle.limits import MAX_VALUE, capped
from turnwright.autochess.battle.state import Behavior, Piece


@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """Works a value out. With `explained`, it also keeps where each part came from."""

    def __init__(self, base: int, explained: bool) -> None:
        self._base = base
        self._added = 0
        self._product = 1
        self._multiplied_by: set[int] | None = None
        self._parts: list[Part] | None = [] if explained else None

    def add(self, value: int, source: str, measure: str = "") -> None:
        self._added += value
        if self._parts is not None and value != 0:
            self._parts.append(Part(False, value, source, measure))

    def take(self, add: int, times: int, source: Behavior) -> None:
        self.add(add, source.recipe.id)
        if times == 1:
            return
        if self._multiplied_by is None:
            self._multiplied_by = set()
        if source.uid in self._multiplied_by:
            return
        self._multiplied_by.add(source.uid)
        self._product = min(self._product * times, MAX_VALUE)
        if self._parts is not None:
            self._parts.append(Part(True, times, source.recipe.id, ""))

    def take_results(self, holder: Piece, locked: Behavior | None, slot: int) -> None:
        for result in holder.results:
            if result.locked is locked and result.slot == slot:
                self.take(result.add, result.times, result.source)

    def total(self) -> int:
        return capped((self._base + self._added) * self._product)

    def explain(self) -> Sum:
        return Sum(self._base, tuple(self._parts or []), self.total())
