"""Puts entries in the right files of a pack, spelt and encoded as those files are."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from turnwright.packs.document import Document
from turnwright.packs.encodings import UTF8, utf8_bytes
from turnwright.packs.faults import plain_form
from turnwright.packs.folders import manifest_files, pack_files
from turnwright.packs.manifest import MANIFEST, NEW_MANIFEST, OTHER_COLOURS
from turnwright.packs.overrides import override, paired, restated, same
from turnwright.packs.text_files import read_as_saved
from turnwright.packs.tidy import tidy_section
from turnwright.packs.yaml_edits import YamlText
from turnwright.packs.yaml_source import MARK, Source

Entry = dict[str, Any]


class SectionTexts:
    """A section's files, each read once. `documents` is all that they hold."""

    def __init__(self, pack: Path, game: str, section: str) -> None:
        self._game, self._section = game, section
        found = pack_files(pack, game, [section])[0].get(section) if os.path.lexists(pack) else None
        saved = {file: read_as_saved(file) for file in found or []}
        saved = saved or {pack / game / f"{section}.yaml": ("", UTF8)}
        self._encodings = {YamlText(file, Source(text)): how for file, (text, how) in saved.items()}
        self.documents = [document for text in self._encodings for document in text.documents]
        texts = reversed(self._encodings)
        self._homes = {plain_form(key): (text, key) for text in texts for key in text.entries}

    def file_of(self, entry_id: str) -> Path:
        """The file that a change to this entry goes to."""
        return self._home(entry_id)[0].path

    def _home(self, entry_id: str) -> tuple[YamlText, str]:
        return self._homes.get(plain_form(entry_id), (next(iter(self._encodings)), entry_id))

    def put(
        self,
        beneath: Mapping[str, Entry],
        entries: Mapping[str, Entry | None],
        keeps_keys: bool = False,
    ) -> tuple[list[Document], dict[Path, bytes]]:
        """Writes nothing. Gives all that the section would hold, and the files that change."""
        changes: dict[YamlText, dict[str, Any]] = {text: {} for text in self._encodings}
        for entry_id, entry in entries.items():
            text, key = self._home(entry_id)
            written = text.entries.get(key)
            tidied = tidy_section(Document({key: written}), self._game, self._section)
            [stated] = tidied.data.values()
            wanted = override(
                beneath.get(entry_id), entry, restated(stated, entry) if keeps_keys else stated
            )
            changes[text][key] = _as_written(written, stated, wanted)
        documents, files = [], {}
        for text, encoding in self._encodings.items():
            edited = text.with_entries(changes[text])
            documents += edited.documents
            if edited is not text:
                files[text.path] = _encoded(edited, encoding)
        return documents, files


def put_in_manifest(pack: Path, keys: Mapping[str, Any]) -> dict[Path, bytes]:
    """Writes nothing. Gives the manifest as it would be with these, where None takes one out."""
    found = next(iter(manifest_files(pack)), None) if os.path.lexists(pack) else None
    text, encoding = read_as_saved(found) if found else (NEW_MANIFEST, UTF8)
    file = found or pack / MANIFEST
    old = YamlText(file, Source(text))
    spellings = {plain_form(key).replace(OTHER_COLOURS, "colours"): key for key in old.entries}
    edited = old.with_entries({spellings.get(key, key): value for key, value in keys.items()})
    return {file.relative_to(pack): _encoded(edited, encoding)}


def _as_written(written: Any, tidied: Any, wanted: Any) -> Any:
    """`wanted`, with the author's spelling of each key and of all that stays the same."""
    if same(tidied, wanted):
        return written
    if isinstance(tidied, list) and isinstance(wanted, list):
        return [
            value if index is None else _as_written(written[index], tidied[index], value)
            for index, value in zip(paired(tidied, wanted), wanted, strict=True)
        ]
    if isinstance(tidied, dict) and isinstance(wanted, dict) and len(written) == len(tidied):
        spelling = dict(zip(tidied, written, strict=True))
        return {
            spelling.get(key, key): _as_written(written[spelling[key]], tidied[key], value)
            if key in tidied
            else value
            for key, value in wanted.items()
        }
    return wanted


def _encoded(edited: YamlText, old_encoding: str) -> bytes:
    text = edited.source.saved
    # An editor that saved GBK or UTF-16 needs a mark to see that this is UTF-8.
    if old_encoding != UTF8:
        text = MARK + text.removeprefix(MARK)
    return utf8_bytes(text)
