"""The pictures that some content has, and the files in which the pages find them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, TypedDict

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


class Portrayal(TypedDict):
    """A page knows a thing by its `icon` and `name`, and tells twins apart by the rest."""

    at: list[str | int]
    id: str
    ruleset: list[str]  # Its id and its English name, for what belongs to one.
    name: dict[str, str]
    icon: str
    picture: str | None


@dataclass(frozen=True, eq=False)
class Gallery:
    """`pictures` are named by their contents. `found` has those names, by pack and path."""

    pictures: Mapping[str, bytes] = field(default_factory=dict)
    portrayals: tuple[Portrayal, ...] = ()
    warnings: tuple[Fault, ...] = ()
    found: Mapping[tuple[str, str], str] = field(default_factory=dict)

    def list_module(self) -> bytes:
        return f"export const portrayals = {json.dumps(self.portrayals)};\n".encode()

    def files(self) -> dict[str, bytes]:
        """By their paths from the home page."""
        pictures = {f"{FOLDER}/{name}": raw for name, raw in self.pictures.items()}
        return pictures | {LIST: self.list_module()}


NO_PICTURES: Final = Gallery()
