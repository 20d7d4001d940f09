"""Reads a workbook or a CSV file into grids of text, going by its bytes and not by its name."""

import csv
import io
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.faults import ContentError, Place
from turnwright.packs.sheets import table
from turnwright.packs.sheets.table import Grid, check_size, refusal, too_large
from turnwright.packs.sheets.workbook import Workbook
from turnwright.packs.text_files import MAX_FILE_BYTES, UnclearEncoding, read_text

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
        if isinstance(error, UnclearEncoding) and (grid := _plain_csv(raw, file)):
            return [grid]
        raise ContentError(
            replace(fault, place=Place(file, fault.place.line)) for fault in error.faults
        ) from None
    return [_csv(text, file)]


def _plain_csv(raw: bytes, file: str) -> Grid | None:
    """Names and notes are not imported, so the encoding does not matter if only they need it."""
    text = io.StringIO(raw.decode("ascii", "replace"), newline=None).read()
    with suppress(ContentError):
        grid = _csv(text, file)
        if all(
            row[column].isascii() for row in table.rows_of(file, [grid]) for column in table.READ
        ):
            return grid
    return None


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
        return Workbook(raw, file).grids()
    except ContentError:
        raise
    except Exception:  # The zip and XML readers raise errors of every kind on a damaged file.
        cause = Text("this is not a readable .xlsx workbook", "这不是能读取的 .xlsx 工作簿")
        raise refusal(Place(file), cause, _SAVE_AGAIN) from None
