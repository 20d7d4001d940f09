"""What a recipe can reach beyond the board. The run supplies both; odds and previews have none."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.autochess.battle.plan import Plan
    from turnwright.autochess.battle.state import Behavior, Piece, Result


class Ledger:
    """Takes note of all that outlasts the board. The battle never reads it back."""

    def settled(self, source: Behavior) -> None:
        """What `source` has maintained from earlier days is about to be replaced."""
        raise NotImplementedError

    def is_giver(self, source: Behavior, giver: int) -> bool:
        """Whether a `Boost` of the team on the board means the holder of `source` by `giver`."""
        raise NotImplementedError

    def boost(self, result: Result, added: int) -> None:
        raise NotImplementedError

    def gift(self, source: Behavior, entry: Behavior, for_run: bool) -> None:
        raise NotImplementedError

    def pay(self, source: Behavior, gold: int, lives: int) -> None:
        raise NotImplementedError

    def gain(self, source: Behavior, kind: str, ware: str) -> None:
        raise NotImplementedError


class Shop:
    """Stands beside the board between battles."""

    def read(self, fact: str) -> int:
        """`gold`, `lives` or `day`, or 1 for `won` or `lost` if the last battle was."""
        raise NotImplementedError

    def pieces(self, plan: Plan, side: int) -> list[Piece]:
        """Those on offer, or in stock. They stand off the board, and answer nothing."""
        raise NotImplementedError

    def reprice(self, source: Behavior, kind: str, operation: str, value: int) -> None:
        raise NotImplementedError

    def offer(self, source: Behavior, kind: str, ware: str, count: int, price: int) -> None:
        """With no `ware` the offers are drawn, and with a negative `price` it is the usual one."""
        raise NotImplementedError
