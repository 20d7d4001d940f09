"""One game's SQLite file. It is open only for the length of a call."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

from turnwright.store import errors, tables
from turnwright.store.shapes import Checkpoint
from turnwright.store.sqlite_files import DURABLE, connect, is_damage, put_in_place
from turnwright.store.stored import StoredSave, heading_for

DRAFT_SUFFIX: Final = ".draft"


class SaveFile(StoredSave):
    most_bytes: int | None = None  # of its parts together, unpacked

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name

    def create(self, content: dict[str, Any], first: Checkpoint) -> int:
        """Gives the revision. The file gets its name, or an older one's, only once it is whole."""
        draft = self.path.parent / f"saving-{secrets.token_hex(8)}{DRAFT_SUFFIX}"
        filling = f"BEGIN; {tables.creating(content)}; {_advance(0, first)}; COMMIT"
        try:
            draft.touch(mode=0o600)  # it holds the seats' tokens
            with connect(draft) as db:
                db.executescript(f"{DURABLE}; PRAGMA journal_mode = MEMORY; {filling}")
            put_in_place(draft, self.path)
        except (OSError, sqlite3.Error) as error:
            raise errors.NotSaved(cause=cause_of(error)) from error
        finally:
            with suppress(OSError):
                draft.unlink()
        return 1

    def commit(self, revision: int, checkpoint: Checkpoint) -> int:
        """Gives the next revision, on disk by then. Refuses if the file is past `revision`."""
        # The rollback journal, unlike WAL, keeps a save to one file at rest.
        # One script, because each call into SQLite must win the interpreter back afterwards.
        script = f"{DURABLE}; BEGIN IMMEDIATE; {_advance(revision, checkpoint)}; COMMIT"
        with self._connection(writing=True) as db:
            try:
                db.executescript(script)
            except sqlite3.IntegrityError:
                raise errors.SaveMovedOn from None
        return revision + 1

    def mark(self) -> int | None:
        """Gives the file a modified time that no other writer will, if its disk can keep one."""
        exact = time.time_ns()
        with suppress(OSError):
            os.utime(self.path, ns=(exact, exact))
        return exact if self.still_has(exact) else None

    def still_has(self, mark: int | None) -> bool:
        """Tells that nothing has written since `mark`, at far less cost than asking SQLite."""
        try:
            return self.path.stat().st_mtime_ns == mark
        except OSError:
            return False

    def stamp(self) -> tuple[int, int] | None:
        """Differs once another file has taken this one's place."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns

    def revision(self) -> int:
        with self._transaction() as db:
            return tables.read_revision(db)

    def parts(self) -> list[bytes]:
        """Checks the whole file."""
        with self._transaction() as db:
            return tables.read_whole(db, self.name, self.most_bytes)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._connection() as db:
            # Reading writes too, when it rolls back what a crash left.
            db.executescript(f"{DURABLE}; BEGIN")
            tables.check_format(db, self.name)
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _connection(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        name = self.name
        try:
            with connect(self.path) as db:
                yield db
        except (errors.Damage, sqlite3.Error, UnicodeDecodeError) as error:
            if isinstance(error, errors.Damage) or is_damage(error):
                raise errors.DamagedSave(file=name) from error
            if isinstance(error, sqlite3.ProgrammingError | UnicodeDecodeError):
                raise
            if not os.path.lexists(self.path):
                raise errors.UnknownSave from error
            if writing:
                raise errors.NotSaved(cause=cause_of(error)) from error
            raise errors.SaveUnavailable(file=name, cause=cause_of(error)) from error


def cause_of(error: Exception) -> str:
    """The system's words, without the path, which is not a guest's to know."""
    return getattr(error, "strerror", None) or str(error)


def _advance(revision: int, checkpoint: Checkpoint) -> str:
    heading = heading_for(checkpoint)
    return tables.advancing(revision, heading, checkpoint.state, checkpoint.appended)
