"""Replaces files in a pack's folder: each in one step, all or none, and never outside it."""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.faults import ContentError
from turnwright.packs.folders import yaml_files
from turnwright.packs.pack_lock import CannotWritePack


class OutsidePack(TurnwrightError):
    template = Text(
        "{file} leads outside the pack, so nothing was written.",
        "{file} 指向内容包之外，因此没有写入任何内容。",
    )


def files_of(folder: Path) -> list[Path]:
    return list(yaml_files(folder)) if os.path.lexists(folder) else []


def stamp_of(folder: Path) -> str:
    """Differs once any YAML file has changed. It reads no file, so it is cheap."""
    marks: list[object] = []
    try:
        for file in files_of(folder):
            marks.append(str(file))
            with suppress(OSError):
                stat = file.stat()
                marks += (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino)
    except ContentError as error:
        marks.append(error.text.en)
    return hashlib.sha256(ascii(marks).encode()).hexdigest()[:32]


def inside(folder: Path, relative: Path) -> Path:
    """Where a write would land, after every link on the way."""
    if "\0" not in str(relative):
        root, target = (Path(os.path.realpath(path)) for path in (folder, folder / relative))
        if root in target.parents:
            return target
    raise OutsidePack(file=str(relative))


def bytes_of(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def replace_files(folder: Path, files: dict[Path, bytes | None]) -> dict[Path, bytes | None]:
    """None stands for no file. Gives what the files held before.

    No file is touched until all are written and on the disk. Only the renames are left then.
    """
    targets = {relative: inside(folder, relative) for relative in files}
    done: list[Path] = []
    try:
        before = {relative: bytes_of(target) for relative, target in targets.items()}
        with ExitStack() as drafts:
            ready = {r: drafts.enter_context(_draft(targets[r], raw)) for r, raw in files.items()}
            for relative, draft in ready.items():
                _put(draft, targets[relative])
                done.append(relative)
    except OSError as error:
        for relative in done:
            with suppress(OSError), _draft(targets[relative], before[relative]) as draft:
                _put(draft, targets[relative])
        raise CannotWritePack(folder=str(folder), cause=error.strerror) from error
    return before


@contextmanager
def _draft(target: Path, raw: bytes | None) -> Iterator[Path | None]:
    if raw is None:
        yield None
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    # A name that starts with a dot is no part of the pack, should a crash leave it behind.
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as out:
            out.write(raw)
            out.flush()
            os.fsync(out.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _put(draft: Path | None, target: Path) -> None:
    if draft is None:
        target.unlink(missing_ok=True)
    else:
        draft.replace(target)
