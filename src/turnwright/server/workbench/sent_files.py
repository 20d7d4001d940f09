"""A file for the designer to download, as JSON."""

from base64 import b64encode
from dataclasses import dataclass


@dataclass(frozen=True)
class SentFile:
    name: str
    base64: str


def sent_file(name: str, data: bytes) -> SentFile:
    return SentFile(name, b64encode(data).decode())
