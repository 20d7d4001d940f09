"""Merges changed entries with the files three ways, field by field.

Mappings are merged by key. Any other value, a list too, is one field.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

from turnwright.packs.overrides import same

Entry = dict[str, Any] | None
FieldPath = tuple[str, ...]

_ABSENT: Final = object()


@dataclass(frozen=True)
class Revision:
    """An entry as it was read, and as it was left. None stands for no entry."""

    game: str
    section: str
    id: str
    base: Entry
    entry: Entry


@dataclass(frozen=True)
class Difference:
    """An empty path stands for the whole entry, and None for no value."""

    path: FieldPath
    old: Any
    new: Any


def merge(base: Entry, mine: Entry, theirs: Entry) -> tuple[Entry, list[FieldPath]]:
    """Both sides' changes, and the conflicts: the fields that both changed, where mine is kept."""
    conflicts: list[FieldPath] = []

    def merged(path: FieldPath, base: Any, mine: Any, theirs: Any) -> Any:
        if same(base, mine) or same(mine, theirs):
            return theirs
        # Two new entries with one id are strangers, where two new `terms` are not.
        if isinstance(mine, dict) and isinstance(theirs, dict) and (path or base is not None):
            sides = base if isinstance(base, dict) else {}, mine, theirs
            fields = {
                key: merged((*path, key), *(side.get(key, _ABSENT) for side in sides))
                for key in {**theirs, **mine}
            }
            return {key: value for key, value in fields.items() if value is not _ABSENT}
        if not same(base, theirs):
            conflicts.append(path)
        return mine

    return merged((), base, mine, theirs), conflicts


def differences(old: Any, new: Any, path: FieldPath = ()) -> Iterator[Difference]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif not same(old, new):
        yield Difference(path, old, new)


def value_at(entry: Any, path: FieldPath) -> Any:
    for key in path:
        entry = entry.get(key) if isinstance(entry, dict) else None
    return entry
