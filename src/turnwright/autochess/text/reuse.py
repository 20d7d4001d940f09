"""A draft or a save changes few cards, so the others keep their words from catalog to catalog."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar, cast

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.text.voice import Card

T = TypeVar("T")
# What a catalog gave, by the section or the method that was asked, and the id.
_Readings = dict[tuple[str, str], object]

_MOST_KEPT = 4096


def reused(write: Callable[[Card], T], card: Card) -> T:
    """As `write(card)`, which is not called if all that it last read of a catalog is the same."""
    last = _last_written(write, id(card.recipe), *card.values)
    for _, readings, earlier in last:
        if _still_hold(readings, card.catalog):
            return cast(T, earlier)
    reader = _Reader(card.catalog)
    words = write(replace(card, catalog=cast(Catalog, reader)))
    last[:] = [(card.recipe, reader.readings, words)]
    return words


@lru_cache(_MOST_KEPT)
def _last_written(*_key: object) -> list[tuple[object, _Readings, object]]:
    """A kept recipe keeps the id in its key unique."""
    return []


def _still_hold(readings: _Readings, catalog: Catalog) -> bool:
    try:
        return {asked: _look_up(catalog, *asked) for asked in readings} == readings
    except KeyError:
        return False


def _look_up(catalog: Catalog, name: str, key: str) -> Any:
    part = getattr(catalog, name)
    return part(key) if callable(part) else part[key]


class _Lookup(partial[Any]):
    def __getitem__(self, key: str) -> Any:
        return self(key)


class _Reader:
    """Stands in for a catalog. It can be asked only by id, so that nothing is read unnoted."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.readings: _Readings = {}

    def __getattr__(self, name: str) -> _Lookup:
        return _Lookup(self._read, name)

    def _read(self, name: str, key: str) -> Any:
        found = self.readings[name, key] = _look_up(self._catalog, name, key)
        return found
