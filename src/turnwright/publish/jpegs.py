"""What a browser heeds in a JPEG's header, and the drawer of a site's icons does not."""

from collections.abc import Iterator
from contextlib import suppress
from struct import error, unpack_from

_APP1, _SCAN = 0xE1, 0xDA
_FRAMES = (0xC0, 0xC1, 0xC2)
_EXIF = b"Exif\0\0"
_ORIENTATION = 0x0112


def orientation(raw: bytes) -> int:
    """As EXIF numbers them. 1 is upright, and is what any other kind of file gets."""
    for marker, body in _segments(raw):
        if marker == _APP1 and body.startswith(_EXIF):
            tiff = body.removeprefix(_EXIF)
            order = "<" if tiff.startswith(b"II") else ">"
            with suppress(error):
                (start,) = unpack_from(f"{order}I", tiff, 4)
                (count,) = unpack_from(f"{order}H", tiff, start)
                for index in range(count):
                    tag, value = unpack_from(f"{order}H6xH", tiff, start + 2 + 12 * index)
                    if tag == _ORIENTATION:
                        return int(value)
    return 1


def is_cmyk(raw: bytes) -> bool:
    return any(marker in _FRAMES and body[5:6] == b"\4" for marker, body in _segments(raw))


def _segments(raw: bytes) -> Iterator[tuple[int, bytes]]:
    at = 2 if raw.startswith(b"\xff\xd8") else len(raw)
    while at + 4 <= len(raw) and raw[at] == 0xFF and raw[at + 1] != _SCAN:
        end = at + 2 + int.from_bytes(raw[at + 2 : at + 4])
        yield raw[at + 1], raw[at + 4 : end]
        at = end
