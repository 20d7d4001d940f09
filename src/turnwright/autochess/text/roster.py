"""Remembers what a battle's ids stand for."""

from collections import Counter

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import PieceView
from turnwright.autochess.text.grammar import join, same, say
from turnwright.core.text import Text

SIDE_NAMES = {"left": Text("Blue", "蓝方"), "right": Text("Red", "红方")}


class Roster:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._seen: Counter[tuple[str, Text]] = Counter()
        self.names: dict[int, Text] = {}
        self.recipes: dict[int, str] = {}  # by entry uid

    def enrol(self, pieces: tuple[PieceView, ...]) -> None:
        """Namesakes on one side are numbered."""
        arriving = Counter(self._kind(piece) for piece in pieces)
        for piece in pieces:
            side, name = kind = self._kind(piece)
            self._seen[kind] += 1
            name = say("{side} {name}", "{side}{name}", side=SIDE_NAMES[side], name=name)
            if self._seen[kind] > 1 or arriving[kind] > 1:
                name = join([name, same(self._seen[kind])], same(" #"))
            self.names[piece.id] = name
            self.recipes.update({e.uid: e.recipe for e in piece.actives + piece.passives})

    def _kind(self, piece: PieceView) -> tuple[str, Text]:
        return piece.side, self._catalog.pieces[piece.piece].look.name
