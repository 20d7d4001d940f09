"""The 3 by 6 board. A cell is an index, and a set of cells is a bit mask."""

from typing import Final

from mypy_extensions import i64

from turnwright.core.grid import Position, manhattan

WIDTH: Final = 6
HEIGHT: Final = 3
CELLS: Final = WIDTH * HEIGHT
ALL_CELLS: Final = (1 << CELLS) - 1
OFF_BOARD: Final = CELLS  # between battles: the bench and the shop
LEFT: Final = 0
RIGHT: Final = 1
SIDE_NAMES: Final = ("left", "right")

WEST_EDGE: Final = 1 | 1 << WIDTH | 1 << 2 * WIDTH
_EAST_EDGE: Final = WEST_EDGE << (WIDTH - 1)


def on_board(position: Position) -> bool:
    return 0 <= position[0] < WIDTH and 0 <= position[1] < HEIGHT


def cell_at(position: Position) -> int:
    return position[1] * WIDTH + position[0]


def position_of(cell: i64) -> Position:
    return (cell % WIDTH, cell // WIDTH)


def mirrored(position: Position) -> Position:
    return (WIDTH - 1 - position[0], position[1])


def depth(position: Position, side: int) -> int:
    """Columns from `side`'s own edge: 0 at the back, and 2 at the front of its half."""
    return position[0] if side == LEFT else WIDTH - 1 - position[0]


def home_positions(side: int) -> list[Position]:
    """Where `side` deploys."""
    home = [(x, y) for x in range(WIDTH // 2) for y in range(HEIGHT)]
    return home if side == LEFT else [mirrored(position) for position in home]


LONGEST_DISTANCE: Final = WIDTH + HEIGHT - 2
_PLACES: Final = CELLS + 1
# What is off the board is within no range, and so only within reach of what has none.
_DISTANCES: Final = bytes(
    [
        CELLS if OFF_BOARD in (a, b) else manhattan(position_of(a), position_of(b))
        for a in range(_PLACES)
        for b in range(_PLACES)
    ]
)
_WITHIN: Final = [
    sum([1 << b for b in range(CELLS) if _DISTANCES[a * _PLACES + b] <= reach])
    for reach in range(LONGEST_DISTANCE)
    for a in range(_PLACES)
]


def distance(a: i64, b: i64) -> i64:
    return _DISTANCES[int(a * _PLACES + b)]


def within(centre: i64, reach: i64) -> i64:
    return _WITHIN[reach * _PLACES + centre] if reach < LONGEST_DISTANCE else ALL_CELLS


def beside(cells: i64) -> i64:
    """Every cell one step from any of `cells`."""
    sideways = (cells & ~_EAST_EDGE) << 1 | (cells & ~WEST_EDGE) >> 1
    return (sideways | cells << WIDTH | cells >> WIDTH) & ALL_CELLS


def cells_in(cells: i64) -> list[int]:
    return [cell for cell in range(CELLS) if cells >> cell & 1]


def count_cells(cells: i64) -> i64:
    count = 0
    while cells != 0:
        cells &= cells - 1
        count += 1
    return count


def nth_cell(cells: i64, place: i64) -> i64:
    """`cells_in(cells)[place]`, without the list."""
    for _ in range(place):
        cells &= cells - 1
    return count_cells((cells & -cells) - 1)
