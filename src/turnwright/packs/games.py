"""The names of the games."""

from typing import Final, Literal, cast, get_args

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

Game = Literal["autochess", "forest"]
GAMES: Final[tuple[str, ...]] = get_args(Game)


class UnknownGame(TurnwrightError):
    template = Text(
        "There is no game called `{name}`. Choose from: {known}.",
        "没有名为 `{name}` 的游戏。可选：{known}。",
    )


def known_game(name: str) -> Game:
    if name not in GAMES:
        raise UnknownGame(name=name, known=", ".join(GAMES))
    return cast(Game, name)
