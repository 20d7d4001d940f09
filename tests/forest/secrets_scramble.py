"""Redraws all that one seat cannot know. Written from the rules, with none of the view's code."""

from random import Random

from tests.forest.secrets_senses import in_line, in_sight, sees, senses
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.effects.words import STUCK, Aura, Borne
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.items import Bag
from turnwright.forest.rules.knowledge import Clue
from turnwright.forest.rules.map import Door
from turnwright.forest.rules.marks import Mark
from turnwright.forest.rules.turn import Phase, Turn
from turnwright.forest.rules.world import Death, Trap


def scramble(match, seat, seed):
    """Leaves the seat its memory, so even the rooms that it has been in may have changed."""
    dice, world = Random(seed), match.world
    me = world.characters[seat]
    unseen = [c for c in world.characters if c is not me and not sees(match, me, c)]
    for other in world.characters:
        if other is not me:
            _pockets(world, other, dice)
            _memory(world, other, dice)
            _progress(world, other, dice)
    for other in unseen:
        _looks(world, me, other, dice)
    for other in world.characters:
        if other is not me:
            _whereabouts(world, me, other, other in unseen, dice)
    shown = in_sight(world, me) | (in_line(world, me) if world.lights else set())
    _map(world, shown, dice)
    _effects(world, me, shown, dice)
    _finds(world, dice)
    _traps(world, me, dice)
    _traces(world, dice)
    _closings(world, dice)
    _turn(match, me, unseen, dice)
    for _ in range(dice.randint(1, 9)):
        match.session.rng.below(100)
    match.actions += dice.randint(1, 99)
    del world.log[dice.randint(0, len(world.log)) :]


def _some_items(world, dice):
    bag = Bag()
    for item in dice.sample(list(world.ruleset.items.values()), dice.randint(0, 5)):
        bag.add(item, dice.randint(1, 3))
    return bag


def _pockets(world, other, dice):
    other.bag = _some_items(world, dice)
    for item in other.equipment.values():
        other.bag.add(item)
    other.used = tuple(item for item in other.bag.counts() if dice.random() < 0.2)
    for item in map(other.bag.item, other.bag.counts()):
        if item.charges > 1 and not other.is_empty(item):
            other.spent[item.id] = dice.randrange(item.charges)
            spares = range(other.bag.count(item.id) - 1)
            other.bag.add_wear(item.id, [item.charges - 1 for _ in spares])
    weapons = {item: other.bag.item(item).weapon for item in other.bag.counts()}
    other.magazines = {
        item: dice.randint(0, gun.magazine) for item, gun in weapons.items() if gun and gun.magazine
    }


def _memory(world, other, dice):
    memory, room = world.knowledge[other.id], dice.randrange(world.grid.size)
    world.show_room(memory, room)
    for rooms in (memory.visited, memory.searched, memory.bare):
        rooms.symmetric_difference_update({room})
    memory.traps = {room: dice.choice(["pit", "snare"])}
    memory.clues, memory.lit = {room: [_some_clue(world, dice)]}, [room]
    memory.needle, memory.needle_seeks = dice.choice([("", ""), ("north", "center")])
    memory.turns += dice.randint(0, 3)
    memory.events.clear()


def _progress(world, other, dice):
    """That someone keeps a vigil is announced, but not who."""
    goals = world.ruleset.story.goals if world.ruleset.story else ()
    other.reached = [goal.id for goal in goals if dice.random() < 0.5]
    other.kills = tuple(c.id for c in world.characters if not c.alive and dice.random() < 0.5)
    other.visits = tuple((g.id, at) for g in goals for at in g.visits if dice.random() < 0.5)
    other.vigils = {g.id: dice.randint(1, g.hold) for g in goals if g.hold and dice.random() < 0.5}


def _looks(world, me, other, dice):
    if not other.alive:
        return  # every death is announced
    other.life, other.held = dice.randint(1, 3), dice.randint(0, 2)
    other.wounds = dice.randrange(world.ruleset.combat.wounds_per_life)
    sensed = senses(world, me)
    borne = other.statuses
    other.statuses = {
        k: Borne(s, 1, -1) for k, s in world.ruleset.statuses.items() if dice.random() < 0.3
    }
    other.refit()
    if senses(world, me) != sensed:
        other.statuses = borne
        other.refit()
    for item in map(other.bag.item, other.bag.counts()):
        if item.slot and dice.random() < 0.7:
            worn = other.equipment.get(item.slot)
            if STUCK & (item.traits | (worn.traits if worn else 0)):
                continue
            (other.unequip if worn is item else other.equip)(item.id)
            if senses(world, me) != sensed:
                other.equip(worn.id) if worn else other.unequip(item.id)


