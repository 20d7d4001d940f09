"""Each game as the lab sees it: bots that play it out from a seed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol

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
    """A game bound to its content. `play` and `log` take a seed.

    `details` gives a result's rounds, and its winning seat in a game that has seats.
    """

    outcomes: Sequence[str]
    play: Callable[[int], GameResult]
    log: Callable[[int], list[Text]]
    details: Callable[[Any], tuple[int, int | None]]


def load_game(game: str, pack: Path | None = None) -> BotGame:
    return bind_game(game, load_forest(pack) if game == "forest" else load_autochess(pack))


def bind_game(game: str, content: Any) -> BotGame:
    return {"autochess": _autochess, "forest": _forest}[game](content)


def _autochess(catalog: Any) -> BotGame:
    from turnwright.autochess.bots.selfplay import OUTCOMES, play_game
    from turnwright.autochess.text.log import game_log

    def details(result: GameResult) -> tuple[int, None]:
        _winner, rounds, _rest = result.fingerprint.split(" ", 2)
        return int(rounds), None

    return BotGame(OUTCOMES, partial(play_game, catalog), partial(game_log, catalog), details)


def _forest(content: Any) -> BotGame:
    from turnwright.forest.bots.selfplay import OUTCOMES, play_game
    from turnwright.forest.text.log import game_log

    return BotGame(
        OUTCOMES,
        partial(play_game, content),
        partial(game_log, content),
        lambda result: (result.rounds, result.winner),
    )
