"""The order of a camp's day, for the player and the opponents alike."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.triggers import BATTLE_END, DAY_END, DAY_START
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.enlisting import announce

WON: Final = "won"
LOST: Final = "lost"
DRAWN: Final = "drawn"


def begin_day(camp: Camp, won: bool) -> None:
    camp.open_shop(won)
    announce(camp, DAY_START)


def end_day(camp: Camp) -> None:
    announce(camp, DAY_END)


def after_battle(camp: Camp, result: str) -> None:
    """A recipe that gives a life at this moment can still save the run."""
    camp.last_result = result
    if result == LOST:
        camp.lives = max(0, camp.lives - 1)
    for recruit in camp.fielded():
        if recruit.growth:
            camp.recruits[recruit.uid] = recruit.grown(recruit.growth.after_battle())
    announce(camp, BATTLE_END)
