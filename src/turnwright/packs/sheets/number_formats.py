"""Finds the cell styles that show a number as a date or a percentage. No other style matters."""

import html
import re
from typing import Literal

Look = Literal["date", "percent"]

# ECMA-376 part 1, 18.8.30. 27-36 and 50-58 are East Asian, and those above are Thai.
_DATES = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82))
_PERCENTAGES = (9, 10, 67, 68)
_BUILT_IN: dict[int, Look] = {
    **dict.fromkeys(_DATES, "date"),
    **dict.fromkeys(_PERCENTAGES, "percent"),
}
_LONGEST_CODE = 255  # Excel's own.

_TAG = re.compile(r"<(/?)(?:\w+:)?(numFmt|xf|cellXfs|dxfs)\b([^<]*)")
_ID = re.compile(r"""\bnumFmtId\s*=\s*["']([0-9]{1,9})["']""")
_CODE = re.compile(r"""\bformatCode\s*=\s*(["'])(.*?)\1""", re.S)
# Quoted and escaped text, padding, colours, locales, conditions, and the names of General.
_NOT_A_CODE = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard|g/\w+', re.I)
_DATE_PART = re.compile("[dmyhsวดปชนท]", re.I)
_ERA_OR_WEEKDAY = re.compile("[^0#?]*(e|g|bb|aaa)[^0#?]*", re.I)


def looks_of(styles: bytes) -> dict[int, Look]:
    """By a cell's style index. Scanned and not parsed, so that damage elsewhere hides no date."""
    text = styles.replace(b"\0", b"").decode(errors="replace")  # The zeros are UTF-16's.
    custom: dict[int, Look | None] = {}
    ids: list[int] = []
    within = ""
    for closing, tag, attributes in _TAG.findall(text):
        number = int(found[1]) if (found := _ID.search(attributes)) else 0
        if tag in ("cellXfs", "dxfs"):
            within = "" if closing or "/>" in attributes else tag
        elif tag == "xf" and within == "cellXfs" and not closing:
            ids.append(number)
        elif not within and (code := _CODE.search(attributes)) and code[2]:
            custom[number] = _look(html.unescape(code[2])[:_LONGEST_CODE])
    looks = _BUILT_IN | custom
    return {index: look for index, number in enumerate(ids) if (look := looks.get(number))}


def _look(code: str) -> Look | None:
    code = _NOT_A_CODE.sub("", code)
    if _DATE_PART.search(code) or _ERA_OR_WEEKDAY.fullmatch(code):
        return "date"
    return "percent" if "%" in code else None
