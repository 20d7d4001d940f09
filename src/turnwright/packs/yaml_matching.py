"""Which items of a written mapping or list stay when it gets a new value, and which are new."""

from typing import Any

from turnwright.packs.overrides import paired, same
from turnwright.packs.yaml_spans import Node
from turnwright.packs.yaml_tree import MERGE_KEY

Kept = dict[int, tuple[Any, Any]]  # The old and the new value, by the item's index.
Added = tuple[str | None, Any]  # A list's entry has no key.


def kept_pairs(node: Node, old: dict[str, Any], new: dict[str, Any]) -> tuple[Kept, list[Added]]:
    """`<<` goes if it might bring back a key that must go. What else it gave is spelt out."""
    own = {item.key: index for index, item in enumerate(node.items)}
    kept = {index: (old[key], new[key]) for key, index in own.items() if key in old and key in new}
    inherits = MERGE_KEY in own and _inherited(node.items[own[MERGE_KEY]].value) <= new.keys()
    if inherits:
        kept[own[MERGE_KEY]] = (None, None)
    return dict(sorted(kept.items())), [
        (key, value)
        for key, value in new.items()
        if key not in own and not (inherits and key in old and same(old[key], value))
    ]


def _inherited(base: Node) -> set[str]:
    base = base.target or base
    keys = set()
    for item in base.items:
        keys |= _inherited(item.value) if base.is_list or item.key == MERGE_KEY else {item.key}
    return keys


def kept_entries(old: list[Any], new: list[Any]) -> tuple[Kept, dict[int, list[Added]]]:
    kept: Kept = {}
    added: dict[int, list[Added]] = {}
    latest = -1
    for index, value in zip(paired(old, new), new, strict=True):
        if index is None:
            added.setdefault(latest, []).append((None, value))
        else:
            kept[latest := index] = old[index], value
    return kept, added
