"""Reads the cells of an .xlsx workbook as text, and nothing else in it.

openpyxl refuses a whole workbook over an odd fill, colour or filter. calamine does not tell a
percentage or a Thai date from a number, nor an unsaved formula from an empty cell.
"""

import io
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import from_excel

from turnwright.core.text import Text
from turnwright.packs.sheets.number_formats import Look, looks_of
from turnwright.packs.sheets.table import Grid, check_size, too_large

MAX_UNPACKED_BYTES = 16_000_000
MAX_ELEMENTS = 1_200_000  # More than real cells can have within those bytes.
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")  # As Excel writes a control character.


class Workbook:
    """Raises errors of every kind on a damaged file. Messages call it `file`."""

    def __init__(self, raw: bytes, file: str) -> None:
        self._file = file
        self._archive = ZipFile(io.BytesIO(raw))
        self._parts = {_plain(part.filename): part for part in self._archive.infolist()}
        self._rows = self._unpacked = self._element_count = 0
        # The zip reader never gives more than a part's stated size.
        self._count_unpacked(sum(part.file_size for part in self._parts.values()))
        self._main = dict(self._links("").values())["officeDocument"]
        self._linked = self._links(self._main)
        by_kind = dict(self._linked.values())
        strings = by_kind.get("sharedStrings", "xl/sharedstrings.xml")
        shared = self._elements(strings, "si") if strings in self._parts else ()
        self._strings = [_text(string) for string in shared]
        self._looks: dict[int, Look] = {}
        with suppress(Exception):  # With no styles to be had, a number is what it seems.
            styles = self._parts[by_kind.get("styles", "xl/styles.xml")]
            self._looks = looks_of(self._archive.read(styles))

    def grids(self) -> list[Grid]:
        names: dict[str, str] = {}
        for sheet in self._elements(self._main, "sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            kind, part = self._linked.get(link, ("", ""))
            if kind == "worksheet":
                names[part] = sheet.get("name", "")
        return [Grid(self._file, name, self._lines(part)) for part, name in names.items()]

    def _lines(self, part: str) -> dict[int, list[str]]:
        lines: dict[int, list[str]] = {}
        line = 0
        for row in self._elements(part, "row"):
            line, column = int(float(row.get("r", line + 1))), 0
            for cell in row:
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                if (shown := self._shown(cell)).strip():
                    self._rows += line not in lines
                    check_size(self._file, self._rows, column)
                    cells = lines.setdefault(line, [])
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = shown
        return lines

    def _shown(self, cell: Element) -> str:
        kind, holds = cell.get("t", "n"), {_tag(child): child for child in cell}
        if "is" in holds:
            return _text(holds["is"])
        if "v" not in holds or not (value := holds["v"].text):
            return f"={holds['f'].text or ''}" if "f" in holds else ""
        if kind == "s":
            string = self._strings[int(value)]
            self._count_unpacked(len(string))  # One long text may fill every cell.
            return string
        if kind == "b":
            return "FALSE" if value == "0" else "TRUE"
        if kind != "n":
            return value
        style = cell.get("s", "0")
        return _number(float(value), self._looks.get(int(style)) if style.isdecimal() else None)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                _plain(posixpath.join(folder, link.attrib["Target"])),
            )
            for link in self._elements(_plain(f"{folder}/_rels/{name}.rels"), "Relationship")
        }

    def _elements(self, part: str, tag: str) -> Iterator[Element]:
        xml = self._archive.read(self._parts[part])
        self._element_count += xml.count(b"<") - xml.count(b"</")
        if self._element_count > MAX_ELEMENTS:
            raise too_large(self._file, MAX_ELEMENTS, Text("XML elements", "个 XML 元素"))
        for _, element in iterparse(io.BytesIO(xml)):
            if _tag(element) == tag:
                yield element
                element.clear()

    def _count_unpacked(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise too_large(
                self._file, MAX_UNPACKED_BYTES, Text("bytes unpacked", "字节（解压后）")
            )


def _plain(part: str) -> str:
    return posixpath.normpath(part.replace("\\", "/")).lstrip("/").lower()


def _tag(element: Element) -> str:
    """Without its namespace, which differs in Strict Open XML."""
    return element.tag.rpartition("}")[2]


def _text(string: Element) -> str:
    """Its runs, whatever their fonts, without the phonetic guides."""
    shown = (part for part in string if _tag(part) != "rPh")
    runs = (run for part in shown for run in part.iter() if _tag(run) == "t")
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(run.text or "" for run in runs))


def _number(value: float, look: Look | None) -> str:
    if look == "percent":
        return f"{value * 100:g}%"
    if look == "date":
        try:
            return str(from_excel(value)).removesuffix(" 00:00:00")
        except (OverflowError, ValueError):
            return "########"  # As Excel shows it.
    # A true number is never in doubt, so 1.234 must not look like a thousand.
    return re.sub(r"(\.\d{3})$", r"\g<1>0", str(value).removesuffix(".0"))
