"""Saves changed entries in the top pack of a stack."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.packs.content import Content, collector_paused, load_unsaved
from turnwright.packs.editions import FIRST, TODAY, Sections
from turnwright.packs.encodings import utf8_bytes
from turnwright.packs.entry_files import Entry, SectionTexts, put_in_manifest
from turnwright.packs.faults import ContentError, Fault, Place, choose_from
from turnwright.packs.fitting import best_fit
from turnwright.packs.games import GAMES, refuse_if_left_out
from turnwright.packs.last_load import LastLoad
from turnwright.packs.layers import read_layers, shipped_entries
from turnwright.packs.manifest import MANIFEST, MANIFEST_PLACE, NEW_MANIFEST
from turnwright.packs.manifest_edits import manifest_stating
from turnwright.packs.manifest_reading import manifest_documents
from turnwright.packs.pack_folder import between_saves, files_of, locked, replace_files, stamp_of
from turnwright.packs.pack_paths import Packs, paths_of
from turnwright.packs.stack import Unsaved

__all__ = ["Change", "PackChanged", "PackWriter", "refuse_unknown_sections"]


class PackChanged(Refused):
    template = Text(
        "The pack's files have changed on disk, so nothing was written. Reload, then try again.",
        "内容包的文件已在磁盘上被改动，因此没有写入任何内容。请重新载入后再试。",
    )


@dataclass(frozen=True)
class Change:
    """`entry` is the whole entry as the game should see it. None removes it."""

    game: str
    section: str
    id: str
    entry: dict[str, Any] | None


def is_of_the_manifest(changes: Sequence[Change]) -> bool:
    """It is saved by itself, since it decides how all else is read."""
    return [(each.game, each.section) for each in changes] == [MANIFEST_PLACE]


def refuse_unknown_sections(changes: Iterable[Change]) -> None:
    for change in changes:
        word, known = change.game, list(GAMES)
        if word in known:
            word, known = change.section, list(shipped_entries(word))
        if word not in known:
            cause = Text("there is no such section", "没有这个内容分类")
            fix = choose_from(word, known)
            raise ContentError([Fault(Place(change.game), (change.section,), cause, fix)])


class PackWriter:
    # Whether a key stays in its file, beside its comment, when it is back at the value beneath.
    keeps_keys = False

    def __init__(self, packs: Packs, last_load: LastLoad | None = None) -> None:
        self.packs = paths_of(packs)
        self.folder = self.packs[-1]
        self.last_load = last_load or LastLoad(self.packs)

    def locked(self) -> AbstractContextManager[None]:
        """Keeps every other thread and process from saving. Re-entrant."""
        return locked(self.folder)

    def stamp(self) -> str:
        return stamp_of(self.packs)

    def check(self, changes: Sequence[Change]) -> Content:
        """The content as it would be after `apply`. Raises `ContentError`."""
        return between_saves(self.packs, lambda: self._rehearse(changes)[0])

    def apply(self, changes: Sequence[Change], stamp: str | None = None) -> None:
        """Whole or nothing. Raises `PackChanged` unless the files are as `stamp` found them."""
        with self.locked():
            found = self.stamp()
            if stamp not in (None, found):
                raise PackChanged
            read = self.last_load.digests()
            content, files = self._rehearse(changes)
            self.last_load.keep(content, read, files)
            if self.stamp() != found:  # An editor takes no lock.
                raise PackChanged
            replace_files(self.folder, files)

    def write_file(self, relative: str | Path, text: str) -> None:
        replace_files(self.folder, {Path(relative): utf8_bytes(text)})

    @collector_paused()
    def _rehearse(self, changes: Sequence[Change]) -> tuple[Content, dict[Path, bytes]]:
        """What is checked has been read from the very text that would be saved."""
        if is_of_the_manifest(changes):
            return self._rehearse_manifest(changes[0].entry or {})
        refuse_unknown_sections(changes)
        sections: dict[tuple[str, str], dict[str, Entry | None]] = {}
        for change in changes:
            sections.setdefault((change.game, change.section), {})[change.id] = change.entry
        if not changes:
            return self.last_load.load(), {}
        texts = {place: SectionTexts(self.folder, *place) for place in sections}
        editions, beneath = self._ground({place: each.documents for place, each in texts.items()})
        unsaved = {}
        files: dict[Path, bytes] = {}
        for (game, section), entries in sections.items():
            refuse_if_left_out(game, beneath[game])
            unsaved[game, section], edited = texts[game, section].put(
                beneath[game][section], entries, self.keeps_keys
            )
            files |= {file.relative_to(self.folder): raw for file, raw in edited.items()}
        if files and not any(file.parent == self.folder for file in files_of(self.folder)):
            files[MANIFEST] = NEW_MANIFEST.encode()
        content, manifest = self._on_the_same_ground(unsaved, editions)
        return content, files | manifest

    def _rehearse_manifest(self, keys: Entry) -> tuple[Content, dict[Path, bytes]]:
        [(file, raw)] = manifest_stating(self.folder, keys).items()
        unsaved = {MANIFEST_PLACE: manifest_documents(self.folder / file, raw.decode())}
        return load_unsaved(self.packs, unsaved), {file: raw}

    def _ground(self, saved: Unsaved) -> tuple[dict[str, int], dict[str, Sections]]:
        """The edition and what lies beneath, for each game of `saved`, which is parsed already."""
        games = {game for game, _ in saved}
        if content := self.last_load.recall():
            return content.editions, {game: content.beneath(game) for game in games}
        fits = {game: best_fit(read_layers(game, self.packs, saved)) for game in games}
        return (
            {game: fit.edition for game, fit in fits.items()},
            {game: fit.lower() or shipped_entries(game, fit.edition) for game, fit in fits.items()},
        )

    def _on_the_same_ground(
        self, unsaved: Unsaved, editions: dict[str, int]
    ) -> tuple[Content, dict[Path, bytes]]:
        """A change must be sound over the editions that it was made on, and never goes back one."""
        content = load_unsaved(self.packs, unsaved)
        editions = content.editions | editions
        if content.editions == editions:
            return content, {}
        unmoved = load_unsaved(self.packs, unsaved, editions)
        if all(content.editions[game] >= editions[game] for game in GAMES):
            return content, {}
        if FIRST in editions.values():  # Naming an edition would move the other game.
            raise ContentError(content.misfits)
        return unmoved, put_in_manifest(self.folder, {"edition": TODAY})
