"""Lays a pack over the shipped content."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.document import Document, Origin
from turnwright.packs.faults import ContentError, Fault, KeyPath, Place, did_you_mean
from turnwright.packs.folders import pack_files, shipped_files, shipped_folder
from turnwright.packs.overrides import REMOVE, is_removal
from turnwright.packs.pack_folder import between_saves
from turnwright.packs.text_files import read_as_saved
from turnwright.packs.tidy import tidy_section
from turnwright.packs.wording import A_MAPPING, expected, punctuation_fix
from turnwright.packs.yaml_files import read_yaml_leniently
from turnwright.packs.yaml_tree import repeated

_NOTHING_TO_REMOVE = Text("there is no such key to remove", "没有这个键，无法移除")
_ONLY_SHIPPED = Text(
    "`remove` drops only a key that this shipped entry spells out",
    "`remove` 只能去掉这个自带条目里写明的键",
)

_Entries = dict[str, tuple[Any, Origin]]
# By game and section, the documents to take in place of the pack's files.
Unsaved = Mapping[tuple[str, str], list[Document]]


def read_game(game: str, pack: Path | None = None) -> Document:
    """A game's content as `{section: {id: entry}}`.

    What cannot be read is left out and told in `faults`, so that the rest can still be checked.
    """
    return between_saves(pack, lambda: read_layers(game, pack, {}))


def read_layers(game: str, pack: Path | None, unsaved: Unsaved) -> Document:
    """As `read_game`, for a caller who sees to it that no save comes between."""
    shipped = shipped_files(game)
    added, faults = ({}, []) if pack is None else pack_files(Path(pack), game, shipped)
    data = {}
    origin = Origin(Place(str(pack or shipped_folder(game))))
    for section, files in shipped.items():
        entries = _layer(section, _documents(files, _read_shipped, faults), faults)
        changes = added.get(section, [])
        written = unsaved.get((game, section), _documents(changes, read_yaml_leniently, faults))
        # What ships is clean already.
        tidied = (tidy_section(document, game, section) for document in written)
        _lay_over(section, entries, _layer(section, tidied, faults), faults)
        data[section] = {key: value for key, (value, _) in entries.items()}
        origin.parts[section] = Origin(
            Place(str((changes or files)[0])), {key: part for key, (_, part) in entries.items()}
        )
    return Document(data, origin, tuple(faults))


def _read_shipped(file: Path) -> list[Document]:
    """Every load reads these files, so each is parsed again only when its text has changed."""
    documents = _parsed_once(file, read_as_saved(file))
    return [replace(document, data=deepcopy(document.data)) for document in documents]


@lru_cache(maxsize=256)
def _parsed_once(file: Path, _text: object) -> list[Document]:
    return read_yaml_leniently(file)


def _documents(
    files: list[Path], read: Callable[[Path], list[Document]], faults: list[Fault]
) -> Iterator[Document]:
    for file in files:
        try:
            yield from read(file)
        except ContentError as error:
            faults += error.faults


def _layer(section: str, documents: Iterable[Document], faults: list[Fault]) -> _Entries:
    entries: _Entries = {}
    for document in documents:
        faults += (
            Fault(fault.place, (section, *fault.path), fault.cause, fault.fix)
            for fault in document.faults
        )
        if not isinstance(document.data, dict):
            fix = punctuation_fix(document.data) or Text(
                "Start each entry with its id and a colon", "每个条目请以 id 加冒号开头"
            )
            cause = expected([A_MAPPING], document.data)
            faults.append(Fault(document.place(), (section,), cause, fix))
            continue
        for key, value in document.data.items():
            origin = document.origin.parts[key]
            if key in entries:
                faults.append(repeated(origin.place, (section, key), entries[key][1].place))
            else:
                entries[key] = (value, origin)
    return entries


def _lay_over(section: str, entries: _Entries, changes: _Entries, faults: list[Fault]) -> None:
    for key, (value, origin) in changes.items():
        remove = value.pop(REMOVE, False) if isinstance(value, dict) else False
        if remove is False:
            entries[key] = _merged(entries.get(key), (value, origin), (section, key), faults)
        elif remove is not True or value:
            cause = Text("`remove` must be true, and stand alone", "`remove` 只能单独写成 true")
            fix = Text("Write just `remove: true`", "请只写 `remove: true`")
            faults.append(Fault(origin.parts[REMOVE].place, (section, key), cause, fix))
        elif entries.pop(key, None) is None:
            cause = Text("there is no such entry to remove", "没有这个条目，无法移除")
            faults.append(Fault(origin.place, (section, key), cause, did_you_mean(key, entries)))


def _merged(
    below: tuple[Any, Origin] | None, above: tuple[Any, Origin], path: KeyPath, faults: list[Fault]
) -> tuple[Any, Origin]:
    new, new_origin = above
    if not isinstance(new, dict):
        return above
    data, origin = {}, Origin(new_origin.place)
    if below is not None and isinstance(below[0], dict):
        data, origin.parts = dict(below[0]), dict(below[1].parts)
    for key, value in new.items():
        part = new_origin.parts[key]
        if not is_removal(value):
            old = (data[key], origin.parts[key]) if key in data else None
            data[key], origin.parts[key] = _merged(old, (value, part), (*path, key), faults)
        elif key in data:
            del data[key], origin.parts[key]
        else:
            fix = did_you_mean(key, data) or _ONLY_SHIPPED
            faults.append(Fault(part.place, (*path, key), _NOTHING_TO_REMOVE, fix))
    return data, origin
