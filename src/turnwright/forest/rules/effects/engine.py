"""Runs the queued effects in order, and those that they set off, until the budget ends."""

from typing import Final

from turnwright.core.rng import Rng
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects import body, goods, places, reach
from turnwright.forest.rules.effects.words import BY_COMMAND, ENDED, Firing, Fuse, Step
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.world import World

BUDGET: Final = 64  # effects that other effects may set off, each time that the queue is run
MAX_FUSES: Final = 512


def settle(world: World, dice: Dice, rng: Rng) -> None:
    head, most = 0, len(world.firings) + BUDGET
    while head < len(world.firings) and head < most:
        _fire(world, world.firings[head], dice, rng)
        head += 1
    world.firings.clear()


def begin_round(world: World, dice: Dice, rng: Rng) -> None:
    """What has had its time ends, and then what was delayed happens, the oldest first."""
    if world.sounds or world.dins or world.lights or world.map.bars:
        places.fade(world)
    if world.fuses:
        due = [fuse for fuse in world.fuses if fuse.due <= world.round]
        world.fuses = [fuse for fuse in world.fuses if fuse.due > world.round]
        for fuse in due:
            _run(world, fuse.firing, fuse.times, dice, rng)
        settle(world, dice, rng)


def _fire(world: World, firing: Firing, dice: Dice, rng: Rng) -> None:
    effect = firing.effect
    actor = None if firing.actor < 0 else world.characters[firing.actor]
    if actor is not None and not actor.fits(effect.only_if, effect.unless):
        return
    once = f"{firing.room} {effect.source_id} {effect.place}" if effect.once else ""
    if once and once in world.exhausted:
        return
    charged = None
    if effect.source == "item" and not effect.trigger & (BY_COMMAND | ENDED):
        item = world.ruleset.items[effect.source_id]
        if item.charges > 0 and not item.burns and actor is not None and actor.alive:
            if actor.bag.count(item.id) == 0 or actor.is_empty(item):
                return
            charged = item
    if effect.chance < 100 and dice.roll() >= effect.chance:
        return
    if once:
        world.exhausted.append(once)
    if charged is not None and actor is not None:
        goods.drain(world, actor, charged)
    if effect.where != "here":
        room = world.bulletin.places[CENTER]
        if effect.where == "random":
            rooms = world.map.around(room, world.grid.size)
            room = rooms[rng.below(len(rooms))] if rooms else room
        firing = Firing(effect, firing.actor, firing.other, firing.owner, room, -1)
    if effect.delay > 0:
        _wait(world, Fuse(firing, world.round + effect.delay, effect.times))
    else:
        _run(world, firing, effect.times, dice, rng)


def _wait(world: World, fuse: Fuse) -> None:
    if len(world.fuses) < MAX_FUSES:
        world.fuses.append(fuse)


def _run(world: World, firing: Firing, times: int, dice: Dice, rng: Rng) -> None:
    for step in firing.effect.steps:
        if not step.who:
            places.change_place(world, firing, step, rng)
            continue
        for target in _targets(world, firing, step):
            if target.alive and target.fits(step.only_if, step.unless):
                _touch(world, firing, step, target, dice, rng)
    if times > 1:
        _wait(world, Fuse(firing, world.round + 1, times - 1))


def _targets(world: World, firing: Firing, step: Step) -> list[Character]:
    if step.who in ("everyone", "others"):
        spared = firing.actor if step.who == "others" else -1
        near = [
            c for c in world.characters if world.grid.distance(c.room, firing.room) <= step.within
        ]
        return [c for c in near if c.id != spared]
    who = firing.actor
    if step.who != "self":
        who = firing.other if step.who == "other" else firing.owner
    return [] if who < 0 else [world.characters[who]]


def _touch(
    world: World, firing: Firing, step: Step, target: Character, dice: Dice, rng: Rng
) -> None:
    do = step.do
    if do == "apply":
        body.apply_status(world, target, step.what, step.lasts, firing.owner)
    elif do == "remove":
        body.remove_status(world, target, step.what)
    elif do == "give":
        goods.give(world, target, step.items)
    elif do == "take":
        goods.take(world, target, step, rng)
    elif do == "steal":
        if firing.owner >= 0:
            goods.steal(world, world.characters[firing.owner], target, step, rng)
    elif do == "refill":
        goods.refill(world, target, step)
    elif do == "move":
        reach.move(world, firing, step, target, dice, rng)
    elif do == "reveal":
        reach.reveal(world, firing, step, target)
    elif do == "alert":
        reach.alert(world, firing, target)
    else:
        body.affect(world, firing, step, target)
