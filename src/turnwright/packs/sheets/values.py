"""Reads a cell's text as people type it."""

import re
from unicodedata import normalize

from turnwright.core.text import Text
from turnwright.packs.model import Invalid
from turnwright.packs.wording import expected, quoted

MAX_NUMBER = 10**9
_LONGEST = 40
_NUMBER = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?")
_GROUPED_OR_DECIMAL = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
# As a workbook or a CSV file shows one: 2026-03-04, 3/4, 3月4日, 4-Mar, 04. Mrz, 12:30.
_DATE = re.compile(r"[0-9]{1,4}([-/:年月][0-9]|(-|\. )[^\W\d]{3})|[^\W\d]{3}-[0-9]")
_LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "。": ".", **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff")}
)
_PLAIN = Text("Type a plain number, such as 3", "请直接填数字，例如 3")


def tidy(words: str) -> str:
    """Without stray spaces, full-width forms, or the apostrophe that marks a cell as text."""
    return normalize("NFKC", words).translate(_LOOKALIKES).strip().removeprefix("'")


def read_number(cell: str) -> float:
    """An `int` if it is whole. Raises `Invalid`."""
    words = tidy(cell)
    if not words:
        raise Invalid(
            Text("the value is empty", "数值是空的"),
            Text(
                "Type a number, or delete the row to leave it as it is",
                "请填入数字；如果不想改，可以删掉这一行",
            ),
        )
    if words.startswith("="):
        raise Invalid(
            Text("the formula {cell} has no saved value", "公式 {cell} 没有保存计算结果").fill(
                cell=quoted(words)
            ),
            Text(
                "Open and save the file in Excel or WPS, or type the number",
                "请用 Excel 或 WPS 打开后重新保存，或者直接填数字",
            ),
        )
    if words.endswith("%"):
        raise Invalid(
            Text("{cell} is a percentage", "{cell} 是百分数").fill(cell=quoted(words)),
            Text(
                "Set the cell's format to General, and type the number without %",
                "请把单元格格式设为“常规”，再填入不带 % 的数字",
            ),
        )
    if _DATE.match(words):
        raise Invalid(
            Text("{cell} is a date or a time", "{cell} 是日期或时间").fill(cell=quoted(words)),
            Text(
                "Set the cell's format to General, and type one number",
                "请把单元格格式设为“常规”，再填入一个数字",
            ),
        )
    if len(words) > _LONGEST or not _NUMBER.fullmatch(words):
        raise Invalid(expected([Text("a number", "数字")], words), _PLAIN)
    value = float(words.replace(",", "."))
    if _GROUPED_OR_DECIMAL.fullmatch(words):
        readings = {"cell": quoted(words), "small": f"{value:g}", "big": re.sub("[.,]", "", words)}
        raise Invalid(
            Text("{cell} may mean {small} or {big}", "{cell} 可能是 {small}，也可能是 {big}").fill(
                **readings
            ),
            Text("Write it without a separator or spare zeros", "请去掉千位分隔符或多余的零"),
        )
    if abs(value) > MAX_NUMBER:
        raise Invalid(
            Text("{cell} is beyond the limit of ±{most:,}", "{cell} 超出了 ±{most:,} 的上限").fill(
                cell=quoted(words), most=MAX_NUMBER
            ),
            Text("Use a smaller number", "请改小一些"),
        )
    # Spreadsheets show 15 digits, so that 0.1 * 30 is 3 to their users.
    value = float(f"{value:.15g}")
    return int(value) if value.is_integer() else value
