"""Loads the games' checked content: what ships, with a pack laid over it.

What reads files is imported on use, since a worker or a page that has the data needs none of it.
"""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from turnwright.packs.building import build
from turnwright.packs.document import Document
from turnwright.packs.editions import TODAY
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.games import GAMES
from turnwright.packs.identity import TURNWRIGHT, Identity

if TYPE_CHECKING:
    from turnwright.autochess.battle.catalog import Catalog
    from turnwright.packs.fitting import Fit
    from turnwright.packs.forest import ForestContent
    from turnwright.packs.layers import Layers, Unsaved

Choice = Callable[["Layers"], "Fit"]


@dataclass(frozen=True)
class Content:
    """`data` has each game's merged content as plain data, from which `rebuild` makes it again."""

    autochess: "Catalog"
    forest: "ForestContent"
    data: dict[str, dict[str, Any]]
    # Where the auto chess data was written, if it came from files.
    source: Document | None = field(default=None, compare=False, repr=False)
    # By game, the edition of the shipped content that lies beneath, and why any is not today's.
    editions: dict[str, int] = field(
        default_factory=lambda: dict.fromkeys(GAMES, TODAY), compare=False
    )
    misfits: tuple[Fault, ...] = field(default=(), compare=False)
    forest_source: Document | None = field(default=None, compare=False, repr=False)
    identity: Identity = field(default_factory=TURNWRIGHT.copy, compare=False)

    @classmethod
    def from_data(
        cls, data: dict[str, dict[str, Any]], identity: Identity = TURNWRIGHT
    ) -> "Content":
        """Builds each game when it is first used, so that the other costs nothing."""
        content = object.__new__(cls)
        vars(content).update(data=data, editions=dict.fromkeys(GAMES, TODAY), identity=identity)
        return content

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in GAMES:
                raise AttributeError(f"Content has no attribute {name!r}", name=name, obj=self)
            return vars(self).setdefault(name, rebuild(name, self.data[name]))

    @cached_property
    def warnings(self) -> tuple[Fault, ...]:
        """The misfits, and what may not do what it says. Worked out when first read."""
        from turnwright.packs.autochess.warnings import find_warnings
        from turnwright.packs.forest.warnings import find_warnings as find_doubts

        source = self.source or Document(self.data["autochess"])
        doubts = find_doubts(self.forest, self.forest_source or Document(self.data["forest"]))
        return self.misfits + find_warnings(self.autochess, source) + doubts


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


@collector_paused()
def load_game(game: str, pack: Path | None, choose: Choice | None = None) -> "Fit":
    """Sound or not. `choose` says which edition of the shipped content lies beneath."""
    from turnwright.packs.fitting import best_fit
    from turnwright.packs.layers import read_layers
    from turnwright.packs.pack_folder import between_saves

    return (choose or best_fit)(between_saves(pack, lambda: read_layers(game, pack, {})))


def load_autochess(pack: Path | None = None, choose: Choice | None = None) -> "Catalog":
    catalog: Catalog = load_game("autochess", pack, choose).sound()
    return catalog


def load_forest(pack: Path | None = None, choose: Choice | None = None) -> "ForestContent":
    content: ForestContent = load_game("forest", pack, choose).sound()
    return content


def load_data(game: str, pack: Path | None = None) -> dict[str, Any]:
    """One game's `Content.data`. A pack must be sound for both, but what ships is known to be."""
    if pack is not None:
        return load_content(pack).data[game]
    shipped = load_game(game, None)
    shipped.sound()
    data: dict[str, Any] = shipped.document.data
    return data


def load_content(pack: Path | None = None) -> Content:
    """Both games. A `ContentError` has the faults of both."""
    from turnwright.packs.pack_folder import between_saves

    return between_saves(pack, lambda: load_unsaved(pack, {}))


@collector_paused()
def load_unsaved(
    pack: Path | None, unsaved: "Unsaved", editions: Mapping[str, int] | None = None
) -> Content:
    """The content as it would be with `unsaved` in the pack's files, over `editions` if given."""
    from turnwright.packs.fitting import best_fit, fit
    from turnwright.packs.layers import read_layers

    fits: dict[str, Fit] = {}
    faults: list[Fault] = []
    for game in GAMES:
        try:
            layers = read_layers(game, pack, unsaved)
            fits[game] = fit(layers, editions[game]) if editions else best_fit(layers)
            faults += fits[game].faults
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    return Content(
        fits["autochess"].built,
        fits["forest"].built,
        {game: each.document.data for game, each in fits.items()},
        fits["autochess"].document,
        {game: each.edition for game, each in fits.items()},
        tuple(reason for each in fits.values() for reason in each.reasons),
        fits["forest"].document,
    )


@overload
def rebuild(game: Literal["autochess"], data: dict[str, Any]) -> "Catalog": ...
@overload
def rebuild(game: Literal["forest"], data: dict[str, Any]) -> "ForestContent": ...
@overload
def rebuild(game: str, data: dict[str, Any]) -> Any: ...
def rebuild(game: str, data: dict[str, Any]) -> Any:
    """A game's content from its `Content.data`. Equal data is built once."""
    with collector_paused():
        return build(game, Document(data))
