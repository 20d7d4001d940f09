"""The pictures that some content has, and the files in which the pages find them."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.faults import Fault

FOLDER: Final = "pictures"
LIST: Final = "shell/picture-list.js"
MEDIA_TYPES: Final = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}
# A picture's file has one of these, though its bytes decide what it is.
SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg")


@dataclass(frozen=True)
class Portrayal:
    """A page knows a thing by its `icon` and `name`, and tells twins apart by the rest."""

    at: list[str | int]
    id: str
    ruleset: list[str]  # Its id and its English name, for what belongs to one.
    name: Text
    icon: str
    file: str
    picture: str | None


@dataclass(frozen=True, eq=False)
class Gallery:
    """`pictures` are named by their contents."""

    pictures: Mapping[str, bytes] = field(default_factory=dict)
    portrayals: tuple[Portrayal, ...] = ()
    warnings: tuple[Fault, ...] = ()

    def list_module(self) -> bytes:
        listed = json.dumps([asdict(each) for each in self.portrayals])
        return f"export const portrayals = {listed};\n".encode()

    def files(self) -> dict[str, bytes]:
        """By their paths from the home page."""
        pictures = {f"{FOLDER}/{name}": raw for name, raw in self.pictures.items()}
        return pictures | {LIST: self.list_module()}


NO_PICTURES: Final = Gallery()
