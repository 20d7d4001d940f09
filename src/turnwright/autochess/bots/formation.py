"""A plain formation: the toughest in front, and those with reach behind."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.bots.moves import fielded
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.view import CampView
from turnwright.core.grid import Position

_BACK_FIRST: Final = [(x, y) for x in (1, 0, 2) for y in (1, 0, 2)]


def next_placement(view: CampView, reach: Callable[[PieceDef], int]) -> commands.Command | None:
    """The toughest takes the first cell of its kind, and so on down."""
    catalog = view.catalog
    team = sorted(fielded(view), key=lambda r: (-_toughness(catalog, r), r.uid))
    cells = cells_for([reach(catalog.pieces[recruit.piece]) for recruit in team])
    for recruit, at in zip(team, cells, strict=True):
        if recruit.at != at:
            return commands.Place(recruit.uid, at)
    return None


def cells_for(reaches: list[int]) -> list[Position]:
    taken: list[Position] = []
    for reach in reaches:
        cells = _BACK_FIRST if reach > 1 else FRONT_TO_BACK
        taken.append(next(at for at in cells if at not in taken))
    return taken


def _toughness(catalog: Catalog, recruit: Recruit) -> int:
    grown = [boost.add for boost in recruit.growth.boosts if boost.field == "max_hp"]
    return catalog.pieces[recruit.piece].max_hp * recruit.stars + sum(grown)


def last_reach(piece: PieceDef) -> int:
    """The range of its last attack."""
    return (_ranges(piece) or [1])[-1]


def plain_reach(piece: PieceDef) -> int:
    """The range of its shortest attack."""
    return min(_ranges(piece) or [1])


def _ranges(piece: PieceDef) -> list[int]:
    return [
        entry.values[entry.recipe.target.range_slot]
        for entry in piece.actives
        if entry.recipe.is_attack and entry.recipe.target.range_slot != NO_SLOT
    ]
