"""Keeps a second batch away from a file that one is writing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from turnwright.lab.batch.row_errors import RowsInUse, RowsUnwritable


@contextmanager
def writing_alone(path: Path) -> Iterator[None]:
    """The lock is on a file of its own, since on Windows it would keep readers from the rows."""
    target = Path(os.path.realpath(path))
    target.parent.stat()  # `filelock` would make a mistyped folder.
    mark = target.with_name(f".{target.name}.lock")
    lock = FileLock(mark, timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise RowsInUse(path=str(path)) from None
    except NotImplementedError as error:  # a file system without locks
        raise RowsUnwritable(path=str(path), reason=str(error)) from None
    try:
        yield
    finally:
        # Windows deletes no open file. Elsewhere it must go first, or a newcomer's lock would.
        if sys.platform == "win32":
            lock.release()
        with suppress(OSError):
            mark.unlink()
        lock.release()
