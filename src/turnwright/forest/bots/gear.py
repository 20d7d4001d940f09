"""How an NPC looks after its wounds and its equipment."""

from turnwright.forest.rules import commands
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.view import View


def tend_gear(view: View) -> commands.Command | None:
    """The next thing worth doing with the bag, if there is one."""
    if view.can_reload:
        return commands.RELOAD
    for item_id in view.bag:
        item = view.ruleset.items[item_id]
        if item.heals > 0 and view.me.wounds > 0:
            return commands.Use(item_id)
        if item.slot:
            worn = view.me.equipment.get(item.slot)
            if worn is not item and _worth(view, item) > (
                0 if worn is None else _worth(view, worn)
            ):
                return commands.Equip(item_id)
    return None


def _worth(view: View, item: Item) -> int:
    """Roughly, in points of hit chance. Light that can be heard is worth less than none."""
    rules = view.ruleset.combat
    worth = item.agility * rules.per_agility + item.protection * rules.per_protection
    worth += item.initiative + item.exploration - item.exposure
    weapon = item.weapon
    if weapon is None:
        return worth
    if weapon.magazine > 0 and view.magazines.get(item.id, 0) == 0 and weapon.ammo not in view.bag:
        return 0
    return worth + weapon.hit + (weapon.hit // 2 if weapon.pursues else 0)
