"""Whom a recipe means, seen from its holder."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

if TYPE_CHECKING:
    from turnwright.autochess.battle.state import Piece

SELF: Final = 1
OTHER_ALLIES: Final = 2
ENEMIES: Final = 4

# One piece, named by the occasion or by the Buff.
SUBJECT: Final = 8
OTHER: Final = 16
GIVER: Final = 32

# Between battles: the pieces for sale now, and every piece that this run's shop may sell.
OFFERS: Final = 64
STOCK: Final = 128

GROUPS: Final = {
    "self": SELF,
    "allies": SELF | OTHER_ALLIES,
    "other_allies": OTHER_ALLIES,
    "enemies": ENEMIES,
    "others": OTHER_ALLIES | ENEMIES,
    "everyone": SELF | OTHER_ALLIES | ENEMIES,
}
SIDES: Final = {
    **GROUPS,
    "subject": SUBJECT,
    "other": OTHER,
    "giver": GIVER,
    "offers": OFFERS,
    "stock": STOCK,
}


def relation(holder: Piece, piece: Piece) -> i64:
    if piece is holder:
        return SELF
    return OTHER_ALLIES if piece.side == holder.side else ENEMIES


def side_name(side: int) -> str:
    return next(name for name, bits in SIDES.items() if bits == side)
