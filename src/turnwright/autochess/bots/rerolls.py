"""Keeps a bot from rerolling for ever where recipes make it free, or pay for it."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.run import commands
from turnwright.autochess.run.view import CampView

MAX_UNPAID_A_DAY: Final = 12


class Rerolls:
    """A reroll is unpaid if the purse is no lighter than at the one before."""

    def __init__(self) -> None:
        self._day = 0
        self._unpaid = 0
        self._gold = 0

    def take(self, view: CampView) -> commands.Command | None:
        if view.day != self._day:
            self._day, self._unpaid = view.day, 0
        elif view.gold >= self._gold:
            self._unpaid += 1
        self._gold = view.gold
        return commands.Reroll() if self._unpaid < MAX_UNPAID_A_DAY else None


def is_worth_a_free_look(view: CampView) -> bool:
    return view.reroll_price == 0 and view.gold >= min(view.catalog.economy.piece_prices)
