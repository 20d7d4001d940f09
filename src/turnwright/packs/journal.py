"""A save of several files, kept on the disk until it is done, so that a kill leaves no half.

The journal is a folder in the pack. For file number N it holds `N.new` and `N.old`, and then the
plan. Nothing in the pack changes before the plan is there. Each rename uses up its source, so the
journal itself tells how far a save got. Only the holder of the pack's lock may come here.
"""

import errno
import hashlib
import json
import logging
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.pack_lock import missing_folders, remove_empty
from turnwright.packs.whole_files import drafting, put_in_place, replacing, sync_folder

JOURNAL = ".turnwright-save"
_PLAN = "plan.json"
_TAKEN_BACK = Text(
    "A save to {folder} was cut short, and has been taken back. These files were edited since "
    "and are left as they are, so check them: {files}",
    "向 {folder} 的一次保存被中断，现已撤回。以下文件此后被改动过，已保持原样，请检查：{files}",
)


class OutsidePack(TurnwrightError):
    template = Text(
        "{file} leads outside the pack, so nothing was written.",
        "{file} 指向内容包之外，因此没有写入任何内容。",
    )


@dataclass(frozen=True)
class _Step:
    """`old` and `new` are digests. None stands for no file."""

    file: str
    old: str | None
    new: str | None
    new_folders: int


class Journal:
    def __init__(self, pack: Path) -> None:
        self._pack, self._folder = pack, pack / JOURNAL

    def exists(self) -> bool:
        return os.path.lexists(self._folder)

    def is_under_way(self) -> bool:
        return os.path.lexists(self._folder / _PLAN)

    def save(self, files: Mapping[Path, bytes | None]) -> None:
        """After an error, the files hold what they did."""
        try:
            steps = self._prepare(files)
            try:
                self._finish(steps)
            except BaseException:
                self._take_back(steps)
                raise
        finally:
            if not self.is_under_way():
                shutil.rmtree(self._folder, ignore_errors=True)

    def recover(self) -> None:
        """Finishes a save that was cut short or, if that would overwrite an edit, takes it back."""
        inside(self._pack, Path(JOURNAL))
        if self.is_under_way():
            steps = [_Step(*step) for step in json.loads((self._folder / _PLAN).read_bytes())]
            held = [_digest(bytes_of(self._target(step))) for step in steps]
            if all(self._can_finish(n, step, held[n]) for n, step in enumerate(steps)):
                self._finish(steps)
            else:
                self._take_back(steps)
                edited = [s.file for n, s in enumerate(steps) if held[n] not in (s.old, s.new)]
                if edited:
                    told = _TAKEN_BACK.fill(folder=str(self._pack), files=", ".join(edited))
                    logging.getLogger(__name__).warning("%s\n%s", told.en, told.zh)
        if self.exists():
            shutil.rmtree(self._folder)

    def _prepare(self, files: Mapping[Path, bytes | None]) -> list[_Step]:
        self._folder.mkdir()
        steps = []
        for number, (file, new) in enumerate(files.items()):
            target = inside(self._pack, file)
            old = bytes_of(target)
            # An empty `N.new` stands in for a deletion that is still to do.
            for age, raw in (("new", new), ("old", old)):
                with drafting(self._folder / f"{number}.{age}", like=target) as stream:
                    stream.write(raw or b"")
            digests = _digest(old), _digest(new)
            steps.append(_Step(file.as_posix(), *digests, len(missing_folders(target.parent))))
        with replacing(self._folder / _PLAN) as plan:
            plan.write(json.dumps([astuple(step) for step in steps]).encode())
        sync_folder(self._pack)
        return steps

    def _can_finish(self, number: int, step: _Step, held: str | None) -> bool:
        if not (self._folder / f"{number}.old").exists():
            return False  # It was already being taken back.
        return held in (step.old, step.new) or not (self._folder / f"{number}.new").exists()

    def _finish(self, steps: list[_Step]) -> None:
        for number, step in enumerate(steps):
            if (source := self._folder / f"{number}.new").exists():
                _put(source, self._target(step), delete=step.new is None)
        (self._folder / _PLAN).unlink()

    def _take_back(self, steps: list[_Step]) -> None:
        for number, step in enumerate(steps):
            source, target = self._folder / f"{number}.old", self._target(step)
            if source.exists() and _digest(bytes_of(target)) == step.new:
                _put(source, target, delete=step.old is None)
        for step in reversed(steps):
            remove_empty(self._target(step).parents[: step.new_folders])
        (self._folder / _PLAN).unlink(missing_ok=True)

    def _target(self, step: _Step) -> Path:
        return inside(self._pack, Path(step.file))


def inside(folder: Path, relative: Path) -> Path:
    """Where a write would land, after every link on the way."""
    if "\0" not in str(relative):
        root, target = (Path(os.path.realpath(path)) for path in (folder, folder / relative))
        if root in target.parents:
            return target
    raise OutsidePack(file=str(relative))


def bytes_of(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def _digest(raw: bytes | None) -> str | None:
    return None if raw is None else hashlib.sha256(raw).hexdigest()


def _put(source: Path, target: Path, delete: bool) -> None:
    if delete:
        target.unlink(missing_ok=True)
        sync_folder(target.parent)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            put_in_place(source, target)
        except OSError as error:
            if error.errno != errno.EXDEV:  # A folder of the pack is on another drive.
                raise
            with replacing(target) as copy:
                copy.write(source.read_bytes())
    with suppress(FileNotFoundError):
        source.unlink()
