"""Lets one thread of one process at a time write to a pack."""

import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from turnwright.core.errors import Refused, TurnwrightError
from turnwright.core.text import Text

LOCK_FILE = ".turnwright.lock"
SECONDS_TO_WAIT = 60.0
_SECONDS_BETWEEN_TRIES = 0.01

_held: set[tuple[int, int, Path]] = set()


class CannotWritePack(TurnwrightError):
    template = Text("Cannot write to {folder}: {cause}.", "无法写入 {folder}：{cause}。")


class PackBusy(Refused):
    template = Text(
        "Another program is still saving to {folder}, so nothing was written. Try again.",
        "另一个程序仍在向 {folder} 保存，因此没有写入任何内容。请稍后再试。",
    )


@contextmanager
def pack_lock(folder: Path) -> Iterator[None]:
    """Re-entrant. The system frees the lock of a process that is killed.

    The lock's file goes afterwards, and so does a folder that was made only to hold it.
    """
    root = Path(os.path.realpath(folder))
    holder = os.getpid(), threading.get_ident(), root
    if holder in _held:
        yield
        return
    with ExitStack() as leaving:
        leaving.callback(remove_empty, missing_folders(root))
        deadline = time.monotonic() + SECONDS_TO_WAIT
        try:
            while not _try_lock(root / LOCK_FILE, leaving):
                if time.monotonic() > deadline:
                    raise PackBusy(folder=str(folder))
                time.sleep(_SECONDS_BETWEEN_TRIES)
        except OSError as error:
            raise CannotWritePack(folder=str(folder), cause=error.strerror or error) from error
        leaving.callback(_held.discard, holder)
        _held.add(holder)
        yield


def missing_folders(folder: Path) -> list[Path]:
    return [each for each in (folder, *folder.parents) if not os.path.lexists(each)]


def remove_empty(folders: Iterable[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _try_lock(file: Path, leaving: ExitStack) -> bool:
    # Slow to import, and most commands only read.
    from filelock import FileLock, Timeout

    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file, timeout=0)
    with suppress(Timeout, FileNotFoundError), ExitStack() as attempt:
        if sys.platform == "win32":
            # There an open file cannot be deleted, and filelock deletes it when it is free.
            attempt.enter_context(lock)
        else:
            # A lock on a file that its last holder has just deleted would keep nobody out.
            witness = os.open(file, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o666)
            attempt.callback(os.close, witness)
            attempt.enter_context(lock)
            if not os.path.samestat(os.fstat(witness), file.stat()):
                return False
            attempt.callback(_delete, file)
        leaving.push(attempt.pop_all())
        return True
    return False


def _delete(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
