"""Tests whether a rate differs between two packs' games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from turnwright.core.text import Text
from turnwright.lab.report.parts import Finding, PackSide, ReplayRef
from turnwright.lab.stats import Difference, paired_test

# What one game adds to each rate that it bears on: a part and a whole, such as wins and seats.
Tally = dict[str, tuple[float, float]]


class Subject(NamedTuple):
    name: Text
    percent: bool = True

    def show(self, figure: float) -> str:
        return format(figure, ".1%" if self.percent else ".2f")


@dataclass(frozen=True)
class Trial:
    """Both packs' games, paired by place."""

    subjects: dict[str, Subject]
    before: list[Tally]
    after: list[Tally]
    replay: Callable[[int, PackSide], ReplayRef]
    # Content that only one pack has, and the same as plain data.
    novelties: list[Finding]
    data: dict[str, Any]


class Shift(NamedTuple):
    key: str
    before: float
    after: float
    difference: Difference
    example: int  # the place of a game that went most clearly this way


def shift(key: str, before: Sequence[Tally], after: Sequence[Tally]) -> Shift | None:
    """None if either pack never met the subject.

    A game is the unit, so the seats and deaths of one match do not pass for independent.
    """
    old, new = ([tally.get(key, (0, 0)) for tally in games] for games in (before, after))
    old_part, old_whole = map(sum, zip(*old, strict=True))
    new_part, new_whole = map(sum, zip(*new, strict=True))
    if not old_whole or not new_whole:
        return None
    pooled = (old_part + new_part) / (old_whole + new_whole)
    # Each game's pull on the difference of the two ratios: their mean is that difference.
    pulls = [
        len(old) * ((b - pooled * m) / new_whole - (a - pooled * n) / old_whole)
        for (a, n), (b, m) in zip(old, new, strict=True)
    ]
    difference = paired_test(pulls)
    met = [place for place, (_, whole) in enumerate(new) if whole]
    example = max(met, key=lambda place: pulls[place] * difference.change)
    return Shift(key, old_part / old_whole, new_part / new_whole, difference, example)
