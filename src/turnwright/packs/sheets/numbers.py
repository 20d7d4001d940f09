"""Finds every number in the content, with the names that tell a reader what it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.content import Content
from turnwright.packs.faults import KeyPath
from turnwright.packs.model import Invalid, Name, is_id
from turnwright.packs.sheets.values import read_number

# A piece may be named 7.
_WORDS = {"name", "names", "icon", "picture", "text", "blurb", "drawing"}
_NAMED_PARTS = ("behaviors", "terms", "items")


@dataclass(frozen=True)
class Number:
    """`path` leads to it from its entry; `part` names the recipe, term or item on the way."""

    game: str
    section: str
    id: str
    path: KeyPath
    value: float
    name: Text
    part: Text
    is_spelled_out: bool = True  # or else a term that a holder takes from its recipe

    @property
    def address(self) -> tuple[str, str, str, str]:
        return self.game, self.section, self.id, ".".join(map(str, self.path))

    def put(self, entry: Any, value: float) -> None:
        *way, last = self.path
        if not self.is_spelled_out:
            listed, place = entry[way[0]], way[1]
            if isinstance(listed[place], str):
                listed[place] = {"id": listed[place]}
            listed[place]["terms"] = listed[place].get("terms") or {}
        reduce(getitem, way, entry)[last] = value


def numbers_of(content: Content) -> Iterator[Number]:
    for game, sections in content.data.items():
        for section, entries in sections.items():
            for key, entry in entries.items():
                name = name_of(entry) or Text(key, key)
                for path, value in _leaves(entry, ()):
                    yield Number(
                        game, section, key, path, value, name, _part(sections, entry, path)
                    )


def _leaves(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, float]]:
    if isinstance(data, dict):
        for key, part in data.items():
            if key not in _WORDS or path[-1:] == ("terms",):
                yield from _leaves(part, (*path, key))
    elif isinstance(data, list):
        for index, part in enumerate(data):
            yield from _leaves(part, (*path, index))
    elif isinstance(data, str) and not is_id(data):
        # A pack may have a number in quotes, or in full-width digits.
        try:
            yield path, read_number(data)
        except Invalid:
            return
    elif isinstance(data, int | float) and not isinstance(data, bool):
        yield path, data


def name_of(entry: object) -> Text | None:
    named = isinstance(entry, dict) and entry.get("name")
    return Name.model_validate(named).text() if named else None


def _part(sections: dict[str, Any], data: Any, path: KeyPath) -> Text:
    names = []
    above: str | int = ""
    for key in path:
        data = data[key]
        word, among = key, ["terms" if above == "terms" else "items"]
        if isinstance(key, int) and isinstance(data, dict):
            word = next((part for part in data.values() if isinstance(part, str)), "")
            among = list(_NAMED_PARTS)
        found = (name_of(sections.get(section, {}).get(word)) for section in among)
        if name := next(filter(None, found), None):
            names.append(name)
        above = key
    return Text(" / ".join(name.en for name in names), " / ".join(name.zh for name in names))
