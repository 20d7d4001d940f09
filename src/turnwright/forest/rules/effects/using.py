"""Using and throwing items. What is refused depends only on what the user knows."""

from mypy_extensions import i64

from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.body import run_shorthand
from turnwright.forest.rules.effects.goods import drain
from turnwright.forest.rules.effects.words import (
    BY_COMMAND,
    THROWN,
    USED,
    USED_ON_PASSAGE,
    Firing,
    Step,
)
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.sight import look_around
from turnwright.forest.rules.world import World


def ready_triggers(user: Character, item: Item) -> int:
    """Those by which a command could set it off: it has something left, and might do something."""
    if user.is_empty(item) or (user.used and item.id in user.used):
        return 0
    ready = 0
    for effect in item.effects:
        if effect.trigger & BY_COMMAND and user.fits(effect.only_if, effect.unless):
            for step in effect.steps:
                if effect.delay > 0 or effect.times > 1 or not _is_idle(user, step):
                    ready |= effect.trigger
                    break
    return ready & item.triggers & BY_COMMAND


def readiness(user: Character) -> i64:
    """Sums up what `ready_triggers` rests on besides the kit, or -1 if that is hard to say."""
    if user.used:
        return -1
    return len(user.spent) * 4 + (2 if user.wounds > 0 else 0) + (1 if user.hidden else 0)


def use(world: World, user: Character, item_id: str, trigger: int, foe: int) -> None:
    item = _checked(user, item_id, trigger)
    _queue(world, item, trigger, user, foe, user.room, -1)
    heals = trigger == USED and item.heals > 0
    if heals:
        run_shorthand(world, item.effects, user)
    if world.recording:
        used = events.Used(user.id, item_id, user.wounds)
        world.tell(user, used if heals else events.Activated(user.id, item_id))
    _pay(world, user, item)


def throw(world: World, user: Character, item_id: str, to: int) -> None:
    """It flies over walls, so that a refusal tells nothing of the map. Nobody sees it thrown."""
    item = _checked(user, item_id, THROWN)
    if to < 0 or to in world.bulletin.closed or world.grid.distance(user.room, to) > item.range:
        raise errors.OutOfRange(item=item.name)
    _queue(world, item, THROWN, user, -1, to, -1)
    if world.recording:
        world.tell(user, events.Threw(user.id, item_id, world.grid.position(to)))
    _pay(world, user, item)


def use_on(world: World, user: Character, item_id: str, to: int) -> None:
    item, game_map = _checked(user, item_id, USED_ON_PASSAGE), world.map
    shut = game_map.door(user.room, to) is not None or to in game_map.barred_from(user.room)
    if not (shut or game_map.can_move(user.room, to)):
        raise errors.NoPassage
    _queue(world, item, USED_ON_PASSAGE, user, -1, user.room, to)
    if world.recording:
        at = world.grid.position
        world.tell(user, events.UsedOn(user.id, item_id, at(user.room), at(to)))
    _pay(world, user, item)


def _is_idle(user: Character, step: Step) -> bool:
    if step.who != "self":
        return False
    if step.do == "heal":
        return user.wounds == 0
    if step.do == "remove":
        return step.what not in user.statuses
    return step.do == "refill" and step.what not in user.spent


def _checked(user: Character, item_id: str, trigger: int) -> Item:
    item = user.bag.item(item_id)
    if not item.triggers & trigger:
        raise errors.NotUsable(item=item.name)
    if user.is_empty(item):
        raise errors.Empty(item=item.name)
    if item_id in user.used:
        raise errors.AlreadyUsed(item=item.name)
    if not ready_triggers(user, item) & trigger:
        raise errors.NoWound if item.heals > 0 else errors.NoUse(item=item.name)
    return item


def _queue(
    world: World, item: Item, trigger: int, user: Character, foe: int, room: int, beyond: int
) -> None:
    for effect in item.effects:
        if effect.trigger & trigger and not effect.shorthand:
            world.firings.append(Firing(effect, user.id, foe, user.id, room, beyond))


def _pay(world: World, user: Character, item: Item) -> None:
    if item.kept:
        user.used = (*user.used, item.id)
    if item.charges > 0:
        drain(world, user, item)
    elif not item.kept:
        user.spend(item.id, 1)
        look_around(world, user)
