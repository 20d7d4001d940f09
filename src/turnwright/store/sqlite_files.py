"""Opens, replaces and deletes an SQLite file, together with the files that SQLite keeps by it."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from typing import Final
from urllib.parse import quote

from turnwright.packs.whole_files import sync_folder

# On macOS, a sync without `fullfsync` stops at the drive's cache.
DURABLE: Final = "PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA"
WAIT_SECONDS: Final = 5

# SQLite applies these to whatever file has the name, even another than they were made for.
_COMPANIONS: Final = ("-journal", "-wal", "-shm")
_VERBATIM_PREFIX: Final = "\\\\?\\"
# Access denied, and a sharing violation: what Windows says while a file is open elsewhere.
_IN_USE: Final = (5, 32)
_RETRY_SECONDS: Final = 0.02


def address_of(path: PurePath) -> str:
    """The URI of an absolute path. `as_uri` makes a share's server the host, which is refused."""
    name = str(path)
    if not name.startswith(_VERBATIM_PREFIX):  # after which Windows takes only backslashes
        name = path.as_posix()
        name = f"//{name}" if name.startswith("/") else f"///{name}"
    # `rw` never makes a file.
    return f"file:{quote(os.fsencode(name), safe='/:')}?mode=rw"


def connect(path: Path) -> closing[sqlite3.Connection]:
    address = address_of(path.absolute())
    db = sqlite3.connect(address, timeout=WAIT_SECONDS, isolation_level=None, uri=True)
    db.text_factory = bytes
    return closing(db)


def is_damage(error: Exception) -> bool:
    """Whether SQLite blames the file's bytes, and not the disk, a lock or our statement."""
    if isinstance(error, UnicodeDecodeError):
        # Python could not read the message, which quotes the file.
        return error.object.startswith(b"malformed database schema")
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return _code_of(error) in damage or str(error) == "unsupported file format"


def put_in_place(draft: Path, path: Path) -> None:
    """A kill at any point leaves the old file whole, or the new one."""
    with ExitStack() as lock:
        if path.is_file():
            _settle(path, lock)
        if sys.platform == "win32":
            lock.close()  # There an open file cannot be replaced, which keeps writers safe too.
        if _remove_companions(path):
            sync_folder(path.parent)
        _once_closed(lambda: draft.replace(path))
    sync_folder(path.parent)


def remove(path: Path) -> None:
    """The file goes first, since without its journal it could be half of a commit."""
    _once_closed(path.unlink)
    _remove_companions(path)


def _settle(path: Path, lock: ExitStack) -> None:
    """Has SQLite finish with what a crash left, so that the file stands alone, and locks it."""
    try:
        db = lock.enter_context(connect(path))
        db.executescript(f"{DURABLE}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        lock.close()
        in_use = _code_of(error) == sqlite3.SQLITE_BUSY
        if in_use or (_companions_of(path) and not is_damage(error)):
            raise


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF


def _companions_of(path: Path) -> list[Path]:
    names = (f"{path}{suffix}" for suffix in _COMPANIONS)
    return [Path(name) for name in names if os.path.lexists(name)]


def _remove_companions(path: Path) -> bool:
    """Tells whether there were any."""
    companions = _companions_of(path)
    for companion in companions:
        with suppress(FileNotFoundError):
            _once_closed(companion.unlink)
    return bool(companions)


def _once_closed(change: Callable[[], object]) -> None:
    """Waits for a server's glance, or a virus scanner's, which on Windows holds the file."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            change()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)
        else:
            return
