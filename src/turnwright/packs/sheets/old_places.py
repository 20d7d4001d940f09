"""Follows a row of the first release's sheet to its recipe's place in today's list."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from turnwright.core.text import Text
from turnwright.packs.content import Content
from turnwright.packs.editions import first_entries
from turnwright.packs.layers import shipped_entries
from turnwright.packs.model import Invalid
from turnwright.packs.sheets.numbers import Number, name_of
from turnwright.packs.sheets.table import ADDRESS, Row
from turnwright.packs.sheets.values import tidy

_GAME = "autochess"
_EITHER = Text(
    "this is {old} in a sheet of the first release, and {new} in one of today",
    "这一行在第一版的表格里指{old}，在现在的表格里指{new}",
)
_SAY_WHICH = Text(
    "Keep the column `part_en`, which tells them apart", "请保留 `part_en` 列，以便区分两者"
)

_Key = tuple[str, ...]
_Entry = tuple[str, str]  # a section and an id


class _Move(NamedTuple):
    number: Number
    successor: Text | None  # the name of another recipe that has the old place now


class OldPlaces:
    """Both sheets have one layout, so a row's part tells which it is, or else the other rows do."""

    def __init__(self, content: Content, numbers: list[Number], rows: list[Row]) -> None:
        self._today = {_key(number.address): number for number in numbers}
        self._data = content.data[_GAME]
        self._moves = dict(self._find_moves())
        self._ages = {self._is_old(row) for row in rows} - {None}

    def find(self, row: Row) -> Number | None:
        """None if the row means what it says. Raises `Invalid` if nothing tells."""
        key = _key_of(row)
        if key not in self._moves:
            return None
        number, is_old = self._moves[key].number, self._is_old(row)
        if is_old is None and len(self._ages) != 1:
            cause = _EITHER.fill(old=number.part, new=self._today[key].part)
            raise Invalid(cause, _SAY_WHICH, ("field",))
        return number if is_old or (is_old is None and True in self._ages) else None

    def _is_old(self, row: Row) -> bool | None:
        key = _key_of(row)
        if key not in self._moves:
            return False if key in self._today and _came_later(self._today[key]) else None
        number, successor = self._moves[key]
        if successor and _is_about(row, successor):
            return False
        if key not in self._today or _is_about(row, number.part):
            return True
        return None

    def _find_moves(self) -> Iterator[tuple[_Key, _Move]]:
        shipped = shipped_entries(_GAME)
        for section, listed in product(("pieces", "relics"), ("actives", "passives")):
            for key, first in first_entries(_GAME)[section].items():
                ids = _recipe_ids(self._data[section].get(key, {}).get(listed))
                # The places in a pack's own list have not moved.
                if ids == _recipe_ids(shipped[section][key].get(listed)):
                    yield from self._moves_in((section, key), listed, first.get(listed, []), ids)

    def _moves_in(
        self, holder: _Entry, listed: str, first: list[Any], ids: list[str]
    ) -> Iterator[tuple[_Key, _Move]]:
        for place, entry in enumerate(first):
            if isinstance(entry, str) or entry["id"] not in ids:
                continue
            now = ids.index(entry["id"])
            has_successor = place != now and place < len(ids)
            successor = self._name("behaviors", ids[place]) if has_successor else None
            for term in entry.get("terms", {}):
                key = _key((_GAME, *holder, f"{listed}.{place}.terms.{term}"))
                number = self._term(holder, (listed, now, "terms", term), entry["id"])
                if number and number != self._today.get(key):
                    yield key, _Move(number, successor)

    def _term(self, holder: _Entry, path: tuple[str, int, str, str], recipe: str) -> Number | None:
        """The holder's own number, or else the one that it takes from the recipe."""
        if own := self._today.get(_key((_GAME, *holder, ".".join(map(str, path))))):
            return own
        lent = self._today.get(_key((_GAME, "behaviors", recipe, f"terms.{path[-1]}")))
        if not lent:
            return None
        part = Text("{recipe} / {term}", "{recipe} / {term}").fill(recipe=lent.name, term=lent.part)
        name = self._name(*holder)
        return Number(_GAME, *holder, path, lent.value, name, part, is_spelled_out=False)

    def _name(self, section: str, key: str) -> Text:
        return name_of(self._data[section].get(key)) or Text(key, key)


def _key(address: Iterable[str]) -> _Key:
    return tuple(word.casefold() for word in address)


def _key_of(row: Row) -> _Key:
    return _key(tidy(row[column]) for column in ADDRESS)


def _recipe_ids(entries: object) -> list[str]:
    listed = entries if isinstance(entries, list) else []
    return [entry["id"] if isinstance(entry, dict) else entry for entry in listed]


def _came_later(number: Number) -> bool:
    today, first = (
        number.id in entries(number.game).get(number.section, {})
        for entries in (shipped_entries, first_entries)
    )
    return today and not first


def _is_about(row: Row, part: Text) -> bool:
    def recipe(words: str) -> str:
        return tidy(words).partition(" / ")[0].casefold()

    return recipe(row["part_en"]) == recipe(part.en) or recipe(row["part_zh"]) == recipe(part.zh)
