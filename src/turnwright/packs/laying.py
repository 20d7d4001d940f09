"""Lays a pack's entries over those that lie beneath it in a section."""

from copy import copy
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.document import Origin
from turnwright.packs.faults import Fault, KeyPath, did_you_mean
from turnwright.packs.overrides import REMOVE, is_removal

_NOTHING_TO_REMOVE = Text("there is no such key to remove", "没有这个键，无法移除")
_ONLY_SHIPPED = Text(
    "`remove` drops only a key that this shipped entry spells out, or a pack beneath does",
    "`remove` 只能去掉自带条目或下层内容包里写明的键",
)

Entries = dict[str, tuple[Any, Origin]]


def lay_over(section: str, entries: Entries, changes: Entries, faults: list[Fault]) -> None:
    for key, (stated, origin) in changes.items():
        value = copy(stated)
        remove = value.pop(REMOVE, False) if isinstance(value, dict) else False
        if remove is False:
            entries[key] = _merged(entries.get(key), (value, origin), (section, key), faults)
        elif remove is not True or value:
            cause = Text("`remove` must be true, and stand alone", "`remove` 只能单独写成 true")
            fix = Text("Write just `remove: true`", "请只写 `remove: true`")
            faults.append(Fault(origin.parts[REMOVE].place, (section, key), cause, fix))
        elif entries.pop(key, None) is None:
            cause = Text("there is no such entry to remove", "没有这个条目，无法移除")
            faults.append(Fault(origin.place, (section, key), cause, did_you_mean(key, entries)))


def _merged(
    below: tuple[Any, Origin] | None, above: tuple[Any, Origin], path: KeyPath, faults: list[Fault]
) -> tuple[Any, Origin]:
    new, new_origin = above
    if not isinstance(new, dict):
        return above
    data, origin = {}, Origin(new_origin.place)
    if below is not None and isinstance(below[0], dict):
        data, origin.parts = dict(below[0]), dict(below[1].parts)
    for key, value in new.items():
        part = new_origin.parts[key]
        if not is_removal(value):
            old = (data[key], origin.parts[key]) if key in data else None
            data[key], origin.parts[key] = _merged(old, (value, part), (*path, key), faults)
        elif key in data:
            del data[key], origin.parts[key]
        else:
            fix = did_you_mean(key, data) or _ONLY_SHIPPED
            faults.append(Fault(part.place, (*path, key), _NOTHING_TO_REMOVE, fix))
    return data, origin
