"""The text of a pack's files before a change, with which an undo brings back comments too."""

import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from turnwright.packs.pack_folder import files_of
from turnwright.packs.text_files import unreadable

Files = dict[str, bytes]

# A history may come with someone else's pack, and must not write just any file.
_CONTENT_FILE = re.compile(r"([^./\\][^/\\]*/)*[^./\\][^/\\]*\.ya?ml", re.IGNORECASE)


@dataclass(frozen=True)
class Version:
    """What a file held, None for no file, and the digest of what took its place."""

    packed: str | None
    replaced_by: str | None


Snapshot = dict[str, Version]


def read_files(folder: Path) -> Files:
    try:
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_of(folder)}
    except OSError as error:
        raise unreadable(Path(error.filename or folder), error) from None


def snapshot(before: Files, after: Files) -> Snapshot:
    return {
        name: Version(
            b64encode(zlib.compress(before[name])).decode() if name in before else None,
            _digest(after.get(name)),
        )
        for name in before | after
        if before.get(name) != after.get(name)
    }


def restorable(kept: Snapshot, now: Files) -> dict[Path, bytes | None]:
    """The files to write back. There are none once any of them has been edited."""
    if any(_digest(now.get(name)) != version.replaced_by for name, version in kept.items()):
        return {}
    if not all(map(_CONTENT_FILE.fullmatch, kept)):
        return {}
    try:
        return {Path(name): _unpacked(version.packed) for name, version in kept.items()}
    except (ValueError, zlib.error):
        return {}


def _unpacked(packed: str | None) -> bytes | None:
    return None if packed is None else zlib.decompress(b64decode(packed))


def _digest(raw: bytes | None) -> str | None:
    return None if raw is None else sha256(raw).hexdigest()
