"""Writes a file so that a full disk or a crash leaves the old one whole."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PAUSES_FOR_WINDOWS = (0.01, 0.05, 0.1, 0.3, 0.5)
_DRAFT = re.compile(r"\.turnwright-([0-9]{1,9})-[0-9a-f]{16}\.tmp")
_LONGEST_WRITE_SECONDS = 60


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """What the block writes takes the place of `path` when the block ends well."""
    if path.exists() and not path.is_file():
        # A device or a pipe has nothing to keep, and must stay what it is.
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    draft = _draft_for(target)
    sweep_drafts(target.parent)
    try:
        with drafting(draft, like=target) as stream:
            yield stream
        put_in_place(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def check_writable(path: Path) -> None:
    """Raises now what `replacing` would raise for a bad place."""
    if path.is_file() or not path.exists():
        draft = _draft_for(Path(os.path.realpath(path)))
        draft.touch()
        draft.unlink()


def _draft_for(target: Path) -> Path:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(target))
    return target.with_name(f".turnwright-{os.getpid()}-{secrets.token_hex(8)}.tmp")


def sweep_drafts(folder: Path) -> None:
    """Deletes what programs that were killed in `replacing` left there."""
    with suppress(OSError):
        for file in folder.iterdir():
            with suppress(OSError):
                if (name := _DRAFT.fullmatch(file.name)) and _is_abandoned(file, int(name[1])):
                    file.unlink()


def _is_abandoned(draft: Path, writer: int) -> bool:
    # On Windows, signal 0 is Ctrl-C.
    if sys.platform != "win32":
        try:
            os.kill(writer, 0)
        except ProcessLookupError:
            return True
        except PermissionError:
            pass
    return time.time() - draft.stat().st_mtime > _LONGEST_WRITE_SECONDS


@contextmanager
def drafting(draft: Path, like: Path) -> Iterator[BinaryIO]:
    """A new file with the permissions of `like`, which is on the disk when the block ends."""
    with draft.open("xb") as stream:
        # On Windows this could only make the draft read-only, and so impossible to delete.
        if sys.platform != "win32":
            with suppress(OSError):
                shutil.copymode(like, draft)
        yield stream
        stream.flush()
        sync(stream.fileno())


def put_in_place(draft: Path, target: Path) -> None:
    # Windows refuses while either file is open, as in a virus scanner or a reader of the pack.
    for pause in _PAUSES_FOR_WINDOWS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows and some file systems have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Some file systems refuse the full kind.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
