"""Puts a designer's picture into a pack."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Final
from unicodedata import normalize

from turnwright.packs.pack_folder import locked, replace_files
from turnwright.packs.pictures.checking import check_picture
from turnwright.packs.pictures.paths import PackPictures, folded

_FOLDER: Final = "art"
_LONGEST_STEM: Final = 48
_WINDOWS_DEVICE: Final = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def add_picture(packs: Sequence[Path], name: str, raw: bytes) -> str:
    """Gives its path in the top pack: a new file's, or that of its like. Raises `Invalid`."""
    kind, stem, pack = check_picture(raw).kind, _stem(name), packs[-1]
    # An entry that names a lower pack's file would not change by being given the same path.
    beneath = {path for lower in packs[:-1] for path in PackPictures(lower).files}
    with locked(pack):
        folder = _members(pack).get(_FOLDER, pack / _FOLDER)
        taken = _members(folder)
        names = (f"{stem}-{n}.{kind}" if n > 1 else f"{stem}.{kind}" for n in count(1))
        free = (each for each in names if folded(f"{_FOLDER}/{each}") not in beneath)
        files = (taken.get(folded(each), folder / each) for each in free)
        file = next(each for each in files if folded(each.name) not in taken or _holds(each, raw))
        if folded(file.name) not in taken:
            replace_files(pack, {file.relative_to(pack): raw})
    return file.relative_to(pack).as_posix()


def _stem(name: str) -> str:
    """One that every system can store."""
    bare = re.sub(r"\.\w+$", "", re.split(r"[/\\]", normalize("NFC", name))[-1])
    stem = re.sub(r"\W+", "-", bare)[:_LONGEST_STEM].strip("-") or "picture"
    return f"{stem}-picture" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def _members(folder: Path) -> dict[str, Path]:
    return {folded(each.name): each for each in folder.iterdir()} if folder.is_dir() else {}


def _holds(file: Path, raw: bytes) -> bool:
    is_plain = file.is_file() and not file.is_symlink()
    return is_plain and file.stat().st_size == len(raw) and file.read_bytes() == raw