def _whereabouts(world, me, other, unseen, dice):
    """Any place and noise that seem the same, and often right beside the seat, in hiding."""
    sensed, before = senses(world, me), (other.room, other.hidden, other.noise)
    near = [*world.grid.adjacent(me.room), *sorted(in_sight(world, me))]
    other.came_from = dice.choice(world.grid.adjacent(other.room))
    for _ in range(8):
        other.noise = dice.choice([0, 0, 1, 2, 3, 4])
        if unseen:
            other.room = dice.choice([me.room, dice.choice(near), dice.randrange(world.grid.size)])
            other.hidden = (other.room == me.room and me.alive) or dice.random() < 0.5
        if senses(world, me) == sensed:
            return
    other.room, other.hidden, other.noise = before


def _map(world, shown, dice):
    """A room in sight shows its kind, its doors and where it leads."""
    grid, forest = world.grid, world.map
    for room in sorted(set(range(grid.size)) - shown):
        forest.kinds[room] = dice.choice(["", *world.ruleset.rooms])
        if shown.isdisjoint(grid.adjacent(room)) and dice.random() < 0.1:
            forest.close(room)
        forest.doors[room] = tuple(d for d in forest.doors.get(room, ()) if {d.a, d.b} & shown)
    for room in sorted(set(range(grid.size)) - shown):
        for beyond in grid.adjacent(room):
            if beyond not in shown:
                dice.choice([forest.connect, forest.disconnect])(room, beyond)
                if dice.random() < 0.2:
                    lock = dice.choice([(False, "", ""), (True, "iron_key", ""), (True, "", "x")])
                    forest.set_door(Door(room, beyond, dice.random() < 0.5, *lock))


def _effects(world, me, shown, dice):
    """What is yet to happen, who caused what, and any sound, light or bar that seems the same."""
    rooms, count = range(world.grid.size), len(world.characters)
    world.fuses, world.exhausted = world.fuses[::2], world.exhausted[::2]
    for bearer in world.characters:
        for key, borne in bearer.statuses.items():
            left = borne.left if bearer is me else dice.randint(0, 3)
            bearer.statuses[key] = Borne(borne.status, left, dice.randrange(count))
    world.dins = [din._replace(until=din.until + 1) for din in world.dins]
    seeming = senses(world, me), in_sight(world, me)
    for auras in (world.sounds, world.lights):
        auras[:] = [Aura(aura.room, aura.size, aura.until + 1) for aura in auras]
    for _ in range(4):
        before = world.sounds
        world.sounds = [*before[1:], Aura(dice.choice(rooms), dice.randint(1, 4), world.round + 1)]
        if (senses(world, me), in_sight(world, me)) != seeming:
            world.sounds = before
    for room in sorted(set(rooms) - shown):
        for beyond in set(world.grid.adjacent(room)) - shown:
            world.map.bar(room, beyond, dice.choice([0, 0, world.round + 1]))


def _finds(world, dice):
    for room in range(world.grid.size):
        world.take_pile(room)
        if dice.random() < 0.5:
            world.add_loot(room, _some_items(world, dice).counts())
        world.drawn[room] = dice.randint(0, 3)
    world.pools = {kind: [dice.randint(0, 3) for _ in pool] for kind, pool in world.pools.items()}


def _traps(world, me, dice):
    """Only a trap that the seat has found at its feet is certain, and not who else knows of it."""
    others = [c.id for c in world.characters if c is not me]
    for room in range(world.grid.size):
        old = world.traps.pop(room, None)
        found = room == me.room and old is not None and me.id in old.known_to
        if found or (world.ruleset.traps and dice.random() < 0.6):
            kind = old.kind if found else dice.choice(list(world.ruleset.traps))
            setter = me.id if found and old.setter == me.id else dice.choice([-1, *others])
            world.traps[room] = Trap(kind, setter)
            world.traps[room].known_to = dice.sample(others, 1) + [me.id] * found


def _some_clue(world, dice):
    kind = dice.choice(["tracks", "blood", "searched", "corpse"])
    return Clue(kind, dice.randint(0, world.round), dice.choice(["", "east", "north"]), -1)


def _traces(world, dice):
    """What the seat has read or witnessed of these is in its memory."""
    rooms, count = range(world.grid.size), len(world.characters)
    world.marks = {
        room: [Mark(*_some_clue(world, dice)[:3], dice.randrange(count))]
        for room in rooms
        if dice.random() < 0.6
    }
    world.deaths = [
        Death(death.who, dice.choice(["strike", "trap"]), death.round, dice.choice(rooms))
        for death in world.deaths
    ]


def _closings(world, dice):
    """The order of the rooms whose doom has not been announced."""
    dice.shuffle(world.standing)
    world.inward = {room: dice.choice(world.grid.adjacent(room)) for room in world.inward}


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
