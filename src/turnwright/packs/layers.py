"""Reads a stack of packs, and the shipped content beneath it."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.document import Document, Origin
from turnwright.packs.editions import TODAY, Sections, read_frozen
from turnwright.packs.faults import ContentError, Fault, Place
from turnwright.packs.folders import pack_files, shipped_files, shipped_folder
from turnwright.packs.laying import Entries, lay_over
from turnwright.packs.pack_folder import between_saves
from turnwright.packs.pack_paths import Packs
from turnwright.packs.shipped_cache import parse_shipped
from turnwright.packs.stack import Pack, Stack, Unsaved, read_stack
from turnwright.packs.text_files import read_bytes
from turnwright.packs.tidy import tidy_section
from turnwright.packs.wording import A_MAPPING, expected, punctuation_fix
from turnwright.packs.yaml_files import read_yaml_leniently
from turnwright.packs.yaml_tree import repeated


@dataclass(frozen=True)
class Layer:
    """What one pack states of one game."""

    pack: Pack
    sections: dict[str, Entries]


@dataclass(frozen=True)
class Layers:
    """What a stack states of one game, from the bottom up."""

    game: str
    stack: Stack
    stated: tuple[Layer, ...]
    places: dict[str, Place]
    faults: tuple[Fault, ...]

    @property
    def is_left_out(self) -> bool:
        return self.game not in self.stack.games

    def over(self, edition: int) -> Document:
        """The game's content as `{section: {id: entry}}`.

        What cannot be read is left out and told in `faults`, so that the rest can still be checked.
        """
        data, faults = {}, list(self.faults)
        top = self.stated[-1].pack.path if self.stated else shipped_folder(self.game)
        origin = Origin(Place(str(top)))
        for section, files in shipped_files(self.game).items():
            if self.is_left_out:
                entries = {}
            elif edition == TODAY:
                entries = _layer(section, _documents(files, _read_shipped, faults), faults)
            else:
                entries = _layer(section, [read_frozen(self.game, edition, section)], faults)
            for layer in self.stated:
                lay_over(section, entries, layer.sections[section], faults)
            data[section] = {key: value for key, (value, _) in entries.items()}
            parts: dict[str | int, Origin] = {key: part for key, (_, part) in entries.items()}
            origin.parts[section] = Origin(self.places.get(section, origin.place), parts)
        return Document(data, origin, tuple(faults))


def read_game(game: str, pack: Packs = None) -> Document:
    """A game's content over today's edition, unchecked."""
    return between_saves(pack, lambda: read_layers(game, pack)).over(TODAY)


def shipped_entries(game: str, edition: int = TODAY) -> Sections:
    """Shared, so never to be changed."""
    return _shipped_entries(game, edition)


@cache
def _shipped_entries(game: str, edition: int) -> Sections:
    entries: Sections = read_layers(game, None).over(edition).data
    return entries


def read_layers(game: str, pack: Packs, unsaved: Unsaved | None = None) -> Layers:
    """The caller sees to it that no save comes between. With `unsaved`, the top may be new."""
    stack, shipped = read_stack(pack, unsaved), shipped_files(game)
    stated, faults = [], list(stack.faults)
    places = {} if stack.is_blank else {s: Place(str(files[0])) for s, files in shipped.items()}
    for each in stack.packs:
        is_read = game in stack.games and os.path.lexists(each.path)
        added, strays = pack_files(each.path, game, shipped) if is_read else ({}, [])
        faults += strays
        edited = unsaved if unsaved and each is stack.packs[-1] else {}
        sections = {}
        for section in shipped:
            saved = _documents(added.get(section, []), read_yaml_leniently, faults)
            tidied = (tidy_section(d, game, section) for d in edited.get((game, section), saved))
            sections[section] = _layer(section, tidied, faults)
        places |= {section: Place(str(files[0])) for section, files in added.items()}
        stated.append(Layer(each, sections))
    return Layers(game, stack, tuple(stated), places, tuple(faults))


def _read_shipped(file: Path) -> list[Document]:
    """Every load reads these files, so each is parsed again only when its bytes have changed."""
    documents = _parsed_once(file, read_bytes(file))
    return [replace(document, data=pickle.loads(data)) for document, data in documents]


@lru_cache(maxsize=256)
def _parsed_once(file: Path, raw: bytes) -> list[tuple[Document, bytes]]:
    """Each document, with its data pickled: unpickling is the quickest way to a deep copy."""
    return [(document, pickle.dumps(document.data)) for document in parse_shipped(file, raw)]


def _documents(
    files: list[Path], read: Callable[[Path], list[Document]], faults: list[Fault]
) -> Iterator[Document]:
    for file in files:
        try:
            yield from read(file)
        except ContentError as error:
            faults += error.faults


def _layer(section: str, documents: Iterable[Document], faults: list[Fault]) -> Entries:
    entries: Entries = {}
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
