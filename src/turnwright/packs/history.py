"""Saves the changed fields of entries, and remembers each save so that it can be undone."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.packs.content import load_game
from turnwright.packs.faults import ContentError
from turnwright.packs.history_file import Source, Step, put_step, read_steps
from turnwright.packs.last_load import LastLoad
from turnwright.packs.manifest import MANIFEST, MANIFEST_PLACE
from turnwright.packs.manifest_edits import Keys, stated_keys, with_draft
from turnwright.packs.merging import Difference, Entry, Revision, merge, value_at
from turnwright.packs.overrides import same
from turnwright.packs.pack_folder import replace_files
from turnwright.packs.pack_paths import Packs
from turnwright.packs.snapshots import read_files, restorable, snapshot
from turnwright.packs.writing import Change, PackWriter, is_of_the_manifest, refuse_unknown_sections

Side = Literal["files", "change"]
Conflicts = list[tuple[Revision, list[Difference]]]


class NoSuchStep(Refused):
    template = Text(
        "The history has moved on, so nothing was changed.",
        "历史记录已有变化，因此没有做任何改动。",
    )


class FieldsConflict(Refused):
    """In each of `conflicts`, `old` is the files' value and `new` would replace it."""

    template = Text(
        "The same fields were changed in the files, so nothing was written.",
        "文件里的相同字段也被改动了，因此没有写入任何内容。",
    )
    conflicts: Conflicts


class RecordingWriter(PackWriter):
    """A writer whose every change enters the pack's history, as coming from `source`."""

    def __init__(self, packs: Packs, source: Source, last_load: LastLoad | None = None) -> None:
        super().__init__(packs, last_load)
        self._source: Source = source

    def apply(self, changes: Sequence[Change], stamp: str | None = None) -> None:
        with self.locked():
            self._record(_over_the_files(self, changes), stamp)

    def save(self, revisions: Sequence[Revision]) -> None:
        """Writes only the fields that changed. Raises `FieldsConflict` or `ContentError`."""
        with self.locked():
            stamp = self.stamp()
            self._record(_merged(self, revisions), stamp)

    def save_manifest(self, base: Keys, draft: Keys) -> None:
        """Writes only the keys that changed. Raises `ManifestChanged` or `ContentError`."""
        with self.locked():
            keys = with_draft(stated_keys(self.folder), base, draft)
            self.apply([Change(*MANIFEST_PLACE, MANIFEST.name, keys)])

    def turn(self, number: int, *, undone: bool, prefer: Side | None = None) -> None:
        """Undoes or redoes any step. Unless a side is preferred, raises `FieldsConflict`."""
        with self.locked():
            step = next((each for each in read_steps(self.folder) if each.number == number), None)
            if step is None or step.undone == undone:
                raise NoSuchStep
            stamp, before = self.stamp(), read_files(self.folder)
            wanted = [_reversed(each) if undone else each for each in step.revisions]
            merged = _merged(self, wanted, prefer)
            # The kept text stands for the step only while its entries are just as it left them.
            exact = merged == wanted
            if exact and (files := restorable(step.way_back, before)):
                self.check(_changes(merged))
                replace_files(self.folder, files)
            else:
                super().apply(_changes(merged), stamp)
            way_back = snapshot(before, read_files(self.folder)) if exact else {}
            put_step(self.folder, replace(step, undone=undone, way_back=way_back))

    def _record(self, revisions: Iterable[Revision], stamp: str | None) -> None:
        revisions = [each for each in revisions if not same(each.base, each.entry)]
        before = read_files(self.folder)
        super().apply(_changes(revisions), stamp)
        if revisions:
            number = max((step.number for step in read_steps(self.folder)), default=0) + 1
            way_back = snapshot(before, read_files(self.folder))
            step = Step(number, self._source, time.time(), revisions, way_back=way_back)
            put_step(self.folder, step)


def last_seen(folder: Path, game: str) -> dict[tuple[str, str], dict[str, Any]]:
    """By section and id, the latest form of each entry that the history knows."""
    return {
        (revision.section, revision.id): entry
        for step in read_steps(folder)
        for revision in step.revisions
        for entry in (revision.base, revision.entry)[:: -1 if step.undone else 1]
        if revision.game == game and entry is not None
    }


def _reversed(revision: Revision) -> Revision:
    return replace(revision, base=revision.entry, entry=revision.base)


def _changes(revisions: Iterable[Revision]) -> list[Change]:
    return [Change(each.game, each.section, each.id, each.entry) for each in revisions]


def _held(writer: PackWriter, games: Iterable[str]) -> dict[str, dict[str, Any]]:
    """The games' entries as the files have them, sound or not."""
    if content := writer.last_load.recall():
        return content.data
    documents = {game: load_game(game, writer.packs).document for game in games}
    if faults := [fault for document in documents.values() for fault in document.faults]:
        raise ContentError(faults)
    return {game: document.data for game, document in documents.items()}


def _over_the_files(writer: PackWriter, changes: Sequence[Change]) -> list[Revision]:
    if is_of_the_manifest(changes):
        stated = stated_keys(writer.folder)
        return [Revision(*MANIFEST_PLACE, MANIFEST.name, stated, changes[0].entry)]
    refuse_unknown_sections(changes)
    games = _held(writer, dict.fromkeys(each.game for each in changes))
    return [
        Revision(each.game, each.section, each.id, held.get(each.id), each.entry)
        for each in changes
        for held in [games[each.game][each.section]]
    ]


def _merged(
    writer: PackWriter, revisions: Sequence[Revision], prefer: Side | None = None
) -> list[Revision]:
    """The same changes, made over what the files hold now."""
    merged = []
    conflicts: Conflicts = []
    for old, now in zip(revisions, _over_the_files(writer, _changes(revisions)), strict=True):
        sides: tuple[Entry, Entry] = (now.entry, now.base)
        entry, paths = merge(old.base, *(sides[::-1] if prefer == "files" else sides))
        merged.append(replace(now, entry=entry))
        if paths and prefer is None:
            fields = [Difference(at, value_at(now.base, at), value_at(entry, at)) for at in paths]
            conflicts.append((now, fields))
    if conflicts:
        error = FieldsConflict()
        error.conflicts = conflicts
        raise error
    return merged
