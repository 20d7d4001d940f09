"""Redraws all that one seat cannot know. Written from the rules, with none of the view's code."""

from random import Random

from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.map import Room
from turnwright.forest.rules.turn import Phase, Turn


def scramble(match, seat, visited, seed):
    """`visited` holds the rooms in which the seat has stood."""
    dice, world = Random(seed), match.world
    me = world.characters[seat]
    unseen = [c for c in world.characters if c is not me and not sees(match, me, c)]
    for other in world.characters:
        if other is not me:
            _pockets(world, other, dice)
            _memory(world, other, dice)
    for other in unseen:
        _looks(world, me, other, dice)
    for other in world.characters:
        if other is not me:
            _whereabouts(world, me, other, other in unseen, dice)
    _map(world, visited, dice)
    _turn(match, me, unseen, dice)
    for _ in range(dice.randint(1, 9)):
        match.session.rng.below(100)
    match.actions += dice.randint(1, 99)
    del world.log[dice.randint(0, len(world.log)) :]


def sees(match, me, other):
    fight = match.session.encounter
    if fight is not None and {fight.owner.id, fight.other.id} == {me.id, other.id}:
        return True
    return me.alive and other.alive and other.room == me.room and not other.hidden


def heard(world, me):
    """The directions from which a sound reaches `me`."""
    reach, directions = world.ruleset.hearing.reach, set()
    x, y = world.grid.position(me.room)
    for other in world.characters:
        loudness = min(other.glow + other.noise, len(reach))
        if other is me or not (me.alive and other.alive) or loudness <= 0:
            continue
        there = world.grid.position(other.room)
        east, south = there[0] - x, there[1] - y
        if abs(east) + abs(south) <= reach[loudness - 1]:
            ways = {"east": east > 0, "west": east < 0, "south": south > 0, "north": south < 0}
            directions.add(next((way for way, lies in ways.items() if lies), "here"))
    return directions


def _some_items(world, dice):
    bag = Bag()
    for item in dice.sample(list(world.ruleset.items.values()), dice.randint(0, 5)):
        bag.add(item, dice.randint(1, 3))
    return bag


def _pockets(world, other, dice):
    other.bag = _some_items(world, dice)
    for item in other.equipment.values():
        other.bag.add(item)
    weapons = {item: other.bag.item(item).weapon for item in other.bag.counts()}
    other.magazines = {
        item: dice.randint(0, gun.magazine) for item, gun in weapons.items() if gun and gun.magazine
    }


def _memory(world, other, dice):
    memory, room = world.knowledge[other.id], dice.randrange(world.grid.size)
    memory.visit(room, world.map.neighbors(room))
    memory.searched.symmetric_difference_update({room})
    memory.turns += dice.randint(0, 3)
    memory.events.clear()


def _looks(world, me, other, dice):
    if not other.alive:
        return  # every death is announced
    other.life = dice.randint(1, 3)
    other.wounds = dice.randrange(world.ruleset.combat.wounds_per_life)
    sounds = heard(world, me)
    for item in map(other.bag.item, other.bag.counts()):
        if item.slot and dice.random() < 0.7:
            worn = other.equipment.get(item.slot)
            (other.unequip if worn is item else other.equip)(item.id)
            if heard(world, me) != sounds:
                other.equip(worn.id) if worn else other.unequip(item.id)


def _whereabouts(world, me, other, unseen, dice):
    """Any place and noise that sound the same, and often right beside the seat, in hiding."""
    sounds, before = heard(world, me), (other.room, other.hidden, other.noise)
    other.came_from = dice.choice(world.grid.adjacent(other.room))
    for _ in range(8):
        other.noise = dice.choice([0, 0, 1, 2, 3, 4])
        if unseen:
            other.room = dice.choice([me.room, *dice.choices(range(world.grid.size), k=2)])
            other.hidden = (other.room == me.room and me.alive) or dice.random() < 0.5
        if heard(world, me) == sounds:
            return
    other.room, other.hidden, other.noise = before


def _map(world, visited, dice):
    grid = world.grid
    for room in range(grid.size):
        world.loot.pop(room, None)
        if dice.random() < 0.5:
            world.loot[room] = _some_items(world, dice)
        if room in visited:
            continue
        if visited.isdisjoint(grid.adjacent(room)):
            world.map.rooms[room] = Room(dice.random() < 0.9)
        for beyond in grid.adjacent(room):
            if beyond not in visited:
                dice.choice([world.map.connect, world.map.disconnect])(room, beyond)


def _turn(match, me, unseen, dice):
    """Whose turn it is, how far it has got, who is fighting whom, and what they have chosen."""
    session = match.session
    fight, mine = session.encounter, session.turn.owner is me
    watching = fight is not None and me.alive and fight.room == me.room
    others = [c for c in unseen if c.alive]
    if not (mine or watching or match.over) and others:
        session.turn = Turn(others.pop(dice.randrange(len(others))))
        session.phase = dice.choice([Phase.ACTION, Phase.MOVEMENT])
        session.encounter = fight = None
        if others and dice.random() < 0.5:
            cause = dice.choice(["explore", "attack", "move"])
            fight = Encounter(session.turn.owner, dice.choice(others), cause, session.phase)
            session.encounter, session.phase = fight, Phase.ENCOUNTER
    if not mine:
        turn = session.turn
        turn.explored, turn.attacked, turn.moved = (dice.random() < 0.5 for _ in range(3))
    if fight is not None and me.id not in fight.choices:
        fight.choices.clear()
        if dice.random() < 0.7:
            chooser = dice.choice([c for c in (fight.owner, fight.other) if c is not me])
            fight.choices[chooser.id] = dice.choice(list(Choice))
