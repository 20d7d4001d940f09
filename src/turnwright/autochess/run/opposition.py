"""How far behind or ahead of the player a day's opponent is."""

from __future__ import annotations

from turnwright.autochess.economy import Difficulty, Economy
from turnwright.autochess.run.stock import on_day


def shopping_days(difficulty: Difficulty, day: int) -> int:
    return max(1, (day * difficulty.days_percent + 50) // 100)


def opposing_size(economy: Economy, difficulty: Difficulty, day: int) -> int:
    """Even where teams shrink, being behind never gives more pieces, nor being ahead fewer."""
    days = shopping_days(difficulty, day)
    own, players = on_day(economy.team_size, days), on_day(economy.team_size, day)
    return min(own, players) if days < day else max(own, players)
