"""One game's SQLite file. It is open only for the length of a call."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from pydantic_core import to_json

from turnwright.store import errors

FORMAT_VERSION: Final = 1
DRAFT_SUFFIX: Final = ".draft"
_APPLICATION_ID: Final = int.from_bytes(b"Twrt")
_LOCK_WAIT_SECONDS: Final = 5
_DAMAGE_CODES: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_DURABLE: Final = "PRAGMA synchronous = EXTRA"
_SCHEMA: Final = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
    "CREATE TABLE game (revision INTEGER NOT NULL, heading BLOB NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE content (data BLOB NOT NULL)",
    "CREATE TABLE journal (revision INTEGER PRIMARY KEY, appended BLOB NOT NULL)",
    "INSERT INTO game VALUES (0, x'', x'')",
)

State = dict[str, Any]
# Lists that only grow, by name.
Journal = dict[str, list[Any]]


@dataclass(frozen=True)
class Checkpoint:
    """`state` replaces the last one. `appended` is what the journal has gained since then."""

    state: State
    appended: Journal
    summary: dict[str, Any]
    over: bool


@dataclass(frozen=True)
class Saved:
    revision: int
    content: dict[str, Any]
    state: State
    journal: Journal


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self, content: dict[str, Any], first: Checkpoint) -> int:
        """Gives the revision. The file gets its name only once it is whole."""
        draft = self.path.with_suffix(DRAFT_SUFFIX)
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.touch(mode=0o600)  # it holds the seats' tokens
            with closing(_connect(draft)) as db:
                filling = f"INSERT INTO content VALUES ({_blob(content)}); {_advance(0, first)}"
                settings = f"{_DURABLE}; PRAGMA journal_mode = MEMORY"
                db.executescript(f"{settings}; BEGIN; {'; '.join(_SCHEMA)}; {filling}; COMMIT")
            draft.replace(self.path)
            _sync_folder(self.path.parent)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                draft.unlink()
            raise errors.NotSaved(cause=cause_of(error)) from error
        return 1

    def commit(self, revision: int, checkpoint: Checkpoint) -> int:
        """Gives the next revision, on disk by then. Refuses if the file is past `revision`."""
        # One script, because each call into SQLite must win the interpreter back afterwards.
        script = f"{_DURABLE}; BEGIN IMMEDIATE; {_advance(revision, checkpoint)}; COMMIT"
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
            return int(db.execute("SELECT revision FROM game").fetchone()[0])

    def load(self) -> Saved:
        with self._transaction() as db:
            revision, _, state, content, *commits = _read_whole(db)
            journal: Journal = {}
            for appended in commits:
                for name, entries in json.loads(appended).items():
                    journal.setdefault(name, []).extend(entries)
            return Saved(revision, json.loads(content), json.loads(state), journal)

    def heading(self) -> tuple[float, bool, dict[str, Any]]:
        """When it was last played, whether it is over, and its summary. Checks the whole file."""
        with self._transaction() as db:
            heading = json.loads(_read_whole(db)[1])
            return float(heading["updated"]), bool(heading["over"]), dict(heading["summary"])

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._connection() as db:
            db.execute("BEGIN")
            _check_format(db, self.path.name)
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _connection(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        name = self.path.name
        try:
            with closing(_connect(self.path)) as db:
                yield db
        except sqlite3.Error as error:
            if not os.path.lexists(self.path):
                raise errors.UnknownSave from error
            # An error without a code is Python's own: the file's text is not UTF-8.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES:
                raise errors.DamagedSave(file=name) from error
            if writing:
                raise errors.NotSaved(cause=cause_of(error)) from error
            raise errors.SaveUnavailable(file=name, cause=cause_of(error)) from error
        except (zlib.error, ValueError, TypeError, LookupError, AttributeError) as error:
            if writing:
                raise
            raise errors.DamagedSave(file=name) from error


def cause_of(error: Exception) -> str:
    """The system's words, without the path, which is not a guest's to know."""
    return getattr(error, "strerror", None) or str(error)


def _connect(path: Path) -> sqlite3.Connection:
    # `rw` never makes a file. The rollback journal, unlike WAL, keeps a save to one file at rest.
    address = f"{path.absolute().as_uri()}?mode=rw"
    return sqlite3.connect(address, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, uri=True)


def _check_format(db: sqlite3.Connection, name: str) -> None:
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,) or found < 1:
        raise errors.DamagedSave(file=name)
    if found > FORMAT_VERSION:
        raise errors.NewerSave(file=name, found=found, known=FORMAT_VERSION)


def _advance(revision: int, checkpoint: Checkpoint) -> str:
    """The statements of one commit."""
    heading = {"updated": time.time(), "over": checkpoint.over, "summary": checkpoint.summary}
    # At any other revision the journal refuses this key, and so the whole commit.
    key = f"(SELECT CASE revision WHEN {revision:d} THEN revision + 1 ELSE 'stale' END FROM game)"
    return (
        f"INSERT INTO journal VALUES ({key}, {_blob(checkpoint.appended)}); "
        f"UPDATE game SET revision = revision + 1, heading = {_blob(heading)}, "
        f"state = {_blob(checkpoint.state)}"
    )


def _read_whole(db: sqlite3.Connection) -> list[Any]:
    """The revision, then as JSON: the heading, the state, the content and each commit's news."""
    revision, heading, state = db.execute("SELECT revision, heading, state FROM game").fetchone()
    (content,) = db.execute("SELECT data FROM content").fetchone()
    commits = db.execute("SELECT revision, appended FROM journal ORDER BY revision").fetchall()
    if len(commits) != revision or any(row[0] != n for n, row in enumerate(commits, 1)):
        raise ValueError("the journal has a gap")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ValueError("the pages do not add up")
    blobs = [heading, state, content, *(row[1] for row in commits)]
    return [revision, *map(zlib.decompress, blobs)]


def _blob(data: object) -> str:
    """An SQL literal of hex digits alone, so nothing in `data` can be taken for SQL."""
    # zlib's checksum finds damage inside a value, which SQLite would not notice.
    return f"x'{zlib.compress(to_json(data), 1).hex()}'"


def _sync_folder(folder: Path) -> None:
    # Windows and some network disks cannot sync a folder.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
