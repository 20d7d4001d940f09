"""Loads the games' checked content: what ships, with a stack of packs laid over it.

What reads files is imported on use, since a worker or a page that has the data needs none of it.
"""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self, overload

from turnwright.packs.building import build
from turnwright.packs.document import Document
from turnwright.packs.editions import TODAY, Sections, holds_a_game
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.games import GAMES, left_out
from turnwright.packs.identity import TURNWRIGHT, Identity
from turnwright.packs.pack_paths import Packs, paths_of
from turnwright.packs.pictures.gallery import NO_PICTURES, Gallery

if TYPE_CHECKING:
    from turnwright.autochess.battle.catalog import Catalog
    from turnwright.packs.fitting import Fit
    from turnwright.packs.forest import ForestContent
    from turnwright.packs.layers import Layers
    from turnwright.packs.stack import Pack, Unsaved

Choice = Callable[["Layers"], "Fit"]


@dataclass(frozen=True)
class Content:
    """`data` has each game's merged content as plain data. A game is built when it is first used.

    Using one that is not among `games` raises `GameLeftOut`.
    """

    data: dict[str, Sections]
    # By game, where its data was written, if it came from files.
    sources: dict[str, Document] = field(default_factory=dict, compare=False, repr=False)
    # By game, the edition of the shipped content that lies beneath, and why any is not today's.
    editions: dict[str, int] = field(
        default_factory=lambda: dict.fromkeys(GAMES, TODAY), compare=False
    )
    misfits: tuple[Fault, ...] = field(default=(), compare=False)
    packs: "tuple[Pack, ...]" = field(default=(), compare=False, repr=False)
    # By game, the data without the top pack, where that is not just what ships.
    lower: dict[str, Sections] = field(default_factory=dict, compare=False, repr=False)
    overrides: tuple[Fault, ...] = field(default=(), compare=False, repr=False)
    identity: Identity = field(default_factory=TURNWRIGHT.copy, compare=False)
    gallery: Gallery = field(default=NO_PICTURES, compare=False, repr=False)

    @classmethod
    def from_data(cls, data: dict[str, Sections], identity: Identity = TURNWRIGHT) -> "Content":
        return cls(data, identity=identity)

    def built_as(self, games: Mapping[str, Any]) -> Self:
        """Takes what has been built from `data` already, by game."""
        vars(self).update({game: built for game, built in games.items() if built is not None})
        return self

    @cached_property
    def games(self) -> tuple[str, ...]:
        """Those that can be played."""
        return tuple(game for game in GAMES if holds_a_game(game, self.data.get(game, {})))

    @property
    def pictures(self) -> Mapping[str, bytes]:
        """Each is named by its contents, and is safe to serve."""
        return self.gallery.pictures

    def data_of(self, game: str) -> Sections:
        """To play by. Raises `GameLeftOut`."""
        if game not in self.games:
            raise left_out(game)
        return self.data[game]

    @cached_property
    def autochess(self) -> "Catalog":
        return rebuild("autochess", self.data_of("autochess"))

    @cached_property
    def forest(self) -> "ForestContent":
        return rebuild("forest", self.data_of("forest"))

    def beneath(self, game: str) -> Sections:
        """What the top pack lies over. Shared, so never to be changed."""
        from turnwright.packs.layers import shipped_entries

        return self.lower.get(game) or shipped_entries(game, self.editions[game])

    @cached_property
    def warnings(self) -> tuple[Fault, ...]:
        """The misfits, and what may not do what it says. Worked out when first read."""
        from turnwright.packs.autochess.warnings import find_warnings
        from turnwright.packs.forest.warnings import find_warnings as find_doubts
        from turnwright.packs.stack_identity import colour_warnings

        found = (*self.misfits, *self.gallery.warnings, *colour_warnings(self.packs))
        if "autochess" in self.games:
            found += find_warnings(self.autochess, self._source("autochess"))
        if "forest" in self.games:
            found += find_doubts(self.forest, self._source("forest"))
        return found

    def _source(self, game: str) -> Document:
        return self.sources.get(game) or Document(self.data[game])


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
def load_game(game: str, pack: Packs, choose: Choice | None = None) -> "Fit":
    """Sound or not. `choose` says which edition of the shipped content lies beneath."""
    from turnwright.packs.fitting import best_fit
    from turnwright.packs.layers import read_layers
    from turnwright.packs.pack_folder import between_saves

    return (choose or best_fit)(between_saves(pack, lambda: read_layers(game, pack)))


def load_autochess(pack: Packs = None, choose: Choice | None = None) -> "Catalog":
    catalog: Catalog = load_game("autochess", pack, choose).sound()
    return catalog


def load_forest(pack: Packs = None, choose: Choice | None = None) -> "ForestContent":
    content: ForestContent = load_game("forest", pack, choose).sound()
    return content


def load_data(game: str, pack: Packs = None) -> Sections:
    """One game's `Content.data`. A pack must be sound for both, but what ships is known to be."""
    if pack:
        return load_content(pack).data_of(game)
    shipped = load_game(game, None)
    shipped.sound()
    data: Sections = shipped.document.data
    return data


def load_content(pack: Packs = None) -> Content:
    """Both games. A `ContentError` has the faults of both."""
    from turnwright.packs.pack_folder import between_saves

    return between_saves(pack, lambda: load_unsaved(pack, None))


@collector_paused()
def load_unsaved(
    pack: Packs, unsaved: "Unsaved | None", editions: Mapping[str, int] | None = None
) -> Content:
    """The content as it would be with `unsaved` in the top pack, over `editions` if given."""
    from turnwright.packs.fitting import best_fit, fit
    from turnwright.packs.layers import read_layers
    from turnwright.packs.overriding import find_overrides, manifest_overrides
    from turnwright.packs.pictures.gathering import Gatherer
    from turnwright.packs.stack_identity import identity_of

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
    documents = {game: each.document for game, each in fits.items()}
    gatherer = Gatherer(paths_of(pack))
    games = [game for game in GAMES if holds_a_game(game, documents[game].data)]
    identity = identity_of(layers.stack, games, gatherer.take)
    notes = [note for each in fits.values() for note in find_overrides(each.layers, each.edition)]
    return Content(
        {game: each.document.data for game, each in fits.items()},
        documents,
        {game: each.edition for game, each in fits.items()},
        tuple(reason for each in fits.values() for reason in each.reasons),
        layers.stack.packs,
        {game: lower for game, each in fits.items() if (lower := each.lower())},
        (*manifest_overrides(layers.stack.packs), *notes),
        identity,
        gatherer.gallery(documents) if pack else NO_PICTURES,
    ).built_as({game: each.built for game, each in fits.items()})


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
