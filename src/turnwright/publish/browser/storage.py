"""The saves that the browser keeps, as a `Storage`.

The browser's database cannot be waited for in the middle of a call. So this is a copy of the part
that has been asked for, and the page stores its `writes` before it lets an answer go.
"""

import secrets
import zlib
from typing import Any, cast, get_args

from pydantic_core import to_json

from turnwright.store import errors
from turnwright.store.shapes import Checkpoint, Kind, SaveInfo
from turnwright.store.stored import FORMAT_VERSION, StoredSave, check_version, heading_for, parsed

# A save as the database has it: `heading`, `state`, `content` and a list of `commits`.
Record = dict[str, Any]


class NotFetched(BaseException):
    """Passes through `Play`, to a page that fetches this save and asks again."""

    def __init__(self, key: str) -> None:
        self.key = key


class BrowserSave(StoredSave):
    """Its record has only the heading, until the rest has been fetched."""

    def __init__(self, key: str, record: Record, writes: list[Record]) -> None:
        self.name = key
        self.record = record
        self._writes = writes
        self._stamp = secrets.randbits(60), 0

    def create(self, content: dict[str, Any], first: Checkpoint) -> int:
        return self._write(1, first, content=_sealed(content))

    def commit(self, revision: int, checkpoint: Checkpoint) -> int:
        if revision != self.revision():
            raise errors.SaveMovedOn
        return self._write(revision + 1, checkpoint)

    def revision(self) -> int:
        return len(self._commits())

    def heading(self) -> dict[str, Any]:
        with self.blamed():
            heading = parsed(_unsealed(self.record.get("heading")))
            check_version(heading.get("format"), self.name)
            return heading

    def parts(self) -> list[bytes]:
        errors.require(self.heading().get("revision") == self.revision())
        latest = [self.record.get(part) for part in ("heading", "state", "content")]
        return [_unsealed(part) for part in (*latest, *self._commits())]

    def mark(self) -> int | None:
        return None

    def still_has(self, mark: int | None) -> bool:
        return False

    def stamp(self) -> tuple[int, int] | None:
        """Differs for each copy, since another tab may have reached the same revision."""
        return self._stamp

    def _commits(self) -> list[object]:
        if "commits" not in self.record:
            raise NotFetched(self.name)
        return cast("list[object]", self.record["commits"])

    def _write(self, revision: int, checkpoint: Checkpoint, **first: str) -> int:
        heading = {"format": FORMAT_VERSION, "revision": revision, **heading_for(checkpoint)}
        parts = {"heading": _sealed(heading), "state": _sealed(checkpoint.state), **first}
        appended = _sealed(checkpoint.appended)
        self.record.update(parts)
        self._commits().append(appended)
        self._writes.append({"key": self.name, "revision": revision, "appended": appended, **parts})
        return revision


class BrowserStorage:
    """With nobody to take its `writes`, it is a storage in memory."""

    def __init__(self) -> None:
        self.writes: list[Record] = []
        self._saves: dict[str, BrowserSave] = {}

    def start_over(self, headings: dict[str, object]) -> None:
        """For when the database is no longer as this copy has it."""
        self.writes.clear()
        self._saves.clear()
        for key, heading in headings.items():
            self._keep(key, {"heading": heading})

    def take(self, key: str, record: Record) -> None:
        if key in self._saves:  # or else it has been deleted since it was asked for
            self._keep(key, record)

    def new_id(self) -> str:
        return secrets.token_hex(8)

    def new_file(self, kind: Kind, save_id: str) -> BrowserSave:
        return self._keep(f"{kind}-{save_id}", {"commits": []})

    def file(self, kind: Kind, save_id: str) -> BrowserSave:
        if (save := self._saves.get(f"{kind}-{save_id}")) is None:
            raise errors.UnknownSave
        return save

    def listing(self) -> list[SaveInfo]:
        found = [self.file(kind, save_id).info(kind, save_id, 0) for kind, save_id in self._ids()]
        return sorted(found, key=lambda info: info.updated, reverse=True)

    def count(self, id_prefix: str = "") -> int:
        return sum(save_id.startswith(id_prefix) for _, save_id in self._ids())

    def delete(self, kind: Kind, save_id: str) -> None:
        key = self.file(kind, save_id).name
        del self._saves[key]
        self.writes.append({"key": key, "deleted": True})

    def _keep(self, key: str, record: Record) -> BrowserSave:
        self._saves[key] = BrowserSave(key, record, self.writes)
        return self._saves[key]

    def _ids(self) -> list[tuple[Kind, str]]:
        # One with no heading is a new game whose `create` failed.
        keys = (key.partition("-") for key, save in self._saves.items() if "heading" in save.record)
        return [(cast("Kind", kind), rest) for kind, _, rest in keys if kind in get_args(Kind)]


def _sealed(data: object) -> str:
    """JSON, after its checksum in eight hex digits."""
    text = to_json(data)
    return f"{zlib.crc32(text):08x}{text.decode()}"


def _unsealed(part: object) -> bytes:
    if not isinstance(part, str):
        raise errors.Damage
    text = part[8:].encode(errors="replace")
    errors.require(part[:8] == f"{zlib.crc32(text):08x}")
    return text
