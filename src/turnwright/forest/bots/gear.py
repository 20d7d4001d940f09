"""How a bot looks after its wounds and its equipment."""

from turnwright.forest.rules import commands
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.view import View


def tend_gear(view: View, lights: bool) -> commands.Command | None:
    """The next thing worth doing with the bag, if there is one."""
    if view.can_reload:
        return commands.RELOAD
    for item_id in view.bag:
        item = view.ruleset.items[item_id]
        if item.heals > 0 and view.me.wounds > 0:
            return commands.Use(item_id)
        if item.slot and (lights or item.slot != "light"):
            worn = view.me.equipment.get(item.slot)
            if worn is not item and _worth(view, item) > (
                0 if worn is None else _worth(view, worn)
            ):
                return commands.Equip(item_id)
    return None


def choose_light(view: View, searching: bool) -> commands.Command | None:
    """The brightest light for a search, the most telling for the road, and none near company."""
    # Not by what the light itself shows, or it would be lit and put out for ever.
    stealthy = view.me.hidden or bool(view.hints or view.glows)
    best: Item | None = None
    most = 0
    for item_id in view.bag:
        item = view.ruleset.items[item_id]
        stats = item.stats
        if item.slot == "light" and not (stealthy and stats.exposure > 0):
            for_road = stats.reach + stats.reading - stats.exposure
            worth = (
                10 * stats.exploration + for_road if searching else 2 * for_road + stats.exploration
            )
            if worth > most:
                best, most = item, worth
    worn = view.me.equipment.get("light")
    if best is not None:
        return None if worn is best else commands.Equip(best.id)
    return None if worn is None else commands.Unequip(worn.id)


def _worth(view: View, item: Item) -> int:
    """Roughly, in points of hit chance. Light that can be heard is worth less than none."""
    rules, stats = view.ruleset.combat, item.stats
    worth = stats.agility * rules.per_agility + stats.protection * rules.per_protection
    worth += stats.initiative + stats.exploration - stats.exposure
    weapon = item.weapon
    if weapon is None:
        return worth
    if weapon.magazine > 0 and view.magazines.get(item.id, 0) == 0 and weapon.ammo not in view.bag:
        return 0
    return worth + weapon.hit + (weapon.hit // 2 if weapon.pursues else 0)
