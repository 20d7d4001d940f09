"""The games as publishing built them, so that no player's phone checks or words the content."""

from functools import partial
from typing import Any

from turnwright.packs.building import take_as_built
from turnwright.packs.content import Content, collector_paused
from turnwright.publish.browser.bundles import unbundled
from turnwright.publish.browser.pickles import unpickled


def use_prebuilt(content: Content, bundle: bytes) -> None:
    """`bundle` is from `baking.built_games`. A game is read when it is first played."""
    for game, data in unbundled(bundle).items():
        take_as_built(game, content.data[game], partial(_read, data))


@collector_paused()
def _read(data: bytes) -> Any:
    built, *words = unpickled(data)
    if words:
        from turnwright.autochess.text.memory import remember_all

        remember_all(built, *words)
    return built
