"""Keeps what publishing is slow to make in the user's cache, each under a hash of its source."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from turnwright.packs.whole_files import replacing
from turnwright.publish.runtime.folder import cache_folder

_MOST_KEPT = 16


def place_for(kind: str, source: bytes) -> Path:
    return cache_folder() / kind / sha256(source).hexdigest()


def kept(place: Path) -> bytes | None:
    with suppress(OSError):
        sealed = place.read_bytes()
        digest, made = sealed[:32], sealed[32:]
        if sha256(made).digest() == digest:
            with suppress(OSError):
                place.touch()
            return made
    return None


def keep(place: Path, made: bytes) -> None:
    """A cache that cannot be written costs only time."""
    with suppress(OSError):
        place.parent.mkdir(parents=True, exist_ok=True)
        with replacing(place) as file:
            file.write(sha256(made).digest() + made)
        by_use = sorted(place.parent.iterdir(), key=lambda path: path.stat().st_mtime)
        for stale in by_use[:-_MOST_KEPT]:
            stale.unlink()
