"""Walks content as plain data: its numbers by their paths, and its words."""

from collections.abc import Iterator
from typing import Any

from turnwright.packs.faults import KeyPath


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


def keys_of(value: object) -> dict[str, Any]:
    """By name. A list's entry goes by its place from 0, or by its `id`."""
    if not isinstance(value, list):
        return {str(key): key for key in value} if isinstance(value, dict) else {}
    ids = {e["id"]: place for place, e in enumerate(value) if isinstance(e, dict) and "id" in e}
    return {str(place): place for place in range(len(value))} | ids


def numbers_in(
    value: Any, named: KeyPath = (), path: KeyPath = ()
) -> Iterator[tuple[str, KeyPath, float]]:
    """Each number's name, which goes by ids where it can, its keys below `value`, and itself."""
    if type(value) in (int, float):
        yield dotted(named), path, value
    for key, name in {key: name for name, key in keys_of(value).items()}.items():
        yield from numbers_in(value[key], (*named, name), (*path, key))


def words_in(part: object, skipped: frozenset[str] = frozenset()) -> Iterator[str]:
    """The strings among the values, but not under the keys that are `skipped`."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict):
        yield from words_in([part[key] for key in part if key not in skipped], skipped)
    elif isinstance(part, list):
        for each in part:
            yield from words_in(each, skipped)
