"""Where games in progress are kept between requests."""

import secrets
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Lock
from typing import Generic, Protocol, TypeVar

from turnwright.core.text import Text
from turnwright.server.errors import ApiError

MAX_OPEN_GAMES = 500

Game = TypeVar("Game")


class UnknownGame(ApiError):
    status = 404
    template = Text(
        "This game is no longer on the server. Start a new one.",
        "服务器上已经没有这局游戏了，请重新开始。",
    )


class GameStore(Protocol[Game]):
    def add(self, game: Game) -> str:
        """Keeps a new game, and gives its id."""

    def open(self, game_id: str) -> AbstractContextManager[Game]:
        """Lends a game to one request at a time. Its changes are kept when the block ends."""


class MemoryStore(Generic[Game]):
    """When it is full, it forgets the game that has been left alone the longest."""

    def __init__(self, capacity: int = MAX_OPEN_GAMES) -> None:
        self._capacity = capacity
        self._games: OrderedDict[str, tuple[Game, Lock]] = OrderedDict()
        self._lock = Lock()

    def add(self, game: Game) -> str:
        game_id = secrets.token_hex(8)
        with self._lock:
            self._games[game_id] = (game, Lock())
            if len(self._games) > self._capacity:
                self._games.popitem(last=False)
        return game_id

    @contextmanager
    def open(self, game_id: str) -> Iterator[Game]:
        with self._lock:
            if game_id not in self._games:
                raise UnknownGame
            self._games.move_to_end(game_id)
            game, in_use = self._games[game_id]
        with in_use:
            yield game
