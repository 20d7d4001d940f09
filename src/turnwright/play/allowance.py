"""Whose a game is, and how much of the disk it may take. A player's games say so in their ids."""

import hashlib

from turnwright.core.text import Text
from turnwright.play.errors import ApiError
from turnwright.play.storage import Storage

MAX_SAVED_GAMES = 10_000
MAX_GAMES_OF_A_PLAYER = 100
# Anyone with the player's link can pose as many players.
MAX_GAMES_OF_ALL_PLAYERS = 1_000
# Free actions could otherwise grow one save for ever.
MAX_MOVES_IN_A_PLAYERS_GAME = 20_000

_OF_A_PLAYER = "player-"


class TooManyGames(ApiError):
    status = 409
    template = Text(
        "There are {limit} saved games already. Delete some on the home page to start another.",
        "存档已有 {limit} 个，请先在首页删除一些，再开始新的游戏。",
    )


class NoRoomForPlayers(ApiError):
    status = 409
    template = Text(
        "This server has no room for another game. Delete one of yours on the home page, or ask "
        "its owner to make room.",
        "服务器上放不下新的游戏了。请在首页删除一局自己的游戏，或请服务器的主人清理存档。",
    )


class GameTooLong(ApiError):
    status = 409
    template = Text(
        "This game has reached {limit} moves, the most that this server keeps. Start a new one.",
        "这局游戏已达到 {limit} 步，服务器无法再保存更多，请重新开始。",
    )


def id_prefix(player: str | None) -> str:
    """An invitation shows its match's id, so this must not give the player's key away."""
    if player is None:
        return ""
    return f"{_OF_A_PLAYER}{hashlib.blake2b(player.encode(), digest_size=8).hexdigest()}-"


def may_manage(player: str | None, game_id: str) -> bool:
    return game_id.startswith(id_prefix(player))


def require_room(storage: Storage, player: str | None) -> None:
    is_full = storage.count() >= MAX_SAVED_GAMES
    if player is None:
        if is_full:
            raise TooManyGames(limit=MAX_SAVED_GAMES)
    elif storage.count(id_prefix(player)) >= MAX_GAMES_OF_A_PLAYER:
        raise TooManyGames(limit=MAX_GAMES_OF_A_PLAYER)
    elif is_full or storage.count(_OF_A_PLAYER) >= MAX_GAMES_OF_ALL_PLAYERS:
        raise NoRoomForPlayers


def require_room_to_grow(game_id: str, moves: int) -> None:
    if moves > MAX_MOVES_IN_A_PLAYERS_GAME and game_id.startswith(_OF_A_PLAYER):
        raise GameTooLong(limit=MAX_MOVES_IN_A_PLAYERS_GAME)
