"""Where a piece can go. Each rule gives every equally good cell, so no direction is favoured."""

from typing import Final

from mypy_extensions import i64

from turnwright.autochess.battle.board import (
    ALL_CELLS,
    beside,
    cell_at,
    cells_in,
    distance,
    on_board,
    position_of,
    within,
)

NO_CELL: Final = -1


def steps_toward(start: i64, enemies: i64, free: i64) -> i64:
    """The first steps of the shortest free paths to a cell beside an enemy."""
    first_steps = beside(1 << start) & free
    frontier = beside(enemies) & free
    reached = frontier
    while frontier != 0 and frontier & first_steps == 0:
        frontier = beside(frontier) & free & ~reached
        reached |= frontier
    return frontier & first_steps


def steps_away(start: i64, enemies: i64, free: i64) -> i64:
    """The free neighbours that are farther from the nearest enemy than `start` is."""
    as_near = enemies
    while as_near != 0 and as_near >> start & 1 == 0:
        as_near |= beside(as_near)
    return beside(1 << start) & free & ~as_near


def closest_free(start: i64, free: i64) -> i64:
    reached = 1 << start
    while reached & free == 0 and reached != ALL_CELLS:
        reached |= beside(reached)
    return reached & free


def farthest_from(origin: i64, cells: i64) -> i64:
    """As the crow flies, so that the cell straight behind a piece beats those at its sides."""
    origin_x, origin_y = position_of(origin)
    farthest, longest = 0, -1
    for cell in cells_in(cells):
        x, y = position_of(cell)
        squared = (x - origin_x) * (x - origin_x) + (y - origin_y) * (y - origin_y)
        if squared > longest:
            farthest, longest = 0, squared
        if squared == longest:
            farthest |= 1 << cell
    return farthest


def gap_to(start: i64, cells: i64) -> i64:
    """The distance to the nearest of `cells`, or 0 if there is none."""
    gap = 0
    while cells != 0 and within(start, gap) & cells == 0:
        gap += 1
    return gap


def pushed_to(cell: i64, pusher: i64, free: i64) -> i64:
    """One cell straight away from the pusher, along the longer axis (the row on a tie)."""
    x, y = position_of(cell)
    pusher_x, pusher_y = position_of(pusher)
    if abs(x - pusher_x) >= abs(y - pusher_y):
        return _if_free(x + _sign(x - pusher_x), y, free)
    return _if_free(x, y + _sign(y - pusher_y), free)


def pulled_to(cell: i64, puller: i64, free: i64) -> i64:
    """One cell nearer to the puller: along the longer axis (the row on a tie), else the other."""
    if distance(cell, puller) <= 1:
        return NO_CELL
    x, y = position_of(cell)
    puller_x, puller_y = position_of(puller)
    along_row = _if_free(x + _sign(puller_x - x), y, free)
    along_column = _if_free(x, y + _sign(puller_y - y), free)
    if abs(x - puller_x) >= abs(y - puller_y):
        return along_row if along_row != NO_CELL else along_column
    return along_column if along_column != NO_CELL else along_row


def _if_free(x: i64, y: i64, free: i64) -> i64:
    return cell_at((x, y)) if on_board((x, y)) and free >> cell_at((x, y)) & 1 else NO_CELL


def _sign(value: i64) -> i64:
    return 1 if value > 0 else -1 if value < 0 else 0
