"""Steps on rooms and passages."""

from turnwright.core.rng import Rng
from turnwright.forest.rules import events
from turnwright.forest.rules.effects.closing import doom
from turnwright.forest.rules.effects.words import Aura, Din, Firing, Step
from turnwright.forest.rules.hearing import bearing
from turnwright.forest.rules.sight import everyone_looks, sees_light
from turnwright.forest.rules.traps import lay_trap
from turnwright.forest.rules.travel import open_seal
from turnwright.forest.rules.world import World


def change_place(world: World, firing: Firing, step: Step, rng: Rng) -> None:
    do, until = step.do, world.round + step.lasts
    if do == "noise":
        _add(world.sounds, Aura(firing.room, step.amount, until))
    elif do == "light":
        _light(world, Aura(firing.room, step.within, until))
    elif do in ("amplify", "muffle"):
        din = Din(step.amount if do == "amplify" else -step.amount, until)
        _set_dins(world, [*world.dins, din])
    elif do in ("close", "shrink"):
        doom(world, firing.room, step, rng)
    elif do == "drop" and firing.effect.shorthand:
        _drop(world, firing.room, step.items, True)
    elif do == "open":
        if any(door.seal == step.what for door in world.map.all_doors()):
            open_seal(world, step.what)
    elif do in ("bar", "unlock"):
        for room, beyond in _passages(world, firing, step):
            _change_passage(world, room, beyond, do, until)
        everyone_looks(world)
    else:
        for room in world.map.around(firing.room, step.within):
            if do == "drop":
                _drop(world, room, step.items, False)
            elif do == "trap":
                lay_trap(world, room, step.what, firing.owner)
            else:
                _clue(world, room, step.what, rng)


def fade(world: World) -> None:
    """Ends the sounds, dins, lights and bars whose time has come."""
    now, lit = world.round, len(world.lights)
    world.sounds = [sound for sound in world.sounds if sound.until > now]
    world.lights = [light for light in world.lights if light.until > now]
    if any(din.until <= now for din in world.dins):
        _set_dins(world, [din for din in world.dins if din.until > now])
    lifted = [passage for passage, until in world.map.bars.items() if until <= now]
    for passage in lifted:
        a, b = passage // world.grid.size, passage % world.grid.size
        world.map.bar(a, b, 0)
        _tell_passage(world, a, b, "cleared")
    if lifted or len(world.lights) < lit:
        everyone_looks(world)


def _set_dins(world: World, dins: list[Din]) -> None:
    world.dins = dins
    total = sum([din.amount for din in dins])
    for character in world.characters:
        character.din = total


def _add(auras: list[Aura], aura: Aura) -> None:
    if aura not in auras:
        auras.append(aura)


def _light(world: World, light: Aura) -> None:
    _add(world.lights, light)
    everyone_looks(world)
    if world.recording:
        for seer in world.characters:
            if seer.alive and sees_light(world, seer.room, light):
                world.tell(seer, events.LightSeen(seer.id, world.grid.position(light.room)))


def _passages(world: World, firing: Firing, step: Step) -> list[tuple[int, int]]:
    if firing.beyond >= 0 and step.within == 0:
        return [(firing.room, firing.beyond)]
    rooms = world.map.around(firing.room, step.within)
    inside = set(rooms)
    return [
        (room, beyond)
        for room in rooms
        for beyond in world.grid.adjacent(room)
        if (room < beyond or beyond not in inside) and world.map.is_joined(room, beyond)
    ]


def _change_passage(world: World, room: int, beyond: int, do: str, until: int) -> None:
    barred, door = world.map.barred_until(room, beyond), world.map.door(room, beyond)
    if do == "bar":
        world.map.bar(room, beyond, max(until, barred))
        _tell_passage(world, room, beyond, "barred")
        return
    locked = door is not None and door.locked and bool(door.key)  # a seal is the story's to open
    if door is not None and locked:
        world.map.set_door(door.opened())
    if locked or barred > 0:
        world.map.bar(room, beyond, 0)
        _tell_passage(world, room, beyond, "cleared")


def _tell_passage(world: World, a: int, b: int, change: str) -> None:
    """Each side is told apart, and neither learns from which it was done."""
    if world.recording:
        at = world.grid.position
        for room, beyond in [(a, b), (b, a)]:
            world.tell_room(room, events.PassageChanged(at(room), at(beyond), change))


def _drop(world: World, room: int, items: dict[str, int], announced: bool) -> None:
    world.place_loot(room, items)
    for witness in world.characters:
        if announced or (witness.alive and witness.room == room):
            world.knowledge[witness.id].searched.discard(room)


def _clue(world: World, room: int, kind: str, rng: Rng) -> None:
    if kind == "none":
        world.marks.pop(room, None)
        return
    exits, toward = world.map.neighbors(room), ""
    if kind == "tracks":
        if not exits:
            return
        toward = bearing(world.grid, room, exits[rng.below(len(exits))])
    world.mark(room, kind, toward, -1)
