"""The names of the games."""

from collections.abc import Mapping
from typing import Any, Final, Literal, cast, get_args

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

Game = Literal["autochess", "forest"]
GAMES: Final[tuple[str, ...]] = get_args(Game)
_NAMES: Final = {
    "autochess": Text("the auto chess", "自走棋"),
    "forest": Text("DarkForest", "黑暗森林"),
}


class UnknownGame(TurnwrightError):
    template = Text(
        "There is no game called `{name}`. Choose from: {known}.",
        "没有名为 `{name}` 的游戏。可选：{known}。",
    )


class GameLeftOut(TurnwrightError):
    template = Text(
        "These packs do not have {name}. To add it, list `{game}` under `games` in pack.yaml "
        "and, with `base: none`, give it content in {game}/.",
        "这些内容包里没有{name}。要加入它，请在 pack.yaml 的 `games` 里列出 `{game}`；"
        "如果写了 `base: none`，还要在 {game}/ 里写上它的内容。",
    )


def left_out(game: str) -> GameLeftOut:
    return GameLeftOut(game=game, name=_NAMES[known_game(game)])


def refuse_if_left_out(game: str, data: Mapping[str, Any]) -> None:
    """`data` is the game's. One that is only not yet begun has entries, and can be edited."""
    if not any(data.values()):
        raise left_out(game)


def known_game(name: str) -> Game:
    if name not in GAMES:
        raise UnknownGame(name=name, known=", ".join(GAMES))
    return cast(Game, name)
