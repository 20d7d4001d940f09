"""How a bot looks after its wounds and its equipment."""

from turnwright.forest.bots.appraisal import powers_worth, stats_worth
from turnwright.forest.bots.tricks import is_plain_cure
from turnwright.forest.rules import commands
from turnwright.forest.rules.effects.words import STUCK
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.view import View


def tend_gear(view: View, lights: bool) -> commands.Command | None:
    """The next thing worth doing with the bag, if there is one."""
    if view.can_reload:
        return commands.RELOAD
    for item in view.items:
        if item.heals > 0 and view.me.wounds > 0 and is_plain_cure(item) and item.id in view.ready:
            return commands.Use(item.id)
        if item.slot and (lights or item.slot != "light"):
            worn = view.me.equipment.get(item.slot)
            if worn is item or (worn is not None and worn.traits & STUCK):
                continue
            if _worth(view, item) > (0 if worn is None else _worth(view, worn)):
                return commands.Equip(item.id)
    return None


def choose_light(view: View, searching: bool) -> commands.Command | None:
    """The brightest light for a search, the most telling for the road, and none near company."""
    # Not by what the light itself shows, or it would be lit and put out for ever.
    stealthy = view.me.hidden or bool(view.hints or view.glows)
    worn = view.me.equipment.get("light")
    if worn is not None and (worn.traits & STUCK or (worn.burns and _serves(view, worn, stealthy))):
        return None  # Putting out a flame costs fuel too.
    best: Item | None = None
    most = 0
    for item in view.items:
        stats = item.stats
        if item.slot == "light" and _serves(view, item, stealthy) and (searching or not item.burns):
            for_road = stats.reach + stats.reading - stats.exposure
            worth = (
                10 * stats.exploration + for_road if searching else 2 * for_road + stats.exploration
            )
            worth += powers_worth(view.ruleset, item)
            if worth > most:
                best, most = item, worth
    if best is not None:
        return None if worn is best else commands.Equip(best.id)
    return None if worn is None else commands.Unequip(worn.id)


def _serves(view: View, light: Item, stealthy: bool) -> bool:
    return not (stealthy and light.stats.exposure > 0) and not _is_empty(view, light)


def _is_empty(view: View, item: Item) -> bool:
    return item.charges > 0 and view.spent.get(item.id, 0) >= item.charges


def _worth(view: View, item: Item) -> int:
    """Roughly, in points of hit chance."""
    ruleset, worth = view.ruleset, 0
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
