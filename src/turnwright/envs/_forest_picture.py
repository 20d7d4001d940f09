"""A seat's view of the map as an RGB image."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from turnwright.envs._forest_text import LOCKED, WALL, between, has_someone
from turnwright.forest.rules.view import View

Image = NDArray[np.uint8]
Color = tuple[int, int, int]

_CELL: Final = 48
_MARGIN: Final = 8  # With these two, sides are multiples of 16, as video encoders want.
_DARK: Final = (14, 20, 18)
_LINES: Final = {WALL: (196, 206, 190), LOCKED: (232, 170, 50)}
_SOUND: Final = (110, 200, 245)
_Y, _X = np.mgrid[:_CELL, :_CELL] - (_CELL - 1) / 2


def _disc(x: int, y: int, radius: int) -> NDArray[np.bool_]:
    return np.asarray(np.hypot(_X - x, _Y - y) <= radius)


_TRAP: Final = (abs(_X + 13) * 2 <= _Y - 6) & (_Y <= 19)
_PLACE: Final = abs(_X - 13) + abs(_Y + 13) <= 7
_HINTS: Final = {
    "north": _disc(0, -17, 3),
    "east": _disc(17, 0, 3),
    "south": _disc(0, 17, 3),
    "west": _disc(-17, 0, 3),
    "here": _disc(0, 0, 13) & ~_disc(0, 0, 11),
}


def picture(view: View) -> Image:
    grid = view.known.grid
    shape = (grid.height * _CELL + 2 * _MARGIN, grid.width * _CELL + 2 * _MARGIN, 3)
    image = np.full(shape, _DARK, np.uint8)
    for room in range(grid.size):
        left, top = (_MARGIN + n * _CELL for n in grid.position(room))
        _draw_room(image[top : top + _CELL, left : left + _CELL], view, room)
    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            room, left, top = grid.room((x, y)), _MARGIN + x * _CELL, _MARGIN + y * _CELL
            north = between(view, grid.room((x, y - 1)), room)
            west = between(view, grid.room((x - 1, y)), room)
            if x < grid.width and north in _LINES:
                image[top - 1 : top + 2, left - 1 : left + _CELL + 2] = _LINES[north]
            if y < grid.height and west in _LINES:
                image[top - 1 : top + _CELL + 2, left - 1 : left + 2] = _LINES[west]
    return image


def _draw_room(cell: Image, view: View, room: int) -> None:
    cell[1:, 1:] = _floor(view, room)
    if room in view.bulletin.places.values() or room in view.bulletin.drops.values():
        cell[_PLACE] = (250, 220, 90)
    if room in view.known.traps:
        cell[_TRAP] = (240, 130, 40)
    if has_someone(view, room):
        cell[_disc(12, 12, 7) if room == view.room else _disc(0, 0, 9)] = (235, 70, 70)
    if room == view.room:
        cell[_disc(0, 0, 9)] = (245, 245, 240) if view.me.life > 0 else (120, 120, 120)
        for hint in view.hints:
            cell[_HINTS[hint]] = _SOUND


def _floor(view: View, room: int) -> Color:
    known = view.known
    if room in view.bulletin.closed:
        return (0, 0, 0)
    if room in view.bulletin.doomed:
        return (100, 38, 38)
    if room in known.lit:
        return (118, 118, 66)
    if room in known.searched:
        return (44, 72, 56)
    return (62, 108, 74) if room in known.exits else (26, 34, 31)
