"""The saves that the browser keeps, as a `Storage`.

The browser's database cannot be waited for in the middle of a call. So this is a copy of the part
that has been asked for, and the worker stores its `writes` before it lets an answer go.
"""

import json
import secrets
import time
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic_core import to_json

from turnwright.core.text import Text
from turnwright.store import errors
from turnwright.store.shapes import Checkpoint, Journal, Kind, Saved, SaveInfo, State

Game = TypeVar("Game")
# A save as the database has it: `heading`, `state` and `content` as JSON, and `commits`, a list.
Record = dict[str, Any]


class NotFetched(BaseException):
    """Passes through `Play`, to a worker that fetches this save and asks again."""

    def __init__(self, key: str) -> None:
        self.key = key


class BrowserSave:
    def __init__(self, key: str, record: Record | None, writes: list[Record]) -> None:
        self._key = key
        self._record = record or {"commits": []}
        self._writes = writes
        self._stamp = secrets.randbits(60), 0

    @property
    def heading(self) -> str:
        return str(self._record["heading"])

    def create(self, content: dict[str, Any], first: Checkpoint) -> int:
        self._record["content"] = _text(content)
        revision = self.commit(0, first)
        self._writes[-1]["content"] = self._record["content"]
        return revision

    def commit(self, revision: int, checkpoint: Checkpoint) -> int:
        if revision != self.revision():
            raise errors.SaveMovedOn
        heading = {"updated": time.time(), "over": checkpoint.over, "summary": checkpoint.summary}
        latest = {"heading": _text(heading), "state": _text(checkpoint.state)}
        appended = _text(checkpoint.appended)
        self._record.update(latest)
        self._record["commits"].append(appended)
        self._writes.append(
            {"key": self._key, "revision": revision + 1, "appended": appended, **latest}
        )
        return revision + 1

    def revision(self) -> int:
        return len(self._record["commits"])

    def resume(self, build: Callable[[dict[str, Any], State, Journal], Game]) -> tuple[Saved, Game]:
        journal: Journal = {}
        for commit in self._record["commits"]:
            for name, entries in json.loads(commit).items():
                journal.setdefault(name, []).extend(entries)
        content, state = (json.loads(self._record[part]) for part in ("content", "state"))
        return Saved(self.revision(), content, state, journal), build(content, state, journal)

    def mark(self) -> int | None:
        return None

    def still_has(self, mark: int | None) -> bool:
        return False

    def stamp(self) -> tuple[int, int] | None:
        """Differs for each copy, since another tab may have reached the same revision."""
        return self._stamp


class BrowserStorage:
    def __init__(self) -> None:
        self.writes: list[Record] = []
        self._headings: dict[str, str] = {}
        self._saves: dict[str, BrowserSave] = {}

    def start_over(self, headings: dict[str, str]) -> None:
        """For when the database is no longer as this copy has it."""
        self._headings = headings
        self._saves.clear()
        self.writes.clear()

    def take(self, key: str, record: Record) -> None:
        self._saves[key] = BrowserSave(key, record, self.writes)

    def new_id(self) -> str:
        return secrets.token_hex(8)

    def new_file(self, kind: Kind, save_id: str) -> BrowserSave:
        key = f"{kind}-{save_id}"
        return self._saves.setdefault(key, BrowserSave(key, None, self.writes))

    def file(self, kind: Kind, save_id: str) -> BrowserSave:
        key = f"{kind}-{save_id}"
        if key in self._saves:
            return self._saves[key]
        raise NotFetched(key) if key in self._headings else errors.UnknownSave

    def listing(self) -> list[SaveInfo]:
        headings = self._headings | {key: save.heading for key, save in self._saves.items()}
        found = [_info(key, json.loads(heading)) for key, heading in headings.items()]
        return sorted(found, key=lambda info: info.updated, reverse=True)

    def count(self, id_prefix: str = "") -> int:
        keys = self._headings.keys() | self._saves.keys()
        return sum(key.partition("-")[2].startswith(id_prefix) for key in keys)

    def delete(self, kind: Kind, save_id: str) -> None:
        key = f"{kind}-{save_id}"
        if (self._headings.pop(key, None), self._saves.pop(key, None)) == (None, None):
            raise errors.UnknownSave
        self.writes.append({"key": key, "deleted": True})


def _text(data: object) -> str:
    return to_json(data).decode()


def _info(key: str, heading: dict[str, Any]) -> SaveInfo:
    kind, _, save_id = key.partition("-")
    summary = {
        name: Text(**value) if isinstance(value, dict) else value
        for name, value in heading["summary"].items()
    }
    known: Kind = "run" if kind == "run" else "forest"
    return SaveInfo(save_id, known, heading["updated"], heading["over"], summary, None)
