"""What a character sees: its room, the rooms in reach of its light, and the clues at its feet."""

from mypy_extensions import i64

from turnwright.forest.rules import events
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.effects.words import Aura
from turnwright.forest.rules.knowledge import Clue, Knowledge
from turnwright.forest.rules.map import MAX_SIDE
from turnwright.forest.rules.ruleset import SightRules
from turnwright.forest.rules.world import World


def look_around(world: World, seer: Character) -> None:
    """Learns the lie of its own room, and of each that it lights."""
    outlook = _outlook(world, seer)
    if outlook == seer.outlook and seer.alive:
        return
    seer.outlook = outlook
    known, here = world.knowledge[seer.id], int(seer.room)
    world.show_room(known, here)
    if here not in known.visited:
        known.visited.add(here)
        known.unvisited.discard(here)
    if known.lit or seer.stats.reach > 0 or world.lights:
        known.lit = lit_rooms(world, seer)
        for room in known.lit:
            world.show_room(known, room)


def everyone_looks(world: World) -> None:
    """After the map or its lights have changed, so that nobody's own room is ever out of date."""
    for character in world.characters:
        if character.alive:
            character.outlook = -1
            look_around(world, character)


def _outlook(world: World, seer: Character) -> i64:
    """The same number for as long as a look would show the same, under the same lights."""
    reach: i64 = max(0, min(seer.stats.reach, MAX_SIDE))
    return world.map.changes << 21 | seer.room << 7 | reach


def lit_rooms(world: World, seer: Character) -> list[int]:
    """The other rooms that its own light reaches, and those of each light that it can see."""
    lit: list[int] = []
    here, reach = seer.room, _reach(world, seer)
    if reach > 0:
        for first in world.map.neighbors(here):
            step = first - here
            for steps in range(1, _beam(world, here, step, reach) + 1):
                lit.append(int(here + steps * step))
    for light in world.lights:
        if sees_light(world, here, light):
            known = {here, *lit}
            lit += [room for room in world.map.around(light.room, light.size) if room not in known]
    return lit


def is_lit(world: World, seer: Character, room: i64) -> bool:
    """Whether another room is one of `lit_rooms`."""
    grid, here, reach = world.grid, seer.room, _reach(world, seer)
    if reach > 0:
        steps = grid.distance(here, room)
        step = 1 if grid.row(here) == grid.row(room) else grid.width
        step = step if room > here else -step
        in_line = steps <= reach and here + steps * step == room
        if in_line and _beam(world, here, step, steps) == steps:
            return True
    for light in world.lights:
        near = grid.distance(room, light.room) <= light.size and world.map.rooms[room].enterable
        if near and sees_light(world, here, light):
            return True
    return False


def sees_light(world: World, here: i64, light: Aura) -> bool:
    """From any room that it lights, and along any straight way that leads to one."""
    source: i64 = light.room
    radius: i64 = light.size
    if world.grid.distance(here, source) <= radius:
        return True
    for first in world.map.neighbors(here):
        room, step = here, first - here
        while world.map.leads(room, room + step):
            room += step
            if world.grid.distance(room, source) <= radius:
                return True
    return False


def _reach(world: World, seer: Character) -> i64:
    return 0 if world.ruleset.sight is None else seer.stats.reach


def _beam(world: World, room: i64, step: i64, most: i64) -> i64:
    """Light runs in a straight line, for as many steps as one could walk."""
    steps: i64 = 0
    while steps < most and world.map.leads(room, room + step):
        room += step
        steps += 1
    return steps


def read_clues(world: World, reader: Character) -> None:
    """Reads what others left in its room. Clues fade only in that they get too old to read."""
    rules, known = world.ruleset.sight, world.knowledge[reader.id]
    here = int(reader.room)
    marks = world.marks.get(here)
    if rules is None or marks is None:
        return
    clues: list[Clue] = []
    for mark in marks:
        age = world.round - mark.made
        if mark.by != reader.id and age <= _legible_for(rules, mark.kind, reader.stats.reading):
            clues.append(mark.clue())
    if world.recording:
        _tell_new(world, reader, known, clues)
    if clues:
        known.clues[here] = clues
    elif known.clues and here in known.clues:
        del known.clues[here]


def is_legible(rules: SightRules, clue: Clue, now: int, reading: int) -> bool:
    return now - clue.made <= _legible_for(rules, clue.kind, reading)


def _legible_for(rules: SightRules, kind: str, reading: i64) -> i64:
    return rules.lasts[kind] + rules.per_reading * reading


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
