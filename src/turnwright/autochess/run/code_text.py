"""A team code's bytes as letters, and finding them again among the words of a chat."""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from dataclasses import dataclass
from typing import Final
from unicodedata import normalize
from zlib import crc32

MAX_CODE_LENGTH: Final = 8000
MAX_MESSAGE_LENGTH: Final = 100_000
CHECKSUM_BYTES: Final = 2

_MOST_TRIED: Final = 50
# Chats put invisible marks in a long word, so that it can wrap, and beautify a hyphen.
_UNSEEN: Final = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_VERSION: Final = "\\s*([1-9][0-9]{0,3})\\s*\\\\?[-\u2010-\u2015\u2212]"


@dataclass(frozen=True)
class Sighting:
    """What may be a code. `unbroken` counts the letters before its first gap.

    `data` is the most that ends in its own checksum, and is empty if nothing does.
    """

    version: int
    unbroken: int
    data: bytes


def as_text(version: int, payload: bytes) -> str:
    return f"TW{version}-{as_letters(payload + _checksum(crc32(payload)))}"


def as_letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")


def from_letters(rest: str, most: int) -> bytes:
    letters = re.sub("[^A-Z0-7]", "", rest)[:most]
    return b32decode(letters + "A" * (-len(letters) % 8), map01=b"I")[: len(letters) * 5 // 8]


def codes_in(message: str, prefix: str) -> list[tuple[int, str]]:
    """Wherever one may start: its version, and what follows in capitals."""
    plain = re.sub(_UNSEEN, "", normalize("NFKC", message[:MAX_MESSAGE_LENGTH])).upper()
    parts = re.split("\\s*".join(list(prefix)) + _VERSION, plain, maxsplit=_MOST_TRIED)
    return [(int(parts[at]), parts[at + 1]) for at in range(1, len(parts), 2)]


def sightings(message: str) -> list[Sighting]:
    """Nothing marks a code's end, as a line break may fall inside it and a word may touch it."""
    return [_sighting(version, rest) for version, rest in codes_in(message, "TW")]


def is_sealed(data: bytes) -> bool:
    return data[-CHECKSUM_BYTES:] == _checksum(crc32(data[:-CHECKSUM_BYTES]))


def _sighting(version: int, rest: str) -> Sighting:
    unbroken = len(re.split("[^A-Z0-9]", rest.lstrip(), maxsplit=1)[0])
    if unbroken > MAX_CODE_LENGTH:
        return Sighting(version, unbroken, b"")
    data = from_letters(rest, MAX_CODE_LENGTH)
    crc, end = 0, 0
    for size in range(1, len(data)):
        crc = crc32(data[size - 1 : size], crc)
        if data[size : size + CHECKSUM_BYTES] == _checksum(crc):
            end = size + CHECKSUM_BYTES
    return Sighting(version, unbroken, data[:end])


def _checksum(crc: int) -> bytes:
    return crc.to_bytes(4, "big")[-CHECKSUM_BYTES:]
