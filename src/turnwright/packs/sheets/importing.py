"""Turns a spreadsheet's rows into changes to a pack: all of them, or none."""

import json
import math
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.content import Content
from turnwright.packs.faults import ContentError, Fault, KeyPath, Place, choose_from
from turnwright.packs.model import Invalid
from turnwright.packs.sheets.numbers import Number, numbers_of
from turnwright.packs.sheets.old_places import OldPlaces
from turnwright.packs.sheets.reading import read_grids
from turnwright.packs.sheets.table import ADDRESS, Row, rows_of
from turnwright.packs.sheets.values import read_number, tidy
from turnwright.packs.wording import quoted
from turnwright.packs.writing import Change, PackWriter

MAX_FAULTS = 200

_UNKNOWN = Text("no number has the {column} {word}", "{column} 列的 {word} 没有对应的数值")
_EXPORT_AGAIN = Text("Export again to see what there is", "请重新导出，查看现有的数值")


@dataclass(frozen=True)
class Edit:
    number: Number
    new: float
    place: Place

    def text(self) -> Text:
        number = self.number
        return Text(
            "{address} ({name}): {old} -> {new}", "{address}（{name}）：{old} -> {new}"
        ).fill(address=".".join(number.address), name=number.name, old=number.value, new=self.new)


def import_sheet(path: Path, writer: PackWriter, file: str) -> list[Edit]:
    """Writes the sheet's changes to the pack, and gives them. Messages call it `file`."""
    stamp = writer.stamp()
    rows = rows_of(file, read_grids(path, file))
    content = writer.check([])
    edits, faults = _edits(rows, content)
    changes = _changes(edits, content)
    try:
        if changes and faults:
            writer.check(changes)  # Only to report the sound rows' faults with the rest.
        elif changes:
            writer.apply(changes, stamp)
    except ContentError as error:
        by_entry: dict[KeyPath, list[Edit]] = {}
        for edit in edits:
            by_entry.setdefault((edit.number.section, edit.number.id), []).append(edit)
        faults += [
            _at_its_cell(fault, by_entry.get(tuple(map(str, fault.path[:2])), []))
            for fault in error.faults[:MAX_FAULTS]
        ]
    if faults:
        raise ContentError(faults)
    return edits


def _edits(rows: list[Row], content: Content) -> tuple[list[Edit], list[Fault]]:
    tree: dict[str, Any] = {}
    numbers = list(numbers_of(content))
    old_places = OldPlaces(content, numbers, rows)
    for number in numbers:
        game, section, entry, field = number.address
        tree.setdefault(game, {}).setdefault(section, {}).setdefault(entry, {})[field] = number
    edits: list[Edit] = []
    faults: list[Fault] = []
    seen: dict[Number, Place] = {}
    for row in rows:
        if len(faults) == MAX_FAULTS:
            cause = Text(
                f"stopped after {MAX_FAULTS} faults", f"已有 {MAX_FAULTS} 处问题，停止检查"
            )
            faults.append(Fault(row.place("game"), (), cause))
            break
        place = row.place("value")
        try:
            number = old_places.find(row) or _find(row, tree)
        except Invalid as error:
            faults.append(Fault(row.place(str(error.at[0])), (), error.cause, error.fix))
            continue
        try:
            new = _value(row, seen.setdefault(number, place))
        except Invalid as error:
            faults.append(Fault(place, number.address[1:], error.cause, error.fix))
            continue
        if not (number.is_spelled_out and math.isclose(new, number.value, rel_tol=1e-14)):
            edits.append(Edit(number, new, place))
    return edits, faults


def _find(row: Row, tree: Any) -> Number:
    for column in ADDRESS:
        word = tidy(row[column])
        # A map's marks `v` and `V` differ, so an exact match comes first.
        alike = [word] if word in tree else [k for k in tree if k.casefold() == word.casefold()]
        if len(alike) != 1:
            cause = _UNKNOWN.fill(column=column, word=quoted(word))
            if not word:
                cause = Text(f"the {column} is empty", f"{column} 列是空的")
            raise Invalid(cause, choose_from(word, alike or tree) or _EXPORT_AGAIN, (column,))
        tree = tree[alike[0]]
    number: Number = tree
    return number


def _value(row: Row, first: Place) -> float:
    if first != row.place("value"):
        raise Invalid(
            Text(f"this number is also at {first}", f"这个数值在 {first} 也出现了"),
            Text("Delete one of the two rows", "请删掉其中一行"),
        )
    if row.value_is_split():
        raise Invalid(
            Text("the row has more cells than the header", "这一行的单元格比表头多"),
            Text("Write the number without a comma", "数字里请不要用逗号"),
        )
    return read_number(row["value"])


def _changes(edits: list[Edit], content: Content) -> list[Change]:
    entries: dict[tuple[str, str, str], Any] = {}
    for edit in edits:
        game, section, entry = key = edit.number.address[:3]
        if key not in entries:
            # Through JSON, so that parts which YAML aliases share become separate.
            entries[key] = json.loads(json.dumps(content.data[game][section][entry]))
        edit.number.put(entries[key], edit.new)
    return [Change(*key, entry) for key, entry in entries.items()]


def _at_its_cell(fault: Fault, edits: list[Edit]) -> Fault:
    """Moves a fault in the content to the nearest of its entry's edits, if there are any."""

    def shared(edit: Edit) -> int:
        path = (edit.number.section, edit.number.id, *edit.number.path)
        return sum(
            takewhile(bool, (str(a) == str(b) for a, b in zip(path, fault.path, strict=False)))
        )

    if not edits:
        return fault
    edit = max(edits, key=shared)
    old, new = edit.number.value, edit.new
    fix = Text(f"It was {old}", f"原来是 {old}")
    if isinstance(old, int) and isinstance(new, float):
        below, above = math.floor(new), math.ceil(new)
        fix = Text(f"Try {below} or {above}", f"可以改成 {below} 或 {above}")
    return Fault(edit.place, fault.path, fault.cause, fault.fix or fix)
