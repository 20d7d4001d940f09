"""The least that a pack must say to turn a shipped entry into another."""

from typing import Any, Final

REMOVE: Final = "remove"


def override(shipped: dict[str, Any] | None, entry: dict[str, Any] | None) -> dict[str, Any] | None:
    """None if the pack need say nothing."""
    if shipped is None:
        return entry
    if entry is None:
        return {REMOVE: True}
    changes: dict[str, Any] = {}
    for key, value in entry.items():
        if isinstance(value, dict) and isinstance(shipped.get(key), dict):
            if inner := override(shipped[key], value):
                changes[key] = inner
        elif key not in shipped or not same(shipped[key], value):
            changes[key] = value
    changes.update({key: {REMOVE: True} for key in shipped if key not in entry})
    return changes or None


def same(one: Any, other: Any) -> bool:
    """Equality in which `true` is not 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def is_removal(value: Any) -> bool:
    return same(value, {REMOVE: True})
