"""What a character sees: its room, the rooms in reach of its light, and the clues at its feet."""

from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import Aura
from turnwright.forest.rules.knowledge import Clue, Knowledge
from turnwright.forest.rules.map import MAX_SIDE, among
from turnwright.forest.rules.ruleset import SightRules
from turnwright.forest.rules.world import World


def look_around(world: World, seer: Character) -> None:
    """Learns the lie of its own room, and of each that it lights."""
    outlook = _outlook(world, seer)
    if outlook >= 0 and outlook == seer.outlook:
        return
    seer.outlook = outlook
    known, here = world.knowledge[seer.id], seer.room
    world.show_room(known, here)
    known.visited.add(here)
    known.unvisited.discard(here)
    known.lit = lit_rooms(world, seer)
    for room in known.lit:
        world.show_room(known, room)


def _outlook(world: World, seer: Character) -> int:
    """The same number for as long as a look would show the same, or -1 if that is hard to say."""
    if world.lights or not seer.alive:
        return -1
    reach = max(0, min(seer.stats.reach, MAX_SIDE))
    return world.map.changes << 21 | seer.room << 7 | reach


def might_light(world: World, seer: Character, room: int) -> bool:
    """A quick test, which every one of `lit_rooms` passes."""
    for light in world.lights:
        if world.grid.distance(room, light.room) <= light.size:
            return True
    reach, width, apart = seer.stats.reach, world.grid.width, abs(room - seer.room)
    return reach > 0 and (apart <= reach or (apart <= reach * width and apart % width == 0))


def lit_rooms(world: World, seer: Character) -> list[int]:
    """The other rooms that its own light reaches, and those of each light that it can see."""
    lit = _beams(world, seer)
    for light in world.lights:
        if sees_light(world, seer.room, light):
            known = {seer.room, *lit}
            lit += [room for room in world.map.around(light.room, light.size) if room not in known]
    return lit


def sees_light(world: World, here: int, light: Aura) -> bool:
    """From any room that it lights, and along any straight way that leads to one."""
    if world.grid.distance(here, light.room) <= light.size:
        return True
    for first in world.map.neighbors(here):
        room = first
        while world.grid.distance(room, light.room) > light.size:
            if room + first - here not in world.map.neighbors(room):
                break
            room += first - here
        else:
            return True
    return False


def _beams(world: World, seer: Character) -> list[int]:
    """Light runs in straight lines, as far as one could walk."""
    lit: list[int] = []
    if seer.stats.reach <= 0 or world.ruleset.sight is None:
        return lit
    here = seer.room
    for first in world.map.neighbors(here):
        room = first
        lit.append(room)
        for _ in range(seer.stats.reach - 1):
            if not among(room + first - here, world.map.neighbors(room)):
                break
            room += first - here
            lit.append(room)
    return lit


def everyone_looks(world: World) -> None:
    """After the map has changed, so that nobody's own room is ever out of date."""
    for character in world.characters:
        if character.alive:
            look_around(world, character)


def read_clues(world: World, reader: Character) -> None:
    """Reads what others left in its room. Clues fade only in that they get too old to read."""
    rules, known = world.ruleset.sight, world.knowledge[reader.id]
    marks = world.marks.get(reader.room)
    if rules is None or marks is None:
        return
    clues = [
        mark.clue
        for mark in marks
        if mark.by != reader.id and is_legible(rules, mark.clue, world.round, reader.stats.reading)
    ]
    if world.recording:
        _tell_new(world, reader, known, clues)
    if clues:
        known.clues[reader.room] = clues
    elif reader.room in known.clues:
        del known.clues[reader.room]


def is_legible(rules: SightRules, clue: Clue, now: int, reading: int) -> bool:
    return now - clue.made <= rules.lasts[clue.kind] + rules.per_reading * reading


def _tell_new(world: World, reader: Character, known: Knowledge, clues: list[Clue]) -> None:
    old = [(c.kind, c.made, c.toward, c.who) for c in known.clues.get(reader.room, [])]
    for clue in clues:
        if (clue.kind, clue.made, clue.toward, clue.who) not in old:
            found = events.ClueFound(
                reader.id,
                world.grid.position(reader.room),
                clue.kind,
                world.round - clue.made,
                clue.toward or None,
                None if clue.who < 0 else clue.who,
            )
            world.tell(reader, found)
