"""Which item a bot uses, throws or sets on a passage. It goes by effects, and never by id."""

from turnwright.forest.bots.occasion import Occasion
from turnwright.forest.rules import commands
from turnwright.forest.rules.effects.words import THROWN, USED, USED_IN_FIGHT, USED_ON_PASSAGE
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.legal import passages
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.view import View


def is_plain_cure(item: Item) -> bool:
    """Such a one needs no weighing."""
    return item.heals > 0 and len(item.effects) == 1


def tricks_at_hand(view: View, tried: list[str]) -> list[Item]:
    now = USED | THROWN | USED_ON_PASSAGE if view.encounter is None else USED_IN_FIGHT
    items: list[Item] = []
    for item in view.items:
        weighed = item.triggers & now != 0 and not is_plain_cure(item)
        if weighed and view.ready.get(item.id, 0) & now and item.id not in tried:
            items.append(item)
    return items


def best_trick(occasion: Occasion, items: list[Item], tried: list[str]) -> commands.Command | None:
    """The use that is worth most, if any is worth something. Its item is added to `tried`."""
    view = occasion.view
    most, best, how, where = 0, "", 0, NOWHERE
    for item in items:
        if not any(occasion.may_pay(effect) for effect in item.effects):
            continue
        for trigger, to in _uses(view, item):
            room = to if trigger == THROWN else view.room
            beyond = to if trigger == USED_ON_PASSAGE else NOWHERE
            worth = 0
            for effect in item.effects:
                if effect.trigger & trigger:
                    worth += occasion.worth(effect, room, beyond)
            if worth > most:
                most, best, how, where = worth, item.id, trigger, to
    if not best:
        return None
    tried.append(best)
    if how == THROWN:
        return commands.Throw(best, view.known.grid.position(where))
    if how == USED_ON_PASSAGE:
        return commands.UseOn(best, view.known.grid.position(where))
    return commands.Use(best)


def _uses(view: View, item: Item) -> list[tuple[int, int]]:
    """Each a trigger, and the room at which it is aimed."""
    if view.encounter is not None:
        return [(USED_IN_FIGHT, NOWHERE)]
    ready = view.ready[item.id]
    uses = [(USED, NOWHERE)] if ready & USED else []
    if ready & THROWN:
        rooms = view.known.grid.within(view.room, item.range)
        uses += [(THROWN, room) for room in rooms if room not in view.bulletin.closed]
    if ready & USED_ON_PASSAGE:
        uses += [(USED_ON_PASSAGE, room) for room in passages(view)]
    return uses
