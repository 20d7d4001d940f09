"""Finds the header in a grid of cells, and the rows under it."""

import re
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from turnwright.core.text import Text
from turnwright.packs.faults import ContentError, Fault, Place, shorten
from turnwright.packs.sheets.values import tidy
from turnwright.packs.wording import quoted

FORMAT = 1
MAX_ROWS = 20_000
MAX_COLUMNS = 100
HEADER_WITHIN = 50

ADDRESS = ("game", "section", "id", "field")
_NEEDED = (*ADDRESS, "value")
READ = (*_NEEDED, "format")


@dataclass(frozen=True)
class Grid:
    """`lines` has the rows that hold anything, by number. A CSV file has no `sheet`."""

    file: str
    sheet: str | None
    lines: dict[int, list[str]]

    def place(self, line: int, column: int) -> Place:
        if self.sheet is None:
            return Place(self.file, line)
        return Place(f"{self.file}:{shorten(self.sheet)}!{get_column_letter(column + 1)}{line}")


@dataclass(frozen=True)
class Row:
    grid: Grid
    line: int
    header: list[str]

    def __getitem__(self, heading: str) -> str:
        cells = self.grid.lines[self.line]
        column = self.header.index(heading) if heading in self.header else len(cells)
        return cells[column] if column < len(cells) else ""

    def place(self, heading: str) -> Place:
        return self.grid.place(self.line, self.header.index(heading))

    def value_is_split(self) -> bool:
        """As by the comma of `0,3`, typed into a CSV file without quotes."""
        cells = self.grid.lines[self.line]
        if self.grid.sheet is not None or len(cells) <= len(self.header):
            return False
        return cells[self.header.index("value") + 1].isdecimal()


def refusal(place: Place, cause: Text, fix: Text) -> ContentError:
    return ContentError([Fault(place, (), cause, fix)])


def too_large(file: str, limit: int, unit: Text) -> ContentError:
    cause = Text("the file has over {limit:,} {unit}", "文件超过了 {limit:,} {unit}")
    fix = Text("Keep only the rows that you changed", "请只保留改动过的行")
    return refusal(Place(file), cause.fill(limit=limit, unit=unit), fix)


def check_size(file: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise too_large(file, MAX_ROWS, Text("rows", "行"))
    if columns > MAX_COLUMNS:
        raise too_large(file, MAX_COLUMNS, Text("columns", "列"))


def headings_in(cells: list[str]) -> int:
    return len(set(_headings(cells)).intersection(_NEEDED))


def rows_of(file: str, grids: list[Grid]) -> list[Row]:
    """The rows of every sheet that has a header. Other sheets are the designer's own."""
    tables = [rows for grid in grids if (rows := _rows(grid)) is not None]
    if not tables:
        raise refusal(
            Place(file),
            Text(
                f"no header in the first {HEADER_WITHIN} rows has {', '.join(_NEEDED)}",
                f"前 {HEADER_WITHIN} 行里没有包含 {'、'.join(_NEEDED)} 的表头",
            ),
            Text("Start from an exported file, and keep its header", "请使用导出的文件并保留表头"),
        )
    # A row that points at no number is a note or a total.
    found = [row for rows in tables for row in rows if any(tidy(row[c]) for c in ADDRESS[1:])]
    for row in found:
        _check_format(row)
    return found


def _check_format(row: Row) -> None:
    """A row with no format is in format 1. Another stops all checking, as its rules are unknown."""
    version = tidy(row["format"])
    if (stated := re.fullmatch(r"([0-9]{1,9})([.,]0*)?", version)) and int(stated[1]) != FORMAT:
        cause = Text(
            "the row has format {found}, and this Turnwright reads format {known}",
            "这一行的格式版本是 {found}，当前的 Turnwright 只能读取版本 {known}",
        )
        fix = Text("Upgrade Turnwright, or export again", "请升级 Turnwright，或重新导出")
        raise refusal(row.place("format"), cause.fill(found=quoted(version), known=FORMAT), fix)


def _headings(cells: list[str]) -> list[str]:
    return [tidy(cell).casefold() for cell in cells]


def _rows(grid: Grid) -> list[Row] | None:
    first = list(grid.lines)[:HEADER_WITHIN]
    top = max(first, key=lambda line: headings_in(grid.lines[line]), default=None)
    if top is None or headings_in(grid.lines[top]) <= len(_NEEDED) // 2:
        return None
    header = _headings(grid.lines[top])
    fix = Text("Give exactly one column this heading", "请让这个列名恰好出现一次")
    cause = Text("the header has {count} columns named `{name}`", "表头里有 {count} 列叫 `{name}`")
    if faults := [
        Fault(grid.place(top, 0), (), cause.fill(count=header.count(name), name=name), fix)
        for name in _NEEDED
        if header.count(name) != 1
    ]:
        raise ContentError(faults)
    return [
        Row(grid, line, header)
        for line, cells in grid.lines.items()
        if line > top and headings_in(cells) < len(_NEEDED)
    ]
