"""A plain formation: the toughest in front, and those with reach behind."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.bots.moves import fielded
from turnwright.autochess.run import commands
from turnwright.autochess.run.enlisting import FRONT_TO_BACK
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.view import CampView
from turnwright.core.grid import Position

_BACK_FIRST: Final = [(x, y) for x in (1, 0, 2) for y in (1, 0, 2)]


def next_placement(view: CampView) -> commands.Command | None:
    """The toughest takes the first cell of its kind, and so on down."""
    catalog = view.catalog
    team = sorted(fielded(view), key=lambda r: (-_toughness(catalog, r), r.uid))
    taken: list[Position] = []
    for recruit in team:
        cells = _BACK_FIRST if _reach(catalog, recruit) > 1 else FRONT_TO_BACK
        taken.append(next(at for at in cells if at not in taken))
        if recruit.at != taken[-1]:
            return commands.Place(recruit.uid, taken[-1])
    return None


def _toughness(catalog: Catalog, recruit: Recruit) -> int:
    grown = [boost.add for boost in recruit.growth.boosts if boost.field == "max_hp"]
    return catalog.pieces[recruit.piece].max_hp * recruit.stars + sum(grown)


def _reach(catalog: Catalog, recruit: Recruit) -> int:
    """The range of its last attack, which is the one that it falls back on."""
    for entry in reversed(catalog.pieces[recruit.piece].actives):
        slot = entry.recipe.target.range_slot
        if entry.recipe.is_attack and slot != NO_SLOT:
            return entry.values[slot]
    return 1
