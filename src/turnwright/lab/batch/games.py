"""A game as a batch sees it: bots that play it out from a seed."""

from collections.abc import Sequence
from typing import Protocol

from turnwright.core.text import Text
from turnwright.lab.seating.ends import End


class BotGame(Protocol):
    """A game bound to its content and its bots."""

    @property
    def outcomes(self) -> Sequence[str]: ...

    def play(self, seed: int, index: int) -> End: ...

    def log(self, seed: int) -> tuple[list[Text], End]: ...
