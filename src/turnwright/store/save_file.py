"""One game's SQLite file. It is open only for the length of a call."""

import os
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final, TypeVar

from turnwright.packs.faults import ContentError
from turnwright.store import errors, tables
from turnwright.store.shapes import Checkpoint, Journal, Saved, State
from turnwright.store.sqlite_files import DURABLE, connect, is_damage, put_in_place

DRAFT_SUFFIX: Final = ".draft"

Game = TypeVar("Game")


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path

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

    def load(self) -> Saved:
        with self._transaction() as db:
            _, state, content, *commits = map(tables.parsed, tables.read_whole(db))
            journal: Journal = {}
            for appended in commits:
                for name, entries in appended.items():
                    errors.require(isinstance(entries, list))
                    journal.setdefault(name, []).extend(entries)
            return Saved(len(commits), content, state, journal)

    def resume(self, build: Callable[[dict[str, Any], State, Journal], Game]) -> tuple[Saved, Game]:
        """The checksums have passed by the time `build` runs, so its failing is no damage."""
        saved, name = self.load(), self.path.name
        try:
            return saved, build(saved.content, saved.state, saved.journal)
        except errors.Finding as finding:
            raise finding.reported_as(file=name) from finding
        except ContentError as error:
            raise errors.SaveContentRefused(file=name, fault=error.faults[0].text()) from error
        except Exception as error:
            raise errors.SaveNotResumed(file=name, cause=type(error).__name__) from error

    def heading(self) -> dict[str, Any]:
        """`updated`, `over` and `summary`. Checks the whole file."""
        with self._transaction() as db:
            return tables.parsed(tables.read_whole(db)[0])

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._connection() as db:
            # Reading writes too, when it rolls back what a crash left.
            db.executescript(f"{DURABLE}; BEGIN")
            tables.check_format(db, self.path.name)
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _connection(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        name = self.path.name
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
    heading = {"updated": time.time(), "over": checkpoint.over, "summary": checkpoint.summary}
    return tables.advancing(revision, heading, checkpoint.state, checkpoint.appended)
