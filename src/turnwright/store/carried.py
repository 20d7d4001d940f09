"""A save as the bytes of its SQLite file, on its way to or from another device."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, Protocol

from turnwright.store import errors, tables
from turnwright.store.save_file import SaveFile, cause_of
from turnwright.store.shapes import Checkpoint, Journal, Kind, Saved, State
from turnwright.store.stored import Heading

MAX_FILE_BYTES: Final = 32 * 2**20
MAX_UNPACKED_BYTES: Final = 128 * 2**20

Builders = Mapping[Kind, Callable[[dict[str, Any], State, Journal], object]]


class Readable(Protocol):
    def load(self) -> Saved: ...
    def checked_heading(self) -> Heading: ...


class _Arrived(SaveFile):
    most_bytes = MAX_UNPACKED_BYTES


def file_bytes(save: Readable) -> bytes:
    with _scratch_file() as path:
        SaveFile(path).create(*_as_one_commit(save))
        return path.read_bytes()


def read_file(raw: bytes, name: str, builders: Builders) -> tuple[Kind, dict[str, Any], Checkpoint]:
    """Gives its kind, and what `create` takes. Refuses a game that its builder cannot take up."""
    if len(raw) > MAX_FILE_BYTES:
        raise errors.SaveTooLarge(file=name, limit=MAX_FILE_BYTES >> 20)
    if not tables.begins_as_a_save(raw):
        raise errors.NotASave(file=name)
    with _scratch_file() as path:
        path.write_bytes(raw)
        file = _Arrived(path)
        file.name = name
        kind = file.checked_heading().kind
        file.resume(builders[kind])
        return kind, *_as_one_commit(file)


def _as_one_commit(save: Readable) -> tuple[dict[str, Any], Checkpoint]:
    # If the game is played between two readings, the heading tells.
    while True:
        heading, saved = save.checked_heading(), save.load()
        if save.checked_heading() == heading:
            summary = heading.summary.model_dump(mode="json")
            return saved.content, Checkpoint(saved.state, saved.journal, summary, heading.over)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Path(folder, "save.sqlite")
    except OSError as error:
        raise errors.NotSaved(cause=cause_of(error)) from error
