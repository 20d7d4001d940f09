"""Reads a pack, and the shipped content beneath it."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.document import Document, Origin
from turnwright.packs.editions import FIRST, TODAY, Sections, read_first
from turnwright.packs.faults import ContentError, Fault, Place
from turnwright.packs.folders import manifest_file, pack_files, shipped_files, shipped_folder
from turnwright.packs.laying import Entries, lay_over
from turnwright.packs.manifest import stated_edition
from turnwright.packs.pack_folder import between_saves
from turnwright.packs.shipped_cache import parse_shipped
from turnwright.packs.text_files import read_bytes
from turnwright.packs.tidy import tidy_section
from turnwright.packs.wording import A_MAPPING, expected, punctuation_fix
from turnwright.packs.yaml_files import read_yaml_leniently
from turnwright.packs.yaml_tree import repeated

# By game and section, the documents to take in place of the pack's files.
Unsaved = Mapping[tuple[str, str], list[Document]]


@dataclass(frozen=True)
class Layers:
    """What a pack states of one game, by section. `edition` is the one that it names, if any."""

    game: str
    pack: Path | None
    stated: dict[str, Entries]
    places: dict[str, Place]
    edition: int | None
    faults: tuple[Fault, ...]

    def over(self, edition: int) -> Document:
        """The game's content as `{section: {id: entry}}`.

        What cannot be read is left out and told in `faults`, so that the rest can still be checked.
        """
        data, faults = {}, list(self.faults)
        origin = Origin(Place(str(self.pack or shipped_folder(self.game))))
        for section, files in shipped_files(self.game).items():
            if edition == FIRST:
                entries = _layer(section, [read_first(self.game, section)], faults)
            else:
                entries = _layer(section, _documents(files, _read_shipped, faults), faults)
            lay_over(section, entries, self.stated[section], faults)
            data[section] = {key: value for key, (value, _) in entries.items()}
            parts: dict[str | int, Origin] = {key: part for key, (_, part) in entries.items()}
            origin.parts[section] = Origin(self.places[section], parts)
        return Document(data, origin, tuple(faults))


def read_game(game: str, pack: Path | None = None) -> Document:
    """A game's content over today's edition, unchecked."""
    return between_saves(pack, lambda: read_layers(game, pack, {})).over(TODAY)


def shipped_entries(game: str, edition: int = TODAY) -> Sections:
    """Shared, so never to be changed."""
    return _shipped_entries(game, edition)


@cache
def _shipped_entries(game: str, edition: int) -> Sections:
    entries: Sections = read_layers(game, None, {}).over(edition).data
    return entries


def read_layers(game: str, pack: Path | None, unsaved: Unsaved) -> Layers:
    """The caller sees to it that no save comes between."""
    shipped = shipped_files(game)
    added, faults = ({}, []) if pack is None else pack_files(Path(pack), game, shipped)
    stated, places = {}, {}
    for section, files in shipped.items():
        changes = added.get(section, [])
        written = unsaved.get((game, section), _documents(changes, read_yaml_leniently, faults))
        tidied = (tidy_section(document, game, section) for document in written)
        stated[section] = _layer(section, tidied, faults)
        places[section] = Place(str((changes or files)[0]))
    manifest = None if pack is None else manifest_file(Path(pack))
    edition = None if manifest is None else stated_edition(manifest)
    return Layers(game, pack, stated, places, edition, tuple(faults))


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
