"""A run between battles as an RGB image: the score, the board, the bench and the shop.

With no font at hand, a piece or card is known by its color, and numbers are rows of dots.
A consumable is a diamond. A piece has its traits down its left, and growth as a dot at its right.
"""

from colorsys import hsv_to_rgb
from typing import Final
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from turnwright.autochess.battle.board import HEIGHT, WIDTH, mirrored
from turnwright.autochess.battle.catalog import PieceDef
from turnwright.autochess.growth import Growth
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import PIECE
from turnwright.envs._drawing import CELL, MARGIN, Color, Image, X, Y, blank, cell, disc

_MINE: Final = (44, 66, 92)
_THEIRS: Final = (92, 50, 50)
_SHELF: Final = (44, 48, 50)
_LOCKED: Final = (104, 88, 40)
_GOLD: Final = (250, 210, 80)
_GROWN: Final = (110, 210, 120)
_CARD: Final = (abs(X) <= 10) & (abs(Y + 4) <= 14)
_CONSUMABLE: Final = abs(X) + abs(Y + 4) <= 14
_PIECE: Final = disc(0, -4, 14)


def picture(run: Run) -> Image:
    view, catalog, economy = run.view(), run.catalog, run.catalog.economy
    columns = max(WIDTH, len(view.offers), economy.bench_size)
    image = blank(columns, HEIGHT + 3)
    _tally(image, 0, run.wins, economy.wins_needed, (110, 210, 120))
    _tally(image, 1, run.lives, max(run.lives, economy.lives), (235, 80, 80))
    _tally(image, 2, view.gold, view.gold, _GOLD)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            _tile(image, x, y + 1, _MINE if x < WIDTH // 2 else _THEIRS)
    seats = [_tile(image, x, HEIGHT + 1, _SHELF) for x in range(economy.bench_size)]
    for recruit in view.recruits:
        at = recruit.at
        if at is None and not seats:  # The bench overflows when a team shrinks.
            continue
        square = seats.pop(0) if at is None else cell(image, at[0], at[1] + 1)
        _token(square, recruit.piece, _PIECE, recruit.stars, (245, 245, 240))
        _badges(square, catalog.pieces[recruit.piece], recruit.growth)
    for member in run.opponent.members:
        x, y = mirrored(member.at)
        _token(cell(image, x, y + 1), member.piece, _PIECE, member.stars, (245, 245, 240))
        _badges(cell(image, x, y + 1), catalog.pieces[member.piece], member.growth)
    for x, offer in enumerate(view.offers):
        square = _tile(image, x, HEIGHT + 2, _LOCKED if offer and offer.locked else _SHELF)
        if offer is not None and offer.kind == PIECE:
            _token(square, offer.id, _PIECE, offer.price, _GOLD)
            _badges(square, catalog.pieces[offer.id], offer.growth)
        elif offer is not None:
            shape = _CONSUMABLE if catalog.recipes[offer.id].is_consumable else _CARD
            _token(square, offer.id, shape, offer.price, _GOLD)
    return image


def _tile(image: Image, x: int, y: int, color: Color) -> Image:
    square = cell(image, x, y)
    square[1:-1, 1:-1] = color
    return square


def _color(key: str) -> tuple[float, float, float]:
    shade = crc32(key.encode())
    return hsv_to_rgb(shade % 360 / 360, 0.4 + shade // 360 % 3 / 5, 235)


def _badges(square: Image, piece: PieceDef, growth: Growth) -> None:
    for place, trait in enumerate(piece.traits[:4]):
        square[3 + 8 * place : 9 + 8 * place, 3:9] = _color(trait)
    if growth:
        square[disc(17, -17, 4)] = _GROWN


def _token(square: Image, key: str, shape: NDArray[np.bool_], dots: int, dot_color: Color) -> None:
    square[shape] = _color(key)
    dots = min(dots, 7)
    for dot in range(dots):
        square[disc(6 * dot - 3 * (dots - 1), 17, 2)] = dot_color


def _tally(image: Image, line: int, count: int, most: int, color: Color) -> None:
    """As many as fit on the line."""
    top = MARGIN + line * CELL // 3
    for dot, left in zip(range(most), range(MARGIN, image.shape[1] - MARGIN - 8, 10), strict=False):
        image[top : top + 8, left : left + 8] = color if dot < count else _SHELF
