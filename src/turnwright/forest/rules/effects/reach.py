"""Steps that carry a character, or its senses, beyond its room."""

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects.words import Firing, Step
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.travel import relocate, teleport
from turnwright.forest.rules.world import World


def move(world: World, firing: Firing, step: Step, mover: Character, dice: Dice, rng: Rng) -> None:
    """The mover meets nobody, and has no roll to spot a trap."""
    here, exits = mover.room, world.map.neighbors(mover.room)
    if step.what in ("back", "nearby"):
        if step.what == "back" and mover.came_from in exits:
            relocate(world, mover, mover.came_from, dice, fleeing=True)
        elif exits:
            relocate(world, mover, exits[rng.below(len(exits))], dice, fleeing=True)
        return
    if step.what == "anywhere":
        rooms = _walkable_from(world, here)
        to = rooms[rng.below(len(rooms))] if rooms else here
    elif step.what == "center":
        to = world.bulletin.places[CENTER]
    else:
        to = firing.room if firing.beyond < 0 else firing.beyond
    if to != here and world.map.rooms[to].enterable:
        teleport(world, mover, to, dice)


def reveal(world: World, firing: Firing, step: Step, seer: Character) -> None:
    known, rooms = world.knowledge[seer.id], world.map.around(firing.room, step.within)
    if step.what == "passages":
        for room in rooms:
            world.show_room(known, room)
            if room not in known.visited:
                known.unvisited.add(room)
    elif step.what == "traps":
        for room in rooms:
            known.traps.pop(room, None)
            if room in world.traps:
                world.reveal_trap(seer, room)
        rooms = [room for room in rooms if room in world.traps]
    elif step.what == "loot":
        rooms = [room for room in rooms if room in world.loot and world.loot[room].counts()]
    else:
        taken = [c.room for c in world.characters if c.alive and c is not seer]
        rooms = [room for room in rooms if room in taken]
    if step.what in ("loot", "people"):
        known.note(step.what, rooms, world.round)
    if world.recording:
        found = [world.grid.position(room) for room in rooms]
        world.tell(seer, events.Revealed(seer.id, step.what, found))


def alert(world: World, firing: Firing, listener: Character) -> None:
    """It tells where, and never who."""
    world.knowledge[listener.id].note("alert", [firing.room], world.round)
    if world.recording:
        source = f"{firing.effect.source}:{firing.effect.source_id}"
        world.tell(listener, events.Alerted(listener.id, world.grid.position(firing.room), source))


def _walkable_from(world: World, start: int) -> list[int]:
    """So that chance never carries anyone past a lock or a seal."""
    rooms, seen, head = [start], {start}, 0
    while head < len(rooms):
        for to in world.map.neighbors(rooms[head]):
            if to not in seen:
                seen.add(to)
                rooms.append(to)
        head += 1
    return rooms[1:]
