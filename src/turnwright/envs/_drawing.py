"""Images that are grids of square cells."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
Color = tuple[int, int, int]

CELL: Final = 48
MARGIN: Final = 8  # With these two, sides are multiples of 16, as video encoders want.
Y, X = np.mgrid[:CELL, :CELL] - (CELL - 1) / 2  # of each pixel, from its cell's middle


def blank(columns: int, rows: int) -> Image:
    shape = (rows * CELL + 2 * MARGIN, columns * CELL + 2 * MARGIN, 3)
    return np.full(shape, (14, 20, 18), np.uint8)


def cell(image: Image, x: int, y: int) -> Image:
    """Drawing on it draws on the image."""
    left, top = MARGIN + x * CELL, MARGIN + y * CELL
    return image[top : top + CELL, left : left + CELL]


def disc(x: int, y: int, radius: int) -> NDArray[np.bool_]:
    return np.asarray(np.hypot(X - x, Y - y) <= radius)
