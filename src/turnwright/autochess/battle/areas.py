"""Sets of cells by their place beside a piece. Ahead is toward the other side's edge."""

from typing import Final

from mypy_extensions import i64

from turnwright.autochess.battle.board import (
    ALL_CELLS,
    CELLS,
    LEFT,
    OFF_BOARD,
    WEST_EDGE,
    WIDTH,
    beside,
    position_of,
)

ANYWHERE: Final = 0
AHEAD: Final = 1
BEHIND: Final = 2
BESIDE: Final = 3
ROW: Final = 4
COLUMN: Final = 5
LINE: Final = 6

AREAS: Final = {"ahead": AHEAD, "behind": BEHIND, "beside": BESIDE, "row": ROW, "column": COLUMN}
CROWD_AREAS: Final = {**AREAS, "line": LINE}

EVERYWHERE: Final = ALL_CELLS | 1 << OFF_BOARD
_TOP_ROW: Final = (1 << WIDTH) - 1


def area_cells(area: i64, centre: i64, side: i64) -> i64:
    """`side` is that of the piece on `centre`. A piece off the board has no neighbours."""
    if area == ANYWHERE:
        return EVERYWHERE
    if centre == OFF_BOARD:
        return 0
    if area in (COLUMN, BESIDE):
        column: i64 = WEST_EDGE << centre % WIDTH
        return column if area == COLUMN else column & beside(1 << centre)
    row: i64 = _TOP_ROW << centre - centre % WIDTH
    if area == ROW:
        return row
    west: i64 = (1 << centre) - 1
    return row & ~west & ~(1 << centre) if (area == AHEAD) == (side == LEFT) else row & west


def line_cells(start: i64, through: i64) -> i64:
    """From `start` to the edge: the cells whose middle the line passes within half a cell."""
    if OFF_BOARD in (start, through):
        return 0
    x, y = position_of(start)
    aim_x, aim_y = position_of(through)
    run, rise = aim_x - x, aim_y - y
    cells: i64 = 0
    for cell in range(CELLS):
        other_x, other_y = position_of(cell)
        dx, dy = other_x - x, other_y - y
        if dx * run + dy * rise > 0 and 2 * abs(dx * rise - dy * run) <= max(abs(run), abs(rise)):
            cells |= 1 << cell
    return cells
