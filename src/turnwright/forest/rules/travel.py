"""Going from room to room, and opening the doors between."""

from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects.triggers import set_off
from turnwright.forest.rules.effects.words import ENTERED, TRACKLESS
from turnwright.forest.rules.hearing import bearing
from turnwright.forest.rules.sight import everyone_looks, look_around, read_clues
from turnwright.forest.rules.traps import step_in
from turnwright.forest.rules.world import World


def relocate(world: World, mover: Character, to: int, dice: Dice, fleeing: bool) -> None:
    """Leaves a trail, and meets what lies in the new room. The mover may die of it."""
    origin = mover.room
    toward = bearing(world.grid, origin, to)
    if not mover.traits & TRACKLESS:
        world.leave_clue(mover, "tracks", toward)
    if mover.wounds > 0:
        world.leave_clue(mover, "blood", toward)
    mover.came_from = origin
    mover.room = to
    mover.hidden = False
    look_around(world, mover)
    if world.recording:
        at = world.grid.position
        left_behind = [c for c in world.characters if c.alive and c.room == origin]
        world.tell_room(to, events.Moved(mover.id, at(origin), at(to), fleeing), tuple(left_behind))
    _arrive(world, mover, dice, fleeing)


def teleport(world: World, mover: Character, to: int, dice: Dice) -> None:
    """Leaves no trail, and neither room learns of the other."""
    at = world.grid.position
    if world.recording:
        world.tell_onlookers(mover, events.Vanished(mover.id, at(mover.room)), mover.hidden)
    mover.came_from, mover.room, mover.hidden = -1, to, False
    look_around(world, mover)
    if world.recording:
        world.tell_room(to, events.Appeared(mover.id, at(to)))
    _arrive(world, mover, dice, True)


def _arrive(world: World, mover: Character, dice: Dice, unwary: bool) -> None:
    read_clues(world, mover)
    step_in(world, mover, dice, unwary)
    if mover.alive:
        set_off(world, ENTERED, mover)


def unlock(world: World, opener: Character, to: int) -> None:
    """The key is kept, and the door stays open for everyone."""
    door = world.map.door(opener.room, to)
    if door is None or not door.locked or not door.key:
        raise errors.NoLockedDoor
    if opener.bag.count(door.key) == 0:
        raise errors.NotInBag(item=world.ruleset.items[door.key].name)
    opener.hidden = False
    opener.make_noise(world.ruleset.hearing.explore)
    world.map.set_door(door.opened())
    everyone_looks(world)
    if world.recording:
        at = world.grid.position
        world.tell_room(opener.room, events.Unlocked(opener.id, at(opener.room), at(to)))


def open_seal(world: World, seal: str) -> None:
    """Opens every door under the seal, and everyone is told."""
    if seal in world.bulletin.opened:
        return
    world.bulletin.opened.append(seal)
    for door in world.map.all_doors():
        if door.seal == seal:
            world.map.set_door(door.opened())
            for known in world.knowledge:
                known.learn_unsealed(door.opened(), world.bulletin.closed)
    everyone_looks(world)
    if world.recording:
        world.tell_all(events.SealOpened(seal))
