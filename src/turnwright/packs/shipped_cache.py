"""Keeps the parse of each shipped file beside Python's bytecode, since every process reads them.

Whoever can write there can change the code too, so a pickle is safe. It is never a pack's file.
"""

import hashlib
import os
import pickle
import sys
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path

from turnwright.packs.document import Document
from turnwright.packs.text_files import read_bytes
from turnwright.packs.yaml_files import read_yaml_leniently

FOLDER = Path(cache_from_source(__file__)).parent


def parse_shipped(file: Path, raw: bytes) -> list[Document]:
    """`raw` is the file's bytes. An entry that is stale, damaged or out of reach is no fault."""
    entry = FOLDER / f"{'.'.join(file.parts[-3:])}.{sys.implementation.cache_tag}.parsed"
    with suppress(OSError):
        seal, _, pickled = entry.read_bytes().partition(b"\n")
        if seal == _seal(file, raw, pickled):
            kept: list[Document] = pickle.loads(pickled)
            return kept
    documents = read_yaml_leniently(file)
    if not sys.dont_write_bytecode and read_bytes(file) == raw:
        pickled = pickle.dumps(documents)
        # A reader who comes upon half an entry finds that its seal is wrong.
        with suppress(OSError):
            entry.write_bytes(_seal(file, raw, pickled) + b"\n" + pickled)
    return documents


def _seal(file: Path, raw: bytes, pickled: bytes) -> bytes:
    about = ascii((str(file), len(raw), _code_stamp())).encode()
    return hashlib.sha256(about + raw + pickled).hexdigest().encode()


@cache
def _code_stamp() -> list[tuple[str, int, int]]:
    """The code that parses is known as Python knows it for bytecode: by time and size."""
    with os.scandir(Path(__file__).parent) as found:
        code = [(each.name, each.stat()) for each in found if each.name.endswith(".py")]
    return sorted((name, stat.st_mtime_ns, stat.st_size) for name, stat in code)
