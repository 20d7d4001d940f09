"""Steps on a bag, and the charges and fuel of what is in it."""

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.effects.wear import set_wear_of_each, take_up, wear_of_each
from turnwright.forest.rules.effects.words import ENDED, Step
from turnwright.forest.rules.items import Bag, Item
from turnwright.forest.rules.sight import look_around
from turnwright.forest.rules.world import World


def give(world: World, target: Character, items: dict[str, int]) -> None:
    fresh = Bag()
    for item_id, count in items.items():
        fresh.add(world.ruleset.items[item_id], count)
    _hand_over(world, target, fresh)


def take(world: World, target: Character, step: Step, rng: Rng) -> Bag:
    """What the step names, as far as the bag has it; or else one thing that is not worn."""
    bag = target.bag
    taken = {item: min(n, bag.count(item)) for item, n in step.items.items() if bag.count(item)}
    if not step.items:
        held = [bag.item(item_id) for item_id in sorted(bag.counts())]
        loose = [i.id for i in held if not i.innate and bag.count(i.id) > int(target.wears(i))]
        if loose:
            taken[loose[rng.below(len(loose))]] = 1
    gone = Bag()
    for item_id, count in taken.items():
        gone.add(bag.item(item_id), count)
        gone.add_wear(item_id, wear_of_each(target, item_id)[-count:])
        target.spend(item_id, count)
    look_around(world, target)
    if taken and world.recording:
        world.tell(target, events.Lost(target.id, taken.copy()))
    return gone


def steal(world: World, thief: Character, target: Character, step: Step, rng: Rng) -> None:
    if thief.alive and thief is not target and thief.kind is not Kind.WANDERER:
        _hand_over(world, thief, take(world, target, step, rng))


def _hand_over(world: World, target: Character, goods: Bag) -> None:
    items = goods.counts()
    target.bag.take_all(goods)
    if items and world.recording:
        world.tell(target, events.Gained(target.id, items))
    take_up(world, target)


def refill(world: World, target: Character, step: Step) -> None:
    spent = target.spent.pop(step.what, 0)
    if spent == 0:
        return
    if spent > step.amount:
        target.spent[step.what] = spent - step.amount
    target.refit()
    look_around(world, target)
    if world.recording:
        left = target.charges_left(world.ruleset.items[step.what])
        world.tell(target, events.Refilled(target.id, step.what, left))


def drain(world: World, holder: Character, item: Item) -> None:
    """Spends a charge, or a turn's fuel. The last uses the item up, unless it is kept."""
    holder.spent[item.id] = holder.spent.get(item.id, 0) + 1
    if holder.charges_left(item) > 0:
        return
    wear = wear_of_each(holder, item.id)
    if not item.kept:
        holder.spend(item.id, 1)
    set_wear_of_each(holder, item.id, wear if item.kept else wear[1:])
    holder.refit()
    look_around(world, holder)
    if world.recording:
        world.tell(holder, events.RanOut(holder.id, item.id, not item.kept))
    world.queue(item.effects, ENDED, holder, -1, holder.id)


def burn(world: World, holder: Character, item: Item) -> None:
    if item.burns and not holder.is_empty(item):
        drain(world, holder, item)
