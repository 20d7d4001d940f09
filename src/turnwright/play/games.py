"""Where games in progress are kept between requests."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, Generic, Protocol, TypeVar

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.play.allowance import id_prefix, require_room_to_grow
from turnwright.play.errors import ApiError
from turnwright.play.storage import Save, Storage
from turnwright.store import Checkpoint, Journal, Kind, State, errors

MAX_GAMES_IN_MEMORY = 128


class Saveable(Protocol):
    def checkpoint(self) -> Checkpoint | None:
        """What to save, or None if nothing has changed since the last call or the restoring."""


Kept = TypeVar("Kept", bound=Saveable)


class UnknownGame(ApiError):
    status = 404
    template = Text(
        "This game is no longer saved here. Start a new one.",
        "这里已经没有这局游戏的存档了，请重新开始。",
    )


class SaveTrouble(ApiError):
    """A `SaveError`, under its own code."""

    status = 409

    def __init__(self, error: errors.SaveError) -> None:
        super().__init__(reason=error.text)
        self._code = error.code

    @property
    def code(self) -> str:
        return self._code


class DiskTrouble(SaveTrouble):
    status = 507


class OwnTrouble(SaveTrouble):
    status = 500


@dataclass
class _Slot(Generic[Kept]):
    game: Kept | None = None
    revision: int = 0
    mark: int | None = None  # on the file, by the last commit from here
    stamp: tuple[int, int] | None = None
    borrowers: int = 0  # those that hold the lock or wait for it
    lock: Lock = field(default_factory=Lock)

    def matches(self, file: Save) -> bool:
        """The revision alone would miss a file that was replaced, as the Python API does."""
        if file.still_has(self.mark):
            return True
        return file.stamp() == self.stamp and file.revision() == self.revision


class SavedGames(Generic[Kept]):
    """The files are the truth. Memory has only a copy of the games played last."""

    def __init__(
        self,
        saves: Storage,
        kind: Kind,
        content_data: Callable[[Kept], dict[str, Any]],
        restore: Callable[[dict[str, Any], State, Journal], Kept],
        capacity: int = MAX_GAMES_IN_MEMORY,
    ) -> None:
        self._saves = saves
        self.kind = kind
        self._content_data = content_data
        self.restore = restore
        self._capacity = capacity
        self._slots: OrderedDict[str, _Slot[Kept]] = OrderedDict()
        self._lock = Lock()

    def add(self, game: Kept, player: str | None = None) -> str:
        """Keeps a new game, and gives its id."""
        game_id, first = id_prefix(player) + self._saves.new_id(), game.checkpoint()
        if first is None:
            raise ValueError("a new game must give a checkpoint")
        with as_api_errors(), self._borrow(game_id) as slot:
            file = self._saves.new_file(self.kind, game_id)
            slot.revision, slot.game = file.create(self._content_data(game), first), game
            slot.stamp = file.stamp()
        return game_id

    @contextmanager
    def open(self, game_id: str) -> Iterator[Kept]:
        """Lends a game to one request at a time.

        Its changes are on disk when the block ends. If the block raises, they are undone.
        """
        with as_api_errors(), self._borrow(game_id) as slot:
            file = self._saves.file(self.kind, game_id)
            # The copy goes back into its slot only once it is known to match the file.
            game, slot.game = slot.game, None
            if game is None or not slot.matches(file):
                slot.stamp = file.stamp()
                saved, game = file.resume(self.restore)
                slot.revision = saved.revision
            try:
                yield game
            except TurnwrightError:
                if game.checkpoint() is None:
                    slot.game = game
                raise
            if (checkpoint := game.checkpoint()) is not None:
                require_room_to_grow(game_id, slot.revision)
                slot.revision = file.commit(slot.revision, checkpoint)
                slot.mark, slot.stamp = file.mark(), file.stamp()
            slot.game = game

    @contextmanager
    def _borrow(self, game_id: str) -> Iterator[_Slot[Kept]]:
        with self._lock:
            slot = self._slots.setdefault(game_id, _Slot())
            self._slots.move_to_end(game_id)
            slot.borrowers += 1
        try:
            with slot.lock:
                yield slot
        finally:
            with self._lock:
                slot.borrowers -= 1
                if slot.game is None and not slot.borrowers:
                    del self._slots[game_id]
                self._forget_the_oldest()

    def _forget_the_oldest(self) -> None:
        if (excess := len(self._slots) - self._capacity) > 0:
            idle = [game_id for game_id, slot in self._slots.items() if not slot.borrowers]
            for game_id in idle[:excess]:
                del self._slots[game_id]


@contextmanager
def as_api_errors() -> Iterator[None]:
    try:
        yield
    except errors.UnknownSave:
        raise UnknownGame from None
    except (errors.NotSaved, errors.SaveUnavailable) as error:
        raise DiskTrouble(error) from error
    except errors.SaveNotResumed as error:
        logging.getLogger(__name__).exception(error.text.en)
        raise OwnTrouble(error) from error
    except errors.SaveError as error:
        raise SaveTrouble(error) from error
