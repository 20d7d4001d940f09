"""Finds what one pack of a stack overrides in another."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Final

from turnwright.core.text import Text
from turnwright.packs.document import Origin
from turnwright.packs.faults import Fault, KeyPath, Place, shorten
from turnwright.packs.layers import Layer, Layers, shipped_entries
from turnwright.packs.overrides import is_removal, same
from turnwright.packs.stack import Pack
from turnwright.packs.wording import quoted

_OVERRIDES: Final = Text(
    "{upper} overrides {lower} ({place}): {old} -> {new}",
    "{upper} 覆盖了 {lower}（{place}）：{old} -> {new}",
)
_REMOVED: Final = Text("removed", "已移除")
_NOT_SET: Final = Text("not set", "未设置")
_DECIDED_ON_TOP: Final = ("games", "title", "tagline", "cover", "credits")
_UNSAID: Final = object()


def find_overrides(layers: Layers, edition: int) -> Iterator[Fault]:
    """Each is a note, and no fault. A change to a value that only ships is not among them."""
    for height, upper in enumerate(layers.stated[1:], 1):
        for section, entries in upper.sections.items():
            shipped = shipped_entries(layers.game, edition)[section]
            for key, (entry, origin) in entries.items():
                lower = [each for each in layers.stated[:height] if key in each.sections[section]]
                for keys, new, part in _values(entry, origin, (section, key)):
                    said = [(each, *_said(each, keys)) for each in reversed(lower)]
                    # A key that no pack had set still changes an entry that one of them made.
                    said = [s for s in said if s[1] is not _UNSAID] or said[-1:] * (
                        key not in shipped
                    )
                    if said and not same(said[0][1], new):
                        layer, old, source = said[0]
                        told = _told(upper.pack, new, layer.pack, old, source.place)
                        yield Fault(part.place, keys, told)


def manifest_overrides(packs: Sequence[Pack]) -> Iterator[Fault]:
    """Of what the highest pack decides. A name and a version are each pack's own."""
    latest: dict[KeyPath, tuple[Pack, Any]] = {}
    for pack in packs:
        stated = pack.manifest.model_dump(mode="json")
        stated["games"] = sorted(set(stated["games"] or ()))
        values: dict[KeyPath, Any] = {(key,): stated[key] for key in _DECIDED_ON_TOP}
        values |= {("colours", name): colour for name, colour in stated["colours"].items()}
        for keys, new in values.items():
            if not new or (isinstance(new, dict) and not any(new.values())):
                continue
            lower, old = latest.get(keys, (pack, new))
            if old != new:
                told = _told(pack, new, lower, old, lower.written.place(keys))
                yield pack.fault(keys, told)
            latest[keys] = pack, new


def _values(value: Any, origin: Origin, keys: KeyPath) -> Iterator[tuple[KeyPath, Any, Origin]]:
    if _is_merged(value):
        for key, part in value.items():
            yield from _values(part, origin.parts[key], (*keys, key))
    else:
        yield keys, value, origin


def _said(layer: Layer, keys: KeyPath) -> tuple[Any, Origin]:
    """What the layer has at `keys`, or what it has instead of a mapping on the way there."""
    value, origin = layer.sections[str(keys[0])][str(keys[1])]
    for key in keys[2:]:
        if not _is_merged(value):
            break
        if key not in value:
            return _UNSAID, origin
        value, origin = value[key], origin.parts[key]
    return value, origin


def _is_merged(value: Any) -> bool:
    return isinstance(value, dict) and not is_removal(value)


def _told(upper: Pack, new: Any, lower: Pack, old: Any, place: Place) -> Text:
    names = {"upper": quoted(upper.name), "lower": quoted(lower.name)}
    return _OVERRIDES.fill(place=place, old=_shown(old), new=_shown(new), **names)


def _shown(value: Any) -> Text | str:
    if value is _UNSAID:
        return _NOT_SET
    return _REMOVED if is_removal(value) else shorten(json.dumps(value, ensure_ascii=False))
