"""A seat's view of the map as an RGB image."""

from typing import Final

from turnwright.envs._drawing import CELL, MARGIN, Color, Image, X, Y, blank, cell, disc
from turnwright.envs._forest_text import LOCKED, WALL, between, has_someone
from turnwright.forest.rules.view import View

_LINES: Final = {WALL: (196, 206, 190), LOCKED: (232, 170, 50)}
_SOUND: Final = (110, 200, 245)
_TRAP: Final = (abs(X + 13) * 2 <= Y - 6) & (Y <= 19)
_PLACE: Final = abs(X - 13) + abs(Y + 13) <= 7
_HINTS: Final = {
    "north": disc(0, -17, 3),
    "east": disc(17, 0, 3),
    "south": disc(0, 17, 3),
    "west": disc(-17, 0, 3),
    "here": disc(0, 0, 13) & ~disc(0, 0, 11),
}


def picture(view: View) -> Image:
    grid = view.known.grid
    image = blank(grid.width, grid.height)
    for room in range(grid.size):
        _draw_room(cell(image, *grid.position(room)), view, room)
    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            room, left, top = grid.room((x, y)), MARGIN + x * CELL, MARGIN + y * CELL
            north = between(view, grid.room((x, y - 1)), room)
            west = between(view, grid.room((x - 1, y)), room)
            if x < grid.width and north in _LINES:
                image[top - 1 : top + 2, left - 1 : left + CELL + 2] = _LINES[north]
            if y < grid.height and west in _LINES:
                image[top - 1 : top + CELL + 2, left - 1 : left + 2] = _LINES[west]
    return image


def _draw_room(square: Image, view: View, room: int) -> None:
    square[1:, 1:] = _floor(view, room)
    if room in view.bulletin.places.values() or room in view.bulletin.drops.values():
        square[_PLACE] = (250, 220, 90)
    if room in view.known.traps:
        square[_TRAP] = (240, 130, 40)
    if has_someone(view, room):
        square[disc(12, 12, 7) if room == view.room else disc(0, 0, 9)] = (235, 70, 70)
    if room == view.room:
        square[disc(0, 0, 9)] = (245, 245, 240) if view.me.life > 0 else (120, 120, 120)
        for hint in view.hints:
            square[_HINTS[hint]] = _SOUND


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
