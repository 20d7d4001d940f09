"""The least that a pack must say to turn a shipped entry into another."""

from difflib import SequenceMatcher
from json import dumps
from typing import Any, Final

REMOVE: Final = "remove"


def override(
    shipped: dict[str, Any] | None, entry: dict[str, Any] | None, stated: Any = None
) -> dict[str, Any] | None:
    """None if the pack need say nothing.

    What the pack has `stated` stays while it holds, even if it only repeats what ships.
    """
    if shipped is None:
        return entry
    if entry is None:
        return {REMOVE: True}
    stated = stated if isinstance(stated, dict) else {}
    changes: dict[str, Any] = {}
    for key, value in entry.items():
        if isinstance(value, dict) and isinstance(shipped.get(key), dict):
            if inner := override(shipped[key], value, stated.get(key)):
                changes[key] = inner
        elif _says(stated, key, value) or not _says(shipped, key, value):
            changes[key] = value
    changes.update({key: {REMOVE: True} for key in shipped if key not in entry})
    return changes or None


def restated(stated: Any, entry: Any) -> Any:
    """What the pack has `stated`, with the entry's values at the same keys."""
    if not (isinstance(stated, dict) and isinstance(entry, dict)):
        return entry
    return {key: restated(part, entry.get(key, part)) for key, part in stated.items()}


def _says(entry: dict[str, Any], key: str, value: Any) -> bool:
    return key in entry and same(entry[key], value)


def paired(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each new value, the index of the old one that it is or replaces."""
    if len(old) == len(new):
        return [*range(len(new))]
    olds, news = ([dumps(value, sort_keys=True) for value in values] for values in (old, new))
    return [
        start + step if start + step < end else None
        for _, start, end, first, last in SequenceMatcher(None, olds, news).get_opcodes()
        for step in range(last - first)
    ]


def same(one: Any, other: Any) -> bool:
    """Equality in which `true` is not 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def is_removal(value: Any) -> bool:
    return same(value, {REMOVE: True})
