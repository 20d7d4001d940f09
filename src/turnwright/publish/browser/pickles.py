"""Built content as bytes, which any Python may write, with either core, for a pure core to read.

A site reads only those that were published with its code, and never a player's file.
"""

import pickle
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from io import BytesIO
from typing import Any

_PROTOCOL = 5

Address = tuple[str, str, object]


def pickled(*values: object) -> bytes:
    """A later value may share parts with an earlier one."""
    file = BytesIO()
    pickler = _Pickler(file, _PROTOCOL)
    for value in values:
        pickler.dump(value)
    return file.getvalue()


def unpickled(data: bytes) -> Iterator[Any]:
    """Each value is read, and its classes imported, only when it is asked for."""
    file = BytesIO(data)
    unpickler = pickle.Unpickler(file)
    while file.tell() < len(data):
        yield unpickler.load()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """The rules know constants such as `NO_GROWTH` by identity, so those go by name."""
        home = type(value).__module__
        if not home.startswith("turnwright."):
            return NotImplemented
        if address := _constants_of(home).get(id(value)):
            return constant, address
        return NotImplemented


@cache
def _constants_of(module: str) -> dict[int, Address]:
    named = {name: value for name, value in vars(sys.modules[module]).items() if name.isupper()}
    found: dict[int, Address] = {id(value): (module, name, None) for name, value in named.items()}
    for name, table in named.items():
        if isinstance(table, dict):
            found = {id(value): (module, name, key) for key, value in table.items()} | found
    return found


def constant(module: str, name: str, key: object) -> object:
    value = getattr(import_module(module), name)
    return value if key is None else value[key]
