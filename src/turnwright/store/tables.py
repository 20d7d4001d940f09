"""A save's tables: the statements that write them, and a reading that finds any damage."""

import sqlite3
import zlib
from typing import Any, Final

from pydantic_core import to_json

from turnwright.store.errors import Damage, SaveTooLarge, require
from turnwright.store.stored import FORMAT_VERSION, check_version

_APPLICATION_ID: Final = int.from_bytes(b"Twrt")
_TABLES: Final = (
    "CREATE TABLE game (revision INTEGER NOT NULL, heading BLOB NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE content (data BLOB NOT NULL)",
    "CREATE TABLE journal (revision INTEGER PRIMARY KEY, appended BLOB NOT NULL)",
)


def creating(content: object) -> str:
    """The statements that make the tables, at revision 0."""
    return (
        f"PRAGMA application_id = {_APPLICATION_ID}; "
        f"{'; '.join(_TABLES)}; INSERT INTO game VALUES (0, x'', x''); "
        f"INSERT INTO content VALUES ({_blob(content)})"
    )


def advancing(revision: int, heading: object, state: object, appended: object) -> str:
    """The statements of one commit. It is in today's format, so an older save is marked anew."""
    # At any other revision the journal refuses this key, and so the whole commit.
    key = f"(SELECT CASE revision WHEN {revision:d} THEN revision + 1 ELSE 'stale' END FROM game)"
    return (
        f"INSERT INTO journal VALUES ({key}, {_blob(appended)}); "
        f"UPDATE game SET revision = revision + 1, heading = {_blob(heading)}, "
        f"state = {_blob(state)}; PRAGMA user_version = {FORMAT_VERSION}"
    )


def begins_as_a_save(raw: bytes) -> bool:
    """By SQLite's header, which holds the application's id from byte 68."""
    return raw.startswith(b"SQLite format 3\0") and raw[68:72] in (b"", _APPLICATION_ID.to_bytes(4))


def check_format(db: sqlite3.Connection, name: str) -> None:
    """Past this, a statement that SQLite does not understand is our mistake."""
    require(db.execute("PRAGMA application_id").fetchone() == (_APPLICATION_ID,))
    check_version(db.execute("PRAGMA user_version").fetchone()[0], name)
    made = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    require(all(table.encode() in made for table in _TABLES))


def read_revision(db: sqlite3.Connection) -> int:
    (revision,) = _only_row(db, "SELECT revision FROM game")
    require(isinstance(revision, int) and revision >= 1)
    return int(revision)


def read_whole(db: sqlite3.Connection, name: str, most_bytes: int | None) -> list[bytes]:
    """As JSON: the heading, the state, the content and each commit's news."""
    require(db.execute("PRAGMA quick_check(1)").fetchone() == (b"ok",))
    commits = db.execute("SELECT revision, appended FROM journal ORDER BY revision").fetchall()
    require(len(commits) == read_revision(db))
    require(all(row[0] == number for number, row in enumerate(commits, 1)))
    blobs = [
        *_only_row(db, "SELECT heading, state FROM game"),
        *_only_row(db, "SELECT data FROM content"),
        *(row[1] for row in commits),
    ]
    require(all(isinstance(blob, bytes) for blob in blobs))
    try:
        if most_bytes is not None:
            _check_size(blobs, name, most_bytes)
        return [zlib.decompress(blob) for blob in blobs]
    except zlib.error as error:
        raise Damage from error


def _check_size(blobs: list[bytes], name: str, most_bytes: int) -> None:
    room = most_bytes
    for blob in blobs:
        room -= len(zlib.decompressobj().decompress(blob, room + 1))
        if room < 0:
            raise SaveTooLarge(file=name, limit=most_bytes >> 20)


def _only_row(db: sqlite3.Connection, query: str) -> Any:
    rows = db.execute(query).fetchall()
    require(len(rows) == 1)
    return rows[0]


def _blob(data: object) -> str:
    """An SQL literal of hex digits alone, so nothing in `data` can be taken for SQL."""
    # zlib's checksum finds damage inside a value, which SQLite would not notice.
    return f"x'{zlib.compress(to_json(data), 1).hex()}'"
