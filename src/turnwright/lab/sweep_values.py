"""Reads the values that a sweep tries, alike for the command line and for the lab page."""

import re
from typing import Final
from unicodedata import normalize

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

MAX_SWEEP_VALUES: Final = 50


class BadValues(TurnwrightError):
    template = Text(
        "{field} takes 2 to {most} whole numbers, such as 2,4,6, or a range, such as 2..6. "
        "DarkForest's may have decimals, such as 0.1,0.3.",
        "{field} 需要 2 到 {most} 个整数（如 2,4,6），或一个范围（如 2..6）。"
        "黑暗森林的数值可以是小数（如 0.1,0.3）。",
    )


def read_values(written: str, field: Text | str) -> list[float]:
    """`field` is where they were written, for the error."""
    numbers: set[float] = set()
    for part in re.split(r"[,、\s]+", _plainly(written).strip(",、 ")):
        if re.fullmatch(r"-?\d{0,9}\.\d{1,9}", part):
            numbers.add(float(part))
            continue
        found = re.fullmatch(r"(-?\d{1,9})(?:\.\.(-?\d{1,9}))?", part)
        if not found:
            raise BadValues(field=field, most=MAX_SWEEP_VALUES)
        low, high = sorted((int(found[1]), int(found[2] or found[1])))
        numbers.update(range(low, high + 1)[: MAX_SWEEP_VALUES + 1])
    if not 2 <= len(numbers) <= MAX_SWEEP_VALUES:
        raise BadValues(field=field, most=MAX_SWEEP_VALUES)
    return sorted(numbers)


def _plainly(written: str) -> str:
    """A Chinese keyboard types `。` for a dot, and a phone's turns several dots into `…`."""
    return re.sub(r"\s*\.{2,}\s*", "..", normalize("NFKC", written).replace("。", "."))


def whole_numbers(numbers: list[float], field: Text | str) -> list[int]:
    wholes = [int(number) for number in numbers]
    if wholes != numbers:
        raise BadValues(field=field, most=MAX_SWEEP_VALUES)
    return wholes
