"""Reads a workbook or a CSV file into grids of text, going by its bytes and not by its name."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from turnwright.core.text import Text
from turnwright.packs.faults import ContentError, Place
from turnwright.packs.sheets import table
from turnwright.packs.sheets.table import Grid, check_size, refusal, too_large
from turnwright.packs.text_files import MAX_FILE_BYTES, read_text

MAX_UNPACKED_BYTES = 16_000_000
_LAST_ROW = 1_048_576  # Excel's own.
_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|，；"
_STATED_SEPARATOR = re.compile(r'"?sep=([^"\n])', re.IGNORECASE)
_SAVE_AGAIN = Text(
    "Save it as .xlsx or .csv, with no password", "请另存为 .xlsx 或 .csv，不要设密码"
)


def read_grids(path: Path, file: str) -> list[Grid]:
    """Messages call it `file`."""
    try:
        with path.open("rb") as stream:
            raw = stream.read(MAX_FILE_BYTES + 1)
    except OSError:
        raw = b""  # `read_text` tells why.
    if len(raw) > MAX_FILE_BYTES:
        raise too_large(file, MAX_FILE_BYTES, Text("bytes", "字节"))
    if raw.startswith(_OLD_OR_LOCKED):
        cause = Text("this is an .xls or .et file, or is locked", "这是 .xls、.et 或加密的文件")
        raise refusal(Place(file), cause, _SAVE_AGAIN)
    if raw.startswith(_ZIP):
        return _workbook(raw, file)
    try:
        text = read_text(path)
    except ContentError as error:
        raise ContentError(
            replace(fault, place=Place(file, fault.place.line)) for fault in error.faults
        ) from None
    return [_csv(text, file)]


def _separator(text: str) -> str:
    if stated := _STATED_SEPARATOR.match(text):
        return stated[1]
    lines = re.findall(r".*\w.*", text[:20_000])[: table.HEADER_WITHIN]
    return max(
        _SEPARATORS,
        key=lambda mark: max(
            (table.headings_in(line.replace('"', "").split(mark)) for line in lines), default=0
        ),
    )


def _csv(text: str, file: str) -> Grid:
    reader = csv.reader(io.StringIO(text), delimiter=_separator(text), skipinitialspace=True)
    lines: dict[int, list[str]] = {}
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                # An open quote would swallow the rows after it without a word.
                if any(re.search(r"\n\W*(autochess|forest)\W", cell, re.I) for cell in cells):
                    raise csv.Error
                lines[line] = cells
                check_size(file, len(lines), len(cells))
            line = reader.line_num + 1
    except csv.Error:
        raise refusal(
            Place(file, line),
            Text("a cell here does not end", "这里有一个单元格没有结束"),
            Text("Close or remove its quotation mark", "请补全或删掉它的引号"),
        ) from None
    return Grid(file, None, lines)


def _workbook(raw: bytes, file: str) -> list[Grid]:
    try:
        # The zip reader never gives more than a part's stated size.
        if sum(part.file_size for part in ZipFile(io.BytesIO(raw)).infolist()) > MAX_UNPACKED_BYTES:
            raise too_large(file, MAX_UNPACKED_BYTES, Text("bytes unpacked", "字节（解压后）"))
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _grids(raw, file)
    except ContentError:
        raise
    except Exception:  # openpyxl raises errors of every kind on a damaged file.
        cause = Text("this is not a readable .xlsx workbook", "这不是能读取的 .xlsx 工作簿")
        raise refusal(Place(file), cause, _SAVE_AGAIN) from None


def _grids(raw: bytes, file: str) -> list[Grid]:
    grids: dict[str, Grid] = {}
    for sheet, line, cells in _sheet_rows(raw, file, saved_values=False):
        grids.setdefault(sheet, Grid(file, sheet, {})).lines[line] = cells
    written = (cell for grid in grids.values() for row in grid.lines.values() for cell in row)
    if any(cell.startswith("=") for cell in written):
        for sheet, line, cells in _sheet_rows(raw, file, saved_values=True):
            for column, saved in enumerate(cells):
                if saved:
                    grids[sheet].lines[line][column] = saved
    return list(grids.values())


def _sheet_rows(raw: bytes, file: str, saved_values: bool) -> Iterator[tuple[str, int, list[str]]]:
    book = load_workbook(io.BytesIO(raw), read_only=True, data_only=saved_values, keep_links=False)
    sheets: list[Any] = book.worksheets
    count = 0
    with closing(book):
        for sheet in sheets:
            sheet.reset_dimensions()  # The stated size is often wrong.
            for line, row in enumerate(sheet.iter_rows(), 1):
                count += bool(row)
                check_size(file, line if line > _LAST_ROW else count, len(row))
                if row and any(map(str.strip, cells := [_shown(cell) for cell in row])):
                    yield sheet.title, line, cells


def _shown(cell: Any) -> str:
    if cell.value is None:
        return ""
    if cell.data_type == "f":
        return str(getattr(cell.value, "text", cell.value) or "=")
    if cell.data_type != "n":
        return str(cell.value)
    if "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
        return f"{cell.value * 100:g}%"
    # A true number is never in doubt, so 1.234 must not look like a thousand.
    return re.sub(r"(\.\d{3})$", r"\g<1>0", str(cell.value))
