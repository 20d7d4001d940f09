"""Every roll that a recipe asks for. A preview rolls nothing: it follows each way in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnwright.autochess.battle.plan import Plan


class Fork:
    """A point at which chance chose. The ways are given by their shares of the whole."""

    def __init__(self, recipe: str, shares: list[int], taken: int, is_choice: bool) -> None:
        self.recipe = recipe
        self.shares = shares
        self.taken = taken
        self.is_choice = is_choice  # among steps, where otherwise the first way is success


class Foresight:
    """Takes the ways in `script`, and after those the likeliest."""

    def __init__(self, script: list[int]) -> None:
        self._script = script
        self.forks: list[Fork] = []
        self.drawers: list[int] = []  # the uids of the entries that drew their targets by lot

    def take(self, recipe: str, shares: list[int], is_choice: bool) -> int:
        passed = len(self.forks)
        way = self._script[passed] if passed < len(self._script) else shares.index(max(shares))
        self.forks.append(Fork(recipe, shares, way, is_choice))
        return way


def happens(plan: Plan, percent: int) -> bool:
    if percent <= 0 or percent >= 100:
        return percent > 0
    foresight = plan.arena.foresight
    if foresight is None:
        return plan.arena.rng.below(100) < percent
    return foresight.take(plan.behavior.recipe.id, [percent, 100 - percent], False) == 0


def choose(plan: Plan, ways: int) -> int:
    foresight = plan.arena.foresight
    if foresight is None:
        return plan.arena.rng.below(ways)
    return foresight.take(plan.behavior.recipe.id, [1] * ways, True)
