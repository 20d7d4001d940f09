"""A game's content on its way to another process."""

import io
import pickle
import sys
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any

from turnwright.lab.build import core_in_use

_RULES = ("turnwright.core.", "turnwright.autochess.", "turnwright.forest.")


@dataclass(frozen=True)
class Parcel:
    """Once pickled, it has the built content too, since building is most of a worker's start.

    Compiled classes cannot cross between processes, so on that core a worker builds from the data.
    """

    game: str
    data: bytes = field(repr=False)
    built: bytes | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, game: str, data: dict[str, Any]) -> "Parcel":
        return cls(game, zlib.compress(pickle.dumps(data)))

    def open(self) -> tuple[dict[str, Any], Any]:
        """The data, and what is built from it."""
        data = pickle.loads(zlib.decompress(self.data))
        if self.built and core_in_use() == "python":
            return data, pickle.loads(zlib.decompress(self.built))
        from turnwright.packs.content import rebuild

        return data, rebuild(self.game, data)

    def __reduce__(self) -> tuple[object, ...]:
        built = _built(self) if self.built is None else self.built
        return Parcel, (self.game, self.data, built)


class _Packer(pickle.Pickler):
    """Sends the rules' constants by name, since the rules know some of them by identity."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self._constants = {
            id(value): f"{home}:{name}"
            for home, module in sys.modules.copy().items()
            if home.startswith(_RULES)
            for name, value in vars(module).items()
            if name.isupper() and type(value).__module__.startswith(_RULES)
        }

    def reducer_override(self, value: object) -> Any:
        name = self._constants.get(id(value))
        return NotImplemented if name is None else (resolve_name, (name,))


@lru_cache(maxsize=4)
def _built(parcel: Parcel) -> bytes:
    """Empty if the receiver has to build it."""
    if core_in_use() != "python":
        return b""
    built, file = parcel.open()[1], io.BytesIO()
    try:
        _Packer(file).dump(built)
    except RecursionError:  # a long chain of recipes
        return b""
    return zlib.compress(file.getvalue())
