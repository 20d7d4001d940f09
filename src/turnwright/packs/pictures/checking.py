"""Turns a file's bytes into a picture that is safe to serve."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.limits import MAX_BYTES, MAX_MEGABYTES
from turnwright.packs.pictures.rasters import SCALE_DOWN, raster_kind
from turnwright.packs.pictures.svg import clean_svg
from turnwright.packs.remembering import Memory

_TOO_LARGE: Final = Text("the picture is over {n} MB", "图片超过 {n} MB").fill(n=MAX_MEGABYTES)


@dataclass(frozen=True)
class Picture:
    kind: str
    raw: bytes
    is_trimmed: bool = False

    @property
    def name(self) -> str:
        return f"{sha256(self.raw).hexdigest()[:20]}.{self.kind}"


# Every save loads the pack, and cleaning is slow.
_drawings: Final[Memory[Picture]] = Memory(size=256)


def check_picture(raw: bytes) -> Picture:
    """Raises `Invalid`."""
    if len(raw) > MAX_BYTES:
        raise Invalid(_TOO_LARGE, SCALE_DOWN)
    if kind := raster_kind(raw):
        return Picture(kind, raw)
    digest = sha256(raw).digest()
    drawing = _drawings.get(digest) or Picture("svg", *clean_svg(raw))
    _drawings.keep(digest, drawing)
    return drawing
