"""Traps: set, spotted, disarmed and sprung. A room holds one at most."""

from turnwright.forest.rules import errors, events
from turnwright.forest.rules.character import Character, Kind
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects.body import run_shorthand
from turnwright.forest.rules.effects.words import SPRUNG, TRAPPROOF
from turnwright.forest.rules.features import TrapKind
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.world import Trap, World


def spot_chance(ruleset: Ruleset, kind: TrapKind, reading: int) -> int:
    """In percent, for a human who walks in."""
    per_reading = 0 if ruleset.sight is None else ruleset.sight.spot_per_reading
    return max(0, min(kind.spot + per_reading * reading, 100))


def step_in(world: World, mover: Character, dice: Dice, fleeing: bool) -> None:
    """A known trap is stepped around. Another takes one roll to spot, or else springs.

    Wanderers and those who flee get no roll.
    """
    here = int(mover.room)
    trap = world.traps.get(here)
    if trap is not None and mover.id in trap.known_to:
        return
    remembered = world.knowledge[mover.id].traps
    if remembered and here in remembered:
        del remembered[here]
    if trap is None or mover.traits & TRAPPROOF:
        return
    wary = not fleeing and mover.kind is not Kind.WANDERER
    kind = world.ruleset.traps[trap.kind]
    if wary and dice.roll() < spot_chance(world.ruleset, kind, mover.stats.reading):
        spot(world, mover)
    else:
        _spring(world, mover, kind)


def spot(world: World, finder: Character) -> None:
    """Shows the finder the trap in its room, if there is one. Exploring always does."""
    trap = world.traps.get(finder.room)
    if trap is None or finder.id in trap.known_to:
        return
    world.reveal_trap(finder, finder.room)
    if world.recording:
        at = world.grid.position(finder.room)
        world.tell(finder, events.TrapSpotted(finder.id, trap.kind, at))


def set_trap(world: World, setter: Character, item_id: str) -> None:
    """All in the room see it done. An unseen trap is spotted instead, as a refusal would tell."""
    item, room = setter.bag.item(item_id), setter.room
    if not item.trap:
        raise errors.NotATrap(item=item.name)
    if _knows_of_trap(world, setter):
        raise errors.AlreadyTrapped
    setter.hidden = False
    if room in world.traps:
        spot(world, setter)
        return
    setter.spend(item_id, 1)
    world.traps[room] = Trap(item.trap, setter.id)
    for witness in world.characters:
        if witness.alive and witness.room == room:
            world.reveal_trap(witness, room)
    if world.recording:
        world.tell_room(
            room, events.TrapSet(setter.id, item.trap, world.grid.position(room), item_id)
        )


def lay_trap(world: World, room: int, kind: str, owner: int) -> None:
    """An effect's trap takes the place of any other, so that its owner learns nothing of that."""
    if room in world.traps:
        _remove(world, room)
    world.place_trap(room, kind)
    if owner >= 0:
        world.traps[room].setter = owner
        world.reveal_trap(world.characters[owner], room)


def disarm(world: World, worker: Character, dice: Dice) -> None:
    """Its setter always can. Anyone else takes one roll, and springs it by failing."""
    room = worker.room
    if not _knows_of_trap(world, worker):
        raise errors.NoKnownTrap
    trap = world.traps[room]
    kind = world.ruleset.traps[trap.kind]
    worker.hidden = False
    if trap.setter != worker.id and dice.roll() >= kind.disarm:
        _spring(world, worker, kind)
        return
    _remove(world, room)
    if kind.item:
        worker.bag.add(world.ruleset.items[kind.item])
    if world.recording:
        at, gained = world.grid.position(room), {kind.item: 1} if kind.item else {}
        world.tell_room(room, events.TrapDisarmed(worker.id, kind.id, at, gained))


def _knows_of_trap(world: World, character: Character) -> bool:
    """Asks the trap, and not the character's memory, in which a bot could write."""
    trap = world.traps.get(character.room)
    return trap is not None and character.id in trap.known_to


def _spring(world: World, victim: Character, kind: TrapKind) -> None:
    room = victim.room
    world.queue(kind.effects, SPRUNG, victim, -1, world.traps[room].setter)
    if not kind.stays:
        _remove(world, room)
    elif not kind.unnoticed:
        world.reveal_trap(victim, room)
    run_shorthand(world, kind.effects, victim)
    if world.recording and not kind.unnoticed:
        at = world.grid.position(victim.room)
        sprung = events.TrapSprung(victim.id, kind.id, at, victim.wounds, kind.holds, victim.life)
        world.tell_room(victim.room, sprung, (victim,))
    if not victim.alive:
        world.bury(victim, None, "trap")


def _remove(world: World, room: int) -> None:
    del world.traps[room]
    for witness in world.characters:
        if witness.alive and witness.room == room:
            world.knowledge[witness.id].traps.pop(room, None)
