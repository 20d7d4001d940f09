"""The signs that lie in rooms, as they are before anyone reads them."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.forest.rules.knowledge import Clue

# Looking one up is quicker than making a named tuple.
_clue: Final = lru_cache(maxsize=4096)(Clue)


@mypyc_attr(acyclic=True, free_list_len=1)
class Mark:
    """A clue, and the secret of who left it."""

    def __init__(self, kind: str, made: i64, toward: str, by: i64) -> None:
        self.kind = kind
        self.made = made
        self.toward = toward
        self.by = by
        self._clue: Clue | None = None  # made when first read, which many never are

    def clue(self) -> Clue:
        if self._clue is None:
            who = self.by if self.kind == "corpse" else -1
            self._clue = _clue(self.kind, self.made, self.toward, who)
        return self._clue

    def fork(self) -> "Mark":
        twin = Mark(self.kind, self.made, self.toward, self.by)
        twin._clue = self._clue
        return twin
