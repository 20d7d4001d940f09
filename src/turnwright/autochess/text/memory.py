"""Each view shows the same cards again, so their words are written once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from turnwright.autochess.text.voice import Card

T = TypeVar("T")

_MOST_REMEMBERED = 4096


def remembered(write: Callable[[Card], T], card: Card) -> T:
    written, key = _written_from(id(card.catalog)), (write, id(card.recipe), *card.values)
    if (found := written.get(key)) is None:
        if len(written) >= _MOST_REMEMBERED:
            written.clear()
        found = written[key] = card, write(card)
    words: T = found[1]
    return words


@lru_cache(maxsize=4)
def _written_from(_catalog_id: int) -> dict[tuple[object, ...], tuple[Card, Any]]:
    """A kept `Card` keeps the ids in its key unique."""
    return {}
