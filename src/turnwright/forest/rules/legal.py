"""The commands open to a seat. They come from its view alone, so they can give nothing away."""

from turnwright.forest.rules import commands
from turnwright.forest.rules.character import are_foes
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
            foes = [other for other in view.others if are_foes(view.me.kind, other.kind)]
            legal.extend([commands.Attack(foe.id) for foe in foes])
        if view.room in view.known.traps:
            legal.append(commands.DISARM)
        legal.extend([commands.Unlock(view.known.grid.position(to)) for to in unlockable(view)])
        legal.extend(_item_commands(view))
    elif view.phase is Phase.MOVEMENT:
        if not view.moved and view.me.held == 0:
            legal.extend([commands.Move(view.known.grid.position(to)) for to in view.exits])
        legal.append(commands.HIDE)
    elif view.encounter is not None and view.encounter.choice is None:
        legal.append(commands.FIGHT)
        if view.encounter.can_retreat:
            legal.append(commands.RETREAT)
    return legal


def unlockable(view: View) -> list[int]:
    """The rooms behind locked doors here to which the seat has the key."""
    doors = view.known.doors.get(view.room, ())
    return [door.beyond(view.room) for door in doors if door.locked and door.key in view.bag]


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
        if item.trap and view.room not in view.known.traps:
            legal.append(commands.SetTrap(item_id))
    return legal
