"""Writes the numbers as a table, one to a row."""

import csv
import io
from typing import Literal

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from turnwright.packs.content import Content
from turnwright.packs.sheets.numbers import numbers_of
from turnwright.packs.sheets.table import FORMAT
from turnwright.packs.sheets.values import tidy

Kind = Literal["xlsx", "csv"]
_Rows = list[list[str | float]]

_WIDTHS = {
    "game": 11,
    "section": 11,
    "id": 18,
    "name_en": 20,
    "name_zh": 13,
    "field": 32,
    "value": 9,
    "part_en": 26,
    "part_zh": 20,
    "format": 9,
}
_VALUE_COLUMN = list(_WIDTHS).index("value")


def export_sheet(content: Content, kind: Kind) -> bytes:
    rows: _Rows = [list(_WIDTHS)]
    for number in numbers_of(content):
        *entry, field = number.address
        name, part = number.name, number.part
        rows.append([*entry, name.en, name.zh, field, number.value, part.en, part.zh, FORMAT])
    return _xlsx(rows) if kind == "xlsx" else _csv(rows)


def _looks_like_formula(value: object) -> bool:
    return isinstance(value, str) and tidy(value).startswith(("=", "+", "-", "@"))


def _csv(rows: _Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{value}" if _looks_like_formula(value) else value for value in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to show Chinese.


def _xlsx(rows: _Rows) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "numbers"
    editable = PatternFill("solid", fgColor="FFF6D5")
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            cell = sheet.cell(line, column + 1)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value) or None
                cell.data_type = "s"
            else:
                cell.value = value
            if _looks_like_formula(value):
                cell.quotePrefix = True  # So that it stays text after an edit, too.
            if column == _VALUE_COLUMN:
                cell.fill = editable
    for column, width in enumerate(_WIDTHS.values(), 1):
        sheet.cell(1, column).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
