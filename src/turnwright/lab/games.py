"""Each game as the lab sees it: bots that play it out from a seed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

from turnwright.core.text import Text
from turnwright.packs.content import load_autochess, load_forest


class GameResult(Protocol):
    @property
    def outcome(self) -> str: ...
    @property
    def actions(self) -> int: ...
    @property
    def fingerprint(self) -> str: ...


@dataclass(frozen=True)
class BotGame:
    """A game bound to its content. `play` and `log` take a seed."""

    outcomes: Sequence[str]
    play: Callable[[int], GameResult]
    log: Callable[[int], list[Text]]


def load_game(game: str, pack: Path | None = None) -> BotGame:
    return {"autochess": _autochess, "forest": _forest}[game](pack)


def _autochess(pack: Path | None) -> BotGame:
    from turnwright.autochess.bots.selfplay import OUTCOMES, play_game
    from turnwright.autochess.text.log import game_log

    catalog = load_autochess(pack)
    return BotGame(OUTCOMES, partial(play_game, catalog), partial(game_log, catalog))


def _forest(pack: Path | None) -> BotGame:
    from turnwright.forest.bots.selfplay import OUTCOMES, play_game
    from turnwright.forest.text.log import game_log

    content = load_forest(pack)
    return BotGame(OUTCOMES, partial(play_game, content), partial(game_log, content))
