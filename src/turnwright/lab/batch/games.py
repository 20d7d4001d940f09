"""Each game as a batch sees it: bots that play it out from a seed."""

from collections.abc import Sequence
from typing import Any, Protocol

from turnwright.core.text import Text
from turnwright.lab.seating.ends import End
from turnwright.lab.seating.entrants import Entrant


class BotGame(Protocol):
    """A game bound to its content and its bots."""

    @property
    def outcomes(self) -> Sequence[str]: ...

    def play(self, seed: int, index: int) -> End: ...

    def log(self, seed: int) -> tuple[list[Text], End]: ...


# Each game is imported when it is asked for, so that a batch of one does not pay for both.
def shipped_bots(game: str) -> tuple[str, ...]:
    if game == "forest":
        from turnwright.lab.seating import forest

        return forest.SHIPPED
    from turnwright.lab.seating import autochess

    return autochess.SHIPPED


def bind_game(game: str, data: dict[str, Any], entrants: tuple[Entrant, ...]) -> BotGame:
    if game == "forest":
        from turnwright.lab.seating.forest import Matches

        return Matches(data, entrants)
    from turnwright.lab.seating.autochess import Battles, Runs

    return Runs(data, entrants) if entrants else Battles(data)
