"""Charges and fuel stay with each item. Of several alike, a holder uses one until it is empty."""

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.sight import look_around
from turnwright.forest.rules.world import World


def wear_of_each(holder: Character, item_id: str) -> list[int]:
    """What is gone from each: the one in use, then the part-used spares, then the full ones."""
    wear = [holder.spent.get(item_id, 0), *holder.bag.wear_of(item_id)]
    return wear + [0] * (holder.bag.count(item_id) - len(wear))


def set_wear_of_each(holder: Character, item_id: str, wear: list[int]) -> None:
    """The first is put to use, unless it is empty and another is not."""
    if wear and wear[0] >= holder.bag.item(item_id).charges:
        wear = sorted(wear)
    holder.spent.pop(item_id, None)
    if wear and wear[0] > 0:
        holder.spent[item_id] = wear[0]
    holder.bag.set_wear(item_id, wear[1:])
    holder.bag.relist()


def take_up(world: World, holder: Character) -> None:
    """Call it when items have come into the bag, to settle which of each is in use."""
    if not (holder.spent or holder.bag.wear):
        return
    for item in holder.bag.listed():
        if item.charges > 0 and (holder.bag.wear or holder.is_empty(item)):
            was_empty, wear = holder.is_empty(item), wear_of_each(holder, item.id)
            # One too many means that it had none before, and so none in use.
            set_wear_of_each(holder, item.id, wear[len(wear) - holder.bag.count(item.id) :])
            if holder.wears(item) and was_empty != holder.is_empty(item):
                holder.refit()
                look_around(world, holder)
