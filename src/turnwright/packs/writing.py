"""Saves changed entries in a pack."""

import shutil
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.packs.content import Content, load_content
from turnwright.packs.entry_files import put_entry
from turnwright.packs.faults import ContentError, Fault, Place, choose_from
from turnwright.packs.folders import GAMES
from turnwright.packs.layers import read_game
from turnwright.packs.manifest import FORMAT
from turnwright.packs.overrides import override
from turnwright.packs.pack_folder import bytes_of, files_of, inside, replace_files, stamp_of
from turnwright.packs.pack_lock import pack_lock
from turnwright.packs.text_files import unreadable

MAX_UNDOS = 50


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


@dataclass(frozen=True)
class Undo:
    """The bytes of each file that a save touched. None stands for no file."""

    before: dict[Path, bytes | None]
    after: dict[Path, bytes | None]


@cache
def shipped_entries(game: str) -> dict[str, dict[str, Any]]:
    """Shared, so never to be changed."""
    entries: dict[str, dict[str, Any]] = read_game(game).data
    return entries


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
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.history: list[Undo] = []

    def locked(self) -> AbstractContextManager[None]:
        """Keeps every other thread and process from saving. Re-entrant."""
        return pack_lock(self.folder)

    def stamp(self) -> str:
        return stamp_of(self.folder)

    def check(self, changes: Sequence[Change]) -> Content:
        """The content as it would be after `apply`. Raises `ContentError`."""
        return self._rehearse(changes)[0]

    def apply(self, changes: Sequence[Change], stamp: str | None = None) -> Undo:
        """Whole or nothing. Raises `PackChanged` unless the files are as `stamp` found them."""
        with self.locked():
            found = self.stamp()
            if stamp not in (None, found):
                raise PackChanged
            _, files = self._rehearse(changes)
            if self.stamp() != found:
                raise PackChanged
            undo = Undo(replace_files(self.folder, files), files)
            if files:
                self.history = [*self.history, undo][-MAX_UNDOS:]
            return undo

    def undo(self, undo: Undo) -> None:
        """Raises `PackChanged` rather than lose what was written in those files since."""
        with self.locked():
            if any(bytes_of(inside(self.folder, file)) != raw for file, raw in undo.after.items()):
                raise PackChanged
            replace_files(self.folder, undo.before)
            self.history = [other for other in self.history if other is not undo]

    def write_file(self, relative: str | Path, text: str) -> None:
        with self.locked():
            replace_files(self.folder, {Path(relative): text.encode()})

    def _rehearse(self, changes: Sequence[Change]) -> tuple[Content, dict[Path, bytes | None]]:
        """Edits and loads a copy, so what is checked is the very text that would be saved."""
        refuse_unknown_sections(changes)
        with TemporaryDirectory() as name:
            copy, originals = Path(name), files_of(self.folder)
            for file in originals:
                _copy(file, copy / file.relative_to(self.folder))
            try:
                edited = [path for change in changes if (path := _edit(copy, change))]
                if edited and not any(file.parent == self.folder for file in originals):
                    edited.append(copy / "pack.yaml")
                    edited[-1].write_bytes(f"format: {FORMAT}\n".encode())
                content = load_content(copy)
            except ContentError as error:
                raise ContentError(self._at_home(fault, name) for fault in error.faults) from None
            return content, {file.relative_to(copy): file.read_bytes() for file in edited}

    def _at_home(self, fault: Fault, copy: str) -> Fault:
        texts = fault.place.file, fault.cause.en, fault.cause.zh
        file, en, zh = (text.replace(copy, str(self.folder)) for text in texts)
        return replace(fault, place=Place(file, fault.place.line), cause=Text(en, zh))


def _copy(file: Path, to: Path) -> None:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, to)
    except OSError as error:
        raise unreadable(file, error) from None


def _edit(pack: Path, change: Change) -> Path | None:
    shipped = shipped_entries(change.game)[change.section].get(change.id)
    return put_entry(pack, change.game, change.section, change.id, override(shipped, change.entry))
