"""Small pictures, and packs that hold them."""

import struct
import zlib

from tests.packs.stacking import pack


def png(colour=(255, 0, 0), width=4, height=4):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress((b"\0" + bytes(colour) * width) * height))
    return b"\x89PNG\r\n\x1a\n" + head + rows + chunk(b"IEND", b"")


def svg(inside='<circle r="4" cx="4" cy="4"/>', attributes=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 8 8" {attributes}>{inside}</svg>'.encode()


def mouse(line):
    """A piece, whose fifth line is `line`."""
    return {"autochess/pieces.yaml": f"pip:\n  name: Pip\n  tier: 1\n  max_hp: 9\n  {line}\n"}


def illustrated(folder, texts, pictures):
    pack(folder, "", texts)
    for path, raw in pictures.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(raw)
    return folder
