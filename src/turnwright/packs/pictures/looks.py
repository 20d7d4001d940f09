"""Finds everything that has an icon, in sound content as it was written."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final

from turnwright.core.text import Text
from turnwright.packs.faults import KeyPath
from turnwright.packs.model import Name
from turnwright.packs.pictures.gallery import Portrayal
from turnwright.packs.sections import section_models

# web/shell/pictures.js draws a neutral sign for the same.
_FILE_NAME: Final = re.compile(r".\.(png|jpe?g|jfif|webp|svg|gif|bmp|avif|ico)\s*$", re.IGNORECASE)
_RULESETS: Final = "rulesets"
_LISTS_OF_A_RULESET: Final = ("wanderers", "countdown")


@dataclass(frozen=True)
class Look:
    """`layers` are the mappings that make the entry, each with its place, the last on top."""

    at: KeyPath
    id: str
    layers: list[tuple[KeyPath, dict[str, Any]]]
    plain_icon: str = ""
    ruleset: tuple[str, ...] = ()

    def stated(self, key: str) -> tuple[KeyPath, str]:
        found = (((*at, key), str(entry[key])) for at, entry in self.layers[::-1] if key in entry)
        return next(found, ((*self.at, key), ""))

    def file(self) -> tuple[KeyPath, str]:
        """Its `picture`, or else an `icon` that was meant as one."""
        picture, icon = self.stated("picture"), self.stated("icon")
        return icon if not picture[1] and _FILE_NAME.search(icon[1]) else picture

    def portrayal(self, picture: str | None) -> Portrayal:
        return Portrayal(
            at=list(self.at),
            id=self.id,
            ruleset=list(self.ruleset),
            name=_name_in([entry for _, entry in self.layers], self.id),
            icon=self.stated("icon")[1] or self.plain_icon,
            file=self.file()[1],
            picture=picture,
        )


def looks_in(game: str, data: Mapping[str, Any]) -> Iterator[Look]:
    for section, model in section_models(game).items():
        if icon := model.model_fields.get("icon"):
            for key, entry in data.get(section, {}).items():
                yield Look((section, key), key, [((section, key), entry)], icon.default)
    for key in data.get(_RULESETS, {}):
        yield from _in_ruleset(data, key)


def _in_ruleset(data: Mapping[str, Any], key: str) -> Iterator[Look]:
    rulesets = data[_RULESETS]
    chain = [each for each in (rulesets[key].get("based_on"), key) if each]
    ruleset = key, _name_in([rulesets[each] for each in chain], key).en
    for part in _LISTS_OF_A_RULESET:
        owner = next((each for each in chain[::-1] if part in rulesets[each]), key)
        for index, entry in enumerate(rulesets[owner].get(part) or ()):
            layers: list[tuple[KeyPath, Any]] = [((_RULESETS, owner, part, index), entry)]
            yield Look((_RULESETS, key, part, index), entry.get("id") or "", layers, "", ruleset)
    changes: dict[str, list[tuple[KeyPath, Any]]] = {}
    for owner in chain:
        for item, change in rulesets[owner].get("items", {}).items():
            layers = changes.setdefault(item, [(("items", item), data["items"][item])])
            layers.append(((_RULESETS, owner, "items", item), change))
    for item, layers in changes.items():
        yield Look((_RULESETS, key, "items", item), item, layers, "", ruleset)


def _name_in(entries: list[dict[str, Any]], fallback: str) -> Text:
    name = {"en": fallback, "zh": fallback}
    for written in (entry.get("name") for entry in entries):
        if written is not None:
            whole = name | written if isinstance(written, dict) else written
            name = Name.model_validate(whole).model_dump()
    return Text(**name)
