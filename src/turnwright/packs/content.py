"""Loads the games' checked content: what ships, with a pack laid over it."""

import gc
import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Final, Literal, overload

from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.games import GAMES
from turnwright.packs.layers import Unsaved, read_game, read_layers
from turnwright.packs.pack_folder import between_saves
from turnwright.packs.sections import sections_of

if TYPE_CHECKING:
    from turnwright.autochess.battle.catalog import Catalog
    from turnwright.packs.forest import ForestContent

_MAX_REMEMBERED: Final = 8
_remembered: dict[tuple[str, bytes], Any] = {}
_remembering = Lock()


@dataclass(frozen=True)
class Content:
    """`data` has each game's merged content as plain data, from which `rebuild` makes it again."""

    autochess: "Catalog"
    forest: "ForestContent"
    data: dict[str, dict[str, Any]]
    # Where the auto chess data was written, if it came from files.
    source: Document | None = field(default=None, compare=False, repr=False)

    @cached_property
    def warnings(self) -> tuple[Fault, ...]:
        """What loads, but can never do what its card says. It is worked out when first read."""
        from turnwright.packs.autochess.warnings import find_warnings

        return find_warnings(self.autochess, self.source or Document(self.data["autochess"]))


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading keeps nearly all that it makes, and the collector would scan it again and again."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def load_autochess(pack: Path | None = None) -> "Catalog":
    catalog: Catalog = _build("autochess", read_game("autochess", pack))
    return catalog


def load_forest(pack: Path | None = None) -> "ForestContent":
    content: ForestContent = _build("forest", read_game("forest", pack))
    return content


def load_content(pack: Path | None = None) -> Content:
    """Both games. A `ContentError` has the faults of both."""
    return between_saves(pack, lambda: load_unsaved(pack, {}))


@collector_paused()
def load_unsaved(pack: Path | None, unsaved: Unsaved) -> Content:
    """The content as it would be with `unsaved` in the pack's files."""
    built: dict[str, Any] = {}
    documents: dict[str, Document] = {}
    faults: list[Fault] = []
    for game in GAMES:
        try:
            documents[game] = read_layers(game, pack, unsaved)
            built[game] = _build(game, documents[game])
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    data = {game: document.data for game, document in documents.items()}
    return Content(built["autochess"], built["forest"], data, documents["autochess"])


@overload
def rebuild(game: Literal["autochess"], data: dict[str, Any]) -> "Catalog": ...
@overload
def rebuild(game: Literal["forest"], data: dict[str, Any]) -> "ForestContent": ...
@overload
def rebuild(game: str, data: dict[str, Any]) -> Any: ...
def rebuild(game: str, data: dict[str, Any]) -> Any:
    """A game's content from its `Content.data`. Equal data is built once."""
    return _build(game, Document(data))


def _fingerprint(game: str, data: dict[str, Any]) -> tuple[str, bytes]:
    # Keys are not sorted, since their order decides what a seed draws.
    return game, hashlib.sha256(json.dumps(data).encode()).digest()


def _remember(key: tuple[str, bytes], content: object) -> None:
    with _remembering:
        _remembered.pop(key, None)
        _remembered[key] = content
        if len(_remembered) > _MAX_REMEMBERED:
            del _remembered[next(iter(_remembered))]


def _build(game: str, document: Document) -> Any:
    key = _fingerprint(game, document.data)
    try:
        # A file that could not be read must not stop the checks on those that could.
        built = _remembered.get(key) or sections_of(game).build(replace(document, faults=()))
    except ContentError as error:
        raise ContentError([*document.faults, *error.faults]) from None
    if document.faults:
        raise ContentError(document.faults)
    _remember(key, built)
    return built
