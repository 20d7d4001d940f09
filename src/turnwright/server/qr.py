"""QR codes, as rows of squares and as a terminal shows them."""

import locale
import os
import sys
from itertools import zip_longest
from typing import TextIO

MAX_LINK_LENGTH = 1500

_MARGIN = 4  # in squares, as the standard asks
# A theme may change the first 16 colours, and never these.
_COLOURS = {True: "color(16)", False: "color(231)"}
_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}
# Under these code pages the classic Windows console draws a block two columns wide.
_EAST_ASIAN = ("cp932", "cp936", "cp949", "cp950")


def squares_of(link: str) -> list[list[bool]]:
    """True is dark. The light margin is included."""
    import segno

    return [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=_MARGIN)]


def print_qr(link: str, stream: TextIO) -> None:
    """A terminal gets black on white, whatever its own colours. A file gets plain characters."""
    from rich.console import Console
    from rich.text import Text

    rows = squares_of(link)
    # The colours are the message, so NO_COLOR does not apply. No row may be cut or wrapped.
    console = Console(file=stream, no_color=False, width=2 * len(rows))
    is_coloured = console.color_system is not None
    drawing = Text()
    if _shows_blocks(stream):
        # A character is twice as high as it is wide, so it holds two squares.
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0]):
            for top, bottom in zip(upper, lower, strict=True):
                if is_coloured:
                    sign = " " if top == bottom else "▄"
                    drawing.append(sign, f"{_COLOURS[bottom]} on {_COLOURS[top]}")
                else:
                    drawing.append(_BLOCKS[top, bottom])
            drawing.append("\n")
    elif is_coloured:
        for row in rows:
            for dark in row:
                drawing.append("  ", f"on {_COLOURS[dark]}")
            drawing.append("\n")
    console.print(drawing, end="", soft_wrap=True)


def _shows_blocks(stream: TextIO) -> bool:
    is_classic = sys.platform == "win32" and "WT_SESSION" not in os.environ
    if is_classic and locale.getencoding() in _EAST_ASIAN:
        return False
    try:
        "".join(_BLOCKS.values()).encode(stream.encoding or "utf-8")
    except UnicodeError:
        return False
    return True
