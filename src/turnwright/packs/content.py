"""Loads the games' checked content: what ships, with a pack laid over it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.layers import read_game

if TYPE_CHECKING:
    from turnwright.autochess.battle.catalog import Catalog
    from turnwright.packs.forest import ForestContent

T = TypeVar("T")

# Each game is imported when it is asked for, so that a command about one does not pay for both.


@dataclass(frozen=True)
class Content:
    autochess: "Catalog"
    forest: "ForestContent"


def load_autochess(pack: Path | None = None) -> "Catalog":
    from turnwright.packs.autochess import build_catalog

    return _build(read_game("autochess", pack), build_catalog)


def load_forest(pack: Path | None = None) -> "ForestContent":
    from turnwright.packs.forest import build_content

    return _build(read_game("forest", pack), build_content)


def load_content(pack: Path | None = None) -> Content:
    """Both games. A `ContentError` has the faults of both."""
    games: list[Any] = []
    faults: list[Fault] = []
    for load in (load_autochess, load_forest):
        try:
            games.append(load(pack))
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    return Content(*games)


def _build(document: Document, build: Callable[[Document], T]) -> T:
    # A file that could not be read must not stop the checks on those that could.
    try:
        built = build(replace(document, faults=()))
    except ContentError as error:
        raise ContentError([*document.faults, *error.faults]) from None
    if document.faults:
        raise ContentError(document.faults)
    return built
