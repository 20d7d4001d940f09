"""Changes a pack's files all together, and reads them only between such changes."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.faults import ContentError
from turnwright.packs.folders import files_in, yaml_files
from turnwright.packs.journal import JOURNAL, Journal
from turnwright.packs.pack_lock import CannotWritePack, PackBusy, pack_lock
from turnwright.packs.pack_paths import Packs, paths_of
from turnwright.packs.pictures.gallery import SUFFIXES
from turnwright.packs.text_files import file_error, is_zip
from turnwright.packs.whole_files import sweep_drafts

T = TypeVar("T")

_UNLOCKED_READS = 2
_HALF_SAVED = Text(
    "a save is half done, and cannot be finished", "一次保存只完成了一半，且无法继续"
)
_HOW_TO_FINISH = Text(
    "Load the pack once where it can be written and no program holds its files, or delete "
    "{journal} to keep the files as they are",
    "请在内容包可写入、且文件未被其他程序占用时载入一次；或删除 {journal}，保持各文件的现状",
).fill(journal=JOURNAL)


class ZipIsReadOnly(CannotWritePack):
    template = Text(
        "Cannot write to {folder}, as it is a zip. Unzip it and use the folder, or keep your "
        "changes in an empty folder on top: --pack {folder} --pack my-changes",
        "无法写入 {folder}，因为它是压缩包。请解压后使用那个文件夹；"
        "或在它上面叠一个空文件夹来保存修改：--pack {folder} --pack my-changes",
    )


def files_of(folder: Path) -> list[Path]:
    return list(yaml_files(folder)) if os.path.lexists(folder) else []


def pictures_of(folder: Path) -> list[Path]:
    files = files_in(folder) if os.path.lexists(folder) else ()
    return [file for file in files if file.name.lower().endswith(SUFFIXES)]


def mark_of(file: Path) -> tuple[int, ...]:
    """Differs once the file has been written."""
    with suppress(OSError):
        stat = file.stat()
        return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
    return ()


def stamp_of(packs: Packs) -> str:
    """Differs once any YAML file, picture or zip has changed. It reads no file, so it is cheap."""
    marks: list[object] = []
    for folder in paths_of(packs):
        try:
            settle(folder)
            for file in [folder] if is_zip(folder) else files_of(folder) + pictures_of(folder):
                marks += (str(file), mark_of(file))
        except ContentError as error:
            marks.append(error.text.en)
    return hashlib.sha256(ascii(marks).encode()).hexdigest()[:32]


def refuse_zip(folder: Path) -> None:
    if is_zip(folder):
        raise ZipIsReadOnly(folder=str(folder))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """No other save is under way, and none is left half done."""
    refuse_zip(folder)
    with pack_lock(folder):
        settle(folder)
        yield


def settle(folder: Path) -> None:
    """Waits for a save that is under way, and ends one that a kill cut short."""
    journal = Journal(folder)
    if not journal.exists():
        return
    try:
        with pack_lock(folder):
            journal.recover()
    except (OSError, TurnwrightError, ValueError, TypeError):
        # The last two are from a plan that is not ours.
        if journal.is_under_way():
            raise file_error(folder, _HALF_SAVED, _HOW_TO_FINISH) from None


def between_saves(packs: Packs, read: Callable[[], T]) -> T:
    """What `read` gives with no save in the middle of it. A quiet pack is not written to."""
    for folder in paths_of(packs):
        read = partial(_between_saves_of, folder, read)
    return read()


def _between_saves_of(folder: Path, read: Callable[[], T]) -> T:
    sweep_drafts(folder)
    for _ in range(_UNLOCKED_READS):
        stamp = stamp_of(folder)
        settle(folder)
        try:
            result = read()
        except ContentError:
            if stamp_of(folder) == stamp:
                raise
        else:
            if stamp_of(folder) == stamp:
                return result
    with suppress(CannotWritePack, PackBusy), locked(folder):
        return read()
    raise file_error(
        folder,
        Text("its files keep changing while they are read", "读取期间，其中的文件不断被改动"),
        Text("Try again", "请稍后再试"),
    )


def replace_files(folder: Path, files: Mapping[Path, bytes | None]) -> None:
    """All or none, and never outside the folder. None stands for no file."""
    if files:
        with locked(folder):
            try:
                Journal(folder).save(files)
            except OSError as error:
                raise CannotWritePack(folder=str(folder), cause=error.strerror) from error
