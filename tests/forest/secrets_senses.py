"""What a character may perceive. Written from the rules, with none of the view's code."""

from turnwright.forest.rules import events
from turnwright.forest.rules.effects.words import DEAF

ANNOUNCED = (
    *(events.RoundBegan, events.DeathAnnounced, events.MatchEnded, events.SealOpened),
    *(events.EventAnnounced, events.EventBegan, events.RoomsDoomed, events.RoomClosed),
    *(events.VigilBegan, events.VigilBroken),
)
OWN_ONLY = (
    *(events.Spawned, events.TurnBegan, events.Heard, events.Explored, events.Dropped),
    *(events.Equipped, events.Unequipped, events.Used, events.Reloaded),
    *(events.ClueFound, events.TrapSpotted, events.GoalReached),
    *(events.Activated, events.Threw, events.UsedOn, events.Gained, events.Lost, events.RanOut),
    *(events.Refilled, events.Revealed, events.Alerted, events.LightSeen),
)
WITNESSED = (
    *(events.Moved, events.Hid, events.EncounterBegan, events.ChoicesShown, events.Struck),
    *(events.Wounded, events.EncounterEnded, events.Died, events.Unlocked),
    *(events.TrapSet, events.TrapDisarmed, events.TrapSprung),
    *(events.Affected, events.StatusBegan, events.StatusEnded, events.Vanished, events.Appeared),
    events.PassageChanged,
)
NEVER_TOLD = (
    *(events.MapLaid, events.DoorPlaced, events.LootPlaced),
    *(events.TrapPlaced, events.LootShifted),
)
_STEPS = {"east": (1, 0), "west": (-1, 0), "south": (0, 1), "north": (0, -1)}


def sees(match, me, other):
    """Whether `other` is close enough for its looks to show."""
    fight = match.session.encounter
    if fight is not None and {fight.owner.id, fight.other.id} == {me.id, other.id}:
        return True
    return me.alive and other.alive and other.room == me.room and not other.hidden


def senses(world, me):
    """All that `me` gets of those whom it does not see close up."""
    return heard(world, me), glowing(world, me), sighted(world, me)


def heard(world, me):
    """The directions from which a sound reaches `me`."""
    reach, directions = world.ruleset.hearing.reach, set()
    x, y = world.grid.position(me.room)
    sources = [(other.room, other.glow + other.noise) for other in _company(world, me)]
    sources += [(sound.room, sound.size) for sound in world.sounds if me.alive]
    for room, level in () if me.traits & DEAF else sources:
        loudness = min(level + me.din, len(reach))
        there = world.grid.position(room)
        east, south = there[0] - x, there[1] - y
        if loudness > 0 and abs(east) + abs(south) <= reach[loudness - 1]:
            ways = {"east": east > 0, "west": east < 0, "south": south > 0, "north": south < 0}
            directions.add(next((way for way, lies in ways.items() if lies), "here"))
    return directions


def glowing(world, me):
    """The ways out beyond which someone, hidden or not, shows a light."""
    lights = {other.room for other in _company(world, me) if other.glow > 0}
    ways = _STEPS if lights else ()
    return {way for way in ways if lights.intersection(_line(world, me.room, way, 1))}


def sighted(world, me):
    lit = in_sight(world, me) - {me.room}
    return {(c.id, c.room) for c in _company(world, me) if c.room in lit and not c.hidden}


def in_sight(world, me):
    """Its own room, and those that its light reaches."""
    if not me.alive:
        return set()
    shown = {me.room, *(r for way in _STEPS for r in _line(world, me.room, way, me.stats.reach))}
    line = in_line(world, me) if world.lights else set()
    for light in world.lights:
        if any(world.grid.distance(room, light.room) <= light.size for room in line):
            rooms = range(world.grid.size)
            area = {room for room in rooms if world.grid.distance(room, light.room) <= light.size}
            shown |= {room for room in area if world.map.rooms[room].enterable}
    return shown


def in_line(world, me):
    """The rooms in which it would see a light."""
    return {me.room, *(r for way in _STEPS for r in _line(world, me.room, way, world.grid.size))}


def _company(world, me):
    return [other for other in world.characters if other is not me and other.alive and me.alive]


def _line(world, room, way, length):
    east, south = _STEPS[way]
    for _ in range(length if world.ruleset.sight else 0):
        x, y = world.grid.position(room)
        origin, room = room, world.grid.room((x + east, y + south))
        if not world.map.can_move(origin, room):
            return
        yield room
