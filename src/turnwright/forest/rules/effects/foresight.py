"""Whether a command might set an effect off, judged only by what its giver knows."""

from turnwright.forest.rules import commands
from turnwright.forest.rules.effects.words import ENDED, MET, triggers_of
from turnwright.forest.rules.view import View


def may_set_off(view: View, command: commands.Command) -> bool:
    """For using, attacking and changing gear. An effect may turn on chance or on a secret."""
    ruleset = view.ruleset
    if isinstance(command, commands.Use):
        return any(not effect.shorthand for effect in ruleset.items[command.item].effects)
    if isinstance(command, commands.Attack):
        # The other's bag is a secret, so it may hold any item.
        masks = [item.triggers for item in ruleset.items.values()]
        masks += [status.triggers for status in ruleset.statuses.values()]
        masks += [triggers_of(kind.effects) for kind in ruleset.rooms.values()]
        return any(mask & MET != 0 for mask in masks)
    if isinstance(command, (commands.Equip, commands.Unequip)):
        return any(i.burns and i.triggers & ENDED != 0 for i in view.me.equipment.values())
    return False
