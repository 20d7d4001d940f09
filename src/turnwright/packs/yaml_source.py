"""A YAML file's text as it was saved, and as the parser is given it."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

MARK = "\ufeff"
_LINE_END = re.compile(r"(\r\ufeff*\n|\r|\n)")


class Splice(NamedTuple):
    """Offsets in the plain text. -1 is that of a line break imagined before the first line."""

    start: int
    end: int
    text: str


class Source:
    def __init__(self, saved: str) -> None:
        self.saved = saved
        self._pieces = _LINE_END.split(saved)
        self.lines = [_plain(line) for line in self._pieces[::2]]
        self.plain = "\n".join(self.lines)

    def spliced(self, splices: Iterable[Splice]) -> "Source":
        """All else stays as it was saved, down to mixed line endings and odd blanks."""
        plain_starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        saved_starts = list(accumulate(map(len, self._pieces), initial=0))[::2]
        ending = self._pieces[1].replace(MARK, "") if len(self._pieces) > 1 else "\n"

        def as_saved(offset: int, by_lines: bool) -> int:
            number = bisect_right(plain_starts, offset) - 1
            line, column = self._pieces[2 * number], offset - plain_starts[number]
            if by_lines and column == len(self.lines[number]):
                column = len(line)
            elif MARK in line:
                kept = [index for index, letter in enumerate(line) if letter != MARK]
                column = [*kept, len(line)][column]
            return saved_starts[number] + column

        done = len(self.saved) - len(self.saved.lstrip(MARK))
        mark, parts, from_the_top = self.saved[:done], [], False
        for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
            from_the_top |= start < 0
            by_lines = start < 0 or "\n" in text or "\n" in self.plain[start:end]
            if start >= 0:
                parts.append(self.saved[done : as_saved(start, by_lines)])
            parts.append(text.replace("\n", ending))
            done = max(done, as_saved(end, by_lines) if end >= 0 else 0)
        edited = "".join([*parts, self.saved[done:]])
        return Source(mark + (edited.lstrip("\r\n") if from_the_top else edited))


def _plain(line: str) -> str:
    """Undoes what pasting and joining leave: marks, no-break spaces, and odd blanks at the end."""
    line = line.replace(MARK, "").replace("\xa0", " ")
    trimmed = line.rstrip()
    return trimmed if line[len(trimmed) :].strip(" ") else line
