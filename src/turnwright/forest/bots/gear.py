"""How a bot looks after its wounds and its equipment."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from turnwright.forest.bots.appraisal import powers_worth, stats_worth
from turnwright.forest.bots.tricks import is_plain_cure
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.effects.words import STUCK
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.view import View

# A command is slow to make, and the same few are wanted again and again.
_equip: Final = lru_cache(maxsize=1024)(commands.Equip)
_unequip: Final = lru_cache(maxsize=1024)(commands.Unequip)


class Outfitter:
    """Remembers the questions that needed no command, for as long as the kit stays the same."""

    def __init__(self) -> None:
        self._kit: tuple[Item, ...] = ()
        self._settled: i64 = 0  # a bit for each question

    def tend_gear(self, view: View, lights: bool) -> Command | None:
        """The next thing worth doing with the bag, if there is one."""
        if view.can_reload:
            return commands.RELOAD
        if view.me.wounds > 0 and view.ready:
            for item in view.items:
                if is_plain_cure(item) and item.id in view.ready:
                    return _first_chore(view, lights)
        question = 1 if lights else 0
        if self._is_settled(view, question):
            return None
        return self._answer(question, _first_chore(view, lights))

    def choose_light(self, view: View, searching: bool) -> Command | None:
        """The brightest for a search, the most telling for the road, and none near company."""
        # Not by what the light itself shows, or it would be lit and put out for ever.
        stealthy = view.me.hidden or bool(view.hints) or bool(view.glows)
        question = 2 + (2 if searching else 0) + (1 if stealthy else 0)
        if self._is_settled(view, question):
            return None
        return self._answer(question, _change_of_light(view, searching, stealthy))

    def _is_settled(self, view: View, question: i64) -> bool:
        if view.items is not self._kit:
            self._kit, self._settled = view.items, 0
        return self._settled >> question & 1 == 1

    def _answer(self, question: i64, command: Command | None) -> Command | None:
        if command is None:
            self._settled |= 1 << question
        return command


def _first_chore(view: View, lights: bool) -> Command | None:
    for item in view.items:
        if view.me.wounds > 0 and is_plain_cure(item) and item.id in view.ready:
            return commands.Use(item.id)
        if item.slot and (lights or item.slot != "light"):
            worn = view.me.equipment.get(item.slot)
            if worn is item or (worn is not None and worn.traits & STUCK):
                continue
            if _worth(view, item) > (0 if worn is None else _worth(view, worn)):
                return _equip(item.id)
    return None


def _change_of_light(view: View, searching: bool, stealthy: bool) -> Command | None:
    worn = view.me.equipment.get("light")
    if worn is not None and (worn.traits & STUCK or (worn.burns and _serves(view, worn, stealthy))):
        return None  # Putting out a flame costs fuel too.
    best: Item | None = None
    most: i64 = 0
    for item in view.items:
        if item.slot == "light" and _serves(view, item, stealthy) and (searching or not item.burns):
            stats = item.stats
            for_road = stats.reach + stats.reading - stats.exposure
            worth = (
                10 * stats.exploration + for_road if searching else 2 * for_road + stats.exploration
            )
            worth += powers_worth(view.ruleset, item)
            if worth > most:
                best, most = item, worth
    if best is not None:
        return None if worn is best else _equip(best.id)
    return None if worn is None else _unequip(worn.id)


def _serves(view: View, light: Item, stealthy: bool) -> bool:
    return not (stealthy and light.stats.exposure > 0) and not _is_empty(view, light)


def _is_empty(view: View, item: Item) -> bool:
    return item.charges > 0 and view.spent.get(item.id, 0) >= item.charges


def _worth(view: View, item: Item) -> i64:
    """Roughly, in points of hit chance."""
    ruleset = view.ruleset
    worth: i64 = 0
    if not _is_empty(view, item):
        worth = stats_worth(ruleset, item.stats) + powers_worth(ruleset, item)
    weapon = item.weapon
    if weapon is None:
        return worth
    if weapon.magazine > 0 and view.magazines.get(item.id, 0) == 0 and weapon.ammo not in view.bag:
        return 0
    hit = weapon.hit
    if weapon.damage is not None:
        # Few foes have more life than one plain hit takes.
        hit = 0 if weapon.damage == 0 else hit + hit * (weapon.damage - ruleset.combat.damage) // 4
    return worth + hit + (hit // 2 if weapon.pursues else 0)
