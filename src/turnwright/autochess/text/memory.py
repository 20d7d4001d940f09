"""Each view shows the same cards again, so their words are written once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.text.reuse import reused
from turnwright.autochess.text.voice import Card

T = TypeVar("T")
# What wrote them, of which recipe, with which numbers, and the words.
Written = tuple[object, Recipe, tuple[object, ...], object]

_MOST_REMEMBERED = 4096


def remembered(write: Callable[[Card], T], card: Card) -> T:
    written, key = _written_from(id(card.catalog)), (write, id(card.recipe), *card.values)
    if (found := written.get(key)) is None:
        if len(written) >= _MOST_REMEMBERED:
            written.clear()
        found = written[key] = card.catalog, card.recipe, reused(write, card)
    words: T = found[2]
    return words


def all_remembered(catalog: Catalog) -> list[Written]:
    written = _written_from(id(catalog)).items()
    return [(key[0], recipe, key[2:], words) for key, (_, recipe, words) in written]


def remember_all(catalog: Catalog, written: list[Written]) -> None:
    """Takes what another process wrote from the same content."""
    _written_from(id(catalog)).update(
        ((write, id(recipe), *values), (catalog, recipe, words))
        for write, recipe, values, words in written
    )


@lru_cache(maxsize=4)
def _written_from(_catalog_id: int) -> dict[tuple[object, ...], tuple[Catalog, Recipe, Any]]:
    """A kept catalog and recipe keep their ids unique."""
    return {}
