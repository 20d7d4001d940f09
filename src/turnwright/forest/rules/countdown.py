"""Timed events. The clock is public; rooms are named as each event's warning begins."""

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.combat import Dice
from turnwright.forest.rules.effects.engine import settle
from turnwright.forest.rules.effects.words import Firing
from turnwright.forest.rules.features import CENTER, TimedEvent
from turnwright.forest.rules.map import GameMap
from turnwright.forest.rules.sight import everyone_looks
from turnwright.forest.rules.world import World


def plan_closing(world: World, rng: Rng) -> None:
    """Orders the rooms by their walk to the center, so that closing never cuts anyone off."""
    center = world.bulletin.places[CENTER]
    world.standing = [center]
    world.inward = {center: center}
    # Rooms behind a lock come second, so that no other room's way in depends on a key.
    is_planned = [room == center for room in range(world.grid.size)]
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


def begin_round(world: World, dice: Dice, rng: Rng) -> None:
    """Gives the warnings and sets off the events of `world.round`. Anyone may die of it."""
    now, din = world.round, 0
    for event in world.ruleset.countdown:
        if now == max(1, event.round - event.warning):
            _announce(world, event, rng)
        if event.closes > 0 and now >= event.round - event.warning:
            _doom(world, event)
        if now == event.round:
            _begin(world, event)
            settle(world, dice, rng)
        if event.round <= now < event.round + event.lasts:
            din += event.exposure
    for character in world.characters:
        character.din = din
    if world.bulletin.doomed:
        _close_due(world, dice, rng)


def _close_due(world: World, dice: Dice, rng: Rng) -> None:
    due = [room for room, when in world.bulletin.doomed.items() if when <= world.round]
    for room in due:
        _close(world, room)
    if due:
        everyone_looks(world)
        settle(world, dice, rng)


def _leads(game_map: GameMap, origin: int, to: int, through_locks: bool) -> bool:
    door = game_map.door(origin, to)
    if door is None:
        return game_map.can_move(origin, to)
    passable = (origin == door.a or not door.one_way) and game_map.rooms[origin].enterable
    return passable and (through_locks or not (door.locked and door.key))


def _announce(world: World, event: TimedEvent, rng: Rng) -> None:
    room = world.bulletin.places[CENTER]
    if event.drop:
        # In the inner half, which closes last, and not on the center, which may be sealed.
        inner = len(world.standing) // 2
        if inner > 0:
            room = world.standing[1 + rng.below(inner)]
        world.bulletin.drops[event.id] = room
    if world.recording and world.round < event.round:
        at = world.grid.position(room) if event.drop else None
        world.tell_all(events.EventAnnounced(event.id, event.round, at))


def _begin(world: World, event: TimedEvent) -> None:
    if world.recording:
        world.tell_all(events.EventBegan(event.id))
    room = world.bulletin.drops.get(event.id, world.bulletin.places[CENTER])
    for effect in event.effects:
        world.firings.append(Firing(effect, -1, -1, -1, room, -1))


def _doom(world: World, event: TimedEvent) -> None:
    last = world.round + event.warning
    for due in range(event.round if world.round == 1 else last, last + 1):
        # Never before a room further out, which another event may have doomed for later.
        when = max([due, *world.bulletin.doomed.values()])
        rooms: list[int] = []
        while len(rooms) < event.closes and len(world.standing) > event.keeps:
            rooms.append(world.standing.pop())
            world.bulletin.doomed[rooms[-1]] = when
        if rooms and world.recording:
            world.tell_all(events.RoomsDoomed([world.grid.position(r) for r in rooms], when))


def _close(world: World, room: int) -> None:
    del world.bulletin.doomed[room]
    world.bulletin.closed |= {room}
    world.map.close(room)
    world.traps.pop(room, None)
    adjacent = world.grid.adjacent(room)
    for known in world.knowledge:
        known.learn_closed(room, adjacent)
    if world.recording:
        world.tell_all(events.RoomClosed(world.grid.position(room)))
    for victim in [c for c in world.characters if c.alive and c.room == room]:
        victim.lose_life(victim.life)
        world.bury(victim, None, "closing")
    _save_story_items(world, room)


def _save_story_items(world: World, room: int) -> None:
    """They slip one room inward, so that the closing never takes a story's items away."""
    story, to = world.ruleset.story, world.inward.get(room, room)
    if story is None or room not in world.story_rooms or to == room:
        return
    pile = world.loot[room]
    saved = {item: pile.count(item) for item in story.items if pile.count(item) > 0}
    for item, count in saved.items():
        pile.remove(item, count)
    world.story_rooms.remove(room)
    world.add_loot(to, saved)
    if world.recording:
        at = world.grid.position
        world.log.append(events.LootShifted(at(room), at(to), saved))
