"""The games as publishing built them, so that no player's phone checks or words the content."""

import json
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from turnwright.publish.browser.bundles import unbundled
from turnwright.publish.browser.pickles import unpickled

if TYPE_CHECKING:
    from turnwright.autochess.battle.catalog import Catalog
    from turnwright.packs.content import Content

# In the bundle, beside the games. A challenge tells by it which game and version it needs.
IDENTITY = "identity"


class Prebuilt:
    """`bundle` is from `baking.built_games`. A game that it lacks is built from the data."""

    def __init__(self, content_json: bytes, bundle: bytes | None) -> None:
        self._content_json = content_json
        self._pickles = unbundled(bundle) if bundle else {}
        self._identity_json = self._pickles.pop(IDENTITY, None)

    def content(self) -> "Content":
        """A game is read when it is first played, from a save or not."""
        from turnwright.packs.building import take_as_built
        from turnwright.packs.content import Content
        from turnwright.packs.identity import TURNWRIGHT

        identity = json.loads(self._identity_json) if self._identity_json else TURNWRIGHT
        content = Content.from_data(json.loads(self._content_json), identity)
        for game, pickles in self._pickles.items():
            take_as_built(game, content.data[game], partial(_with_its_words, pickles))
        return content

    def catalog(self, other_data: dict[str, Any] | None = None) -> "Catalog":
        """For the rules alone. The site's own comes without what checks content or words cards."""
        if other_data is None:
            return self._own_catalog
        from turnwright.packs.content import rebuild

        return rebuild("autochess", other_data)

    @cached_property
    def _own_catalog(self) -> "Catalog":
        if pickles := self._pickles.get("autochess"):
            catalog: Catalog = next(unpickled(pickles))
            return catalog
        return self.content().autochess


def _with_its_words(pickles: bytes) -> Any:
    built, *words = unpickled(pickles)
    if words:
        from turnwright.autochess.text.memory import remember_all

        remember_all(built, *words)
    return built
