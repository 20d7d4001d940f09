"""The commands open to a seat. They come from its view alone, so they can give nothing away."""

from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import View


def legal_commands(view: View) -> list[Command]:
    """All that the rules would accept, except equipping what is already equipped."""
    legal: list[Command] = []
    if view.phase is Phase.ACTION:
        legal.append(commands.START_MOVEMENT)
        if not view.explored:
            legal.append(commands.EXPLORE)
        if not view.attacked:
            legal.extend([commands.Attack(other.id) for other in view.others])
        legal.extend(_item_commands(view))
    elif view.phase is Phase.MOVEMENT:
        if not view.moved:
            legal.extend([commands.Move(view.known.grid.position(to)) for to in view.exits])
        legal.append(commands.HIDE)
    elif view.encounter is not None and view.encounter.choice is None:
        legal.append(commands.FIGHT)
        if view.encounter.can_retreat:
            legal.append(commands.RETREAT)
    return legal


def _item_commands(view: View) -> list[Command]:
    legal: list[Command] = [commands.RELOAD] if view.can_reload else []
    for item_id in sorted(view.bag):
        item = view.ruleset.items[item_id]
        if item.slot:
            worn = view.me.equipment.get(item.slot)
            is_worn = worn is not None and worn.id == item_id
            legal.append(commands.Unequip(item_id) if is_worn else commands.Equip(item_id))
        if item.heals > 0 and view.me.wounds > 0:
            legal.append(commands.Use(item_id))
    return legal
