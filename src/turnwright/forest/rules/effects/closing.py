"""Steps that close rooms for good. Everyone is told which are doomed, and for when."""

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.effects.words import Step
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.knowledge import learn_closed
from turnwright.forest.rules.map import GameMap
from turnwright.forest.rules.sight import everyone_looks
from turnwright.forest.rules.world import World


def plan_closing(world: World, rng: Rng) -> None:
    """Orders the rooms by their walk to the center, so that closing never cuts anyone off."""
    center = world.bulletin.places[CENTER]
    world.standing = [center]
    world.inward = {center: center}
    # Rooms behind a lock come second, so that no other room's way in depends on a key.
    is_planned = [False] * world.grid.size
    is_planned[center] = True
    for through_locks in [False, True]:
        head = 0
        while head < len(world.standing):
            room = world.standing[head]
            head += 1
            beside = world.grid.adjacent(room)
            rng.shuffle(beside)
            for outer in beside:
                if not is_planned[outer] and _leads(world.map, outer, room, through_locks):
                    is_planned[outer] = True
                    world.inward[outer] = room
                    world.standing.append(outer)


def doom(world: World, room: int, step: Step, rng: Rng) -> None:
    """`close` spares the center, which is where the story's items and the last alive end up."""
    if not world.inward:
        plan_closing(world, rng)
    when = world.round + step.lasts
    if step.do == "shrink":
        shrink(world, step.amount, step.keeps, when)
    else:
        center = world.bulletin.places[CENTER]
        _doom(world, [r for r in world.map.around(room, step.within) if r != center], when)


def shrink(world: World, count: int, keeps: int, due: int) -> None:
    """Dooms the outermost rooms, but never before one further out, which may be due later."""
    bulletin, when = world.bulletin, due
    for room, closes in bulletin.doomed.items():
        if closes > when and room not in world.standing:
            when = closes
    rooms: list[int] = []
    while len(rooms) < count and len(world.standing) > keeps:
        room = world.standing.pop()
        if room not in bulletin.closed:
            rooms.append(room)
    _doom(world, rooms, when)


def close_due(world: World) -> None:
    due = [room for room, when in world.bulletin.doomed.items() if when <= world.round]
    for room in due:
        _close(world, room)
    if due:
        everyone_looks(world)


def _doom(world: World, rooms: list[int], when: int) -> None:
    doomed = world.bulletin.doomed
    sooner = [room for room in rooms if room not in doomed or when < doomed[room]]
    for room in sooner:
        doomed[room] = when
    if sooner and world.recording:
        world.tell_all(events.RoomsDoomed([world.grid.position(r) for r in sooner], when))


def _leads(game_map: GameMap, origin: int, to: int, through_locks: bool) -> bool:
    door = game_map.door(origin, to)
    if door is None:
        return game_map.is_joined(origin, to)
    passable = (origin == door.a or not door.one_way) and game_map.rooms[origin].enterable
    return passable and (through_locks or not (door.locked and door.key))


def _close(world: World, room: int) -> None:
    del world.bulletin.doomed[room]
    world.bulletin.closed |= {room}
    world.map.close(room)
    world.traps.pop(room, None)
    learn_closed(world.knowledge, room, world.grid.adjacent(room))
    if world.recording:
        world.tell_all(events.RoomClosed(world.grid.position(room)))
    for victim in [c for c in world.characters if c.alive and c.room == room]:
        victim.lose_life(victim.life)
        world.bury(victim, None, "closing")
    _save_story_items(world, room)


def _save_story_items(world: World, room: int) -> None:
    """They slip inward, so that the closing never takes a story's items away."""
    story, to = world.ruleset.story, world.inward.get(room, room)
    if story is None or room not in world.story_rooms:
        return
    while to in world.bulletin.closed:
        if world.inward.get(to, to) == to:
            return
        to = world.inward[to]
    pile = world.loot[room]
    saved = {item: pile.count(item) for item in story.items if pile.count(item) > 0}
    for item, count in saved.items():
        pile.remove(item, count)
    world.story_rooms.remove(room)
    world.add_loot(to, saved)
    for item in saved:
        world.loot[to].add_wear(item, pile.wear_of(item))
        pile.set_wear(item, [])
    if world.recording:
        at = world.grid.position
        world.log.append(events.LootShifted(at(room), at(to), saved))
