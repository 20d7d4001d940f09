"""Moments of real matches, and all that a seat can get out of one."""

from dataclasses import replace
from enum import Enum
from inspect import isroutine

from tests.forest.effects_support import effects_ruleset
from tests.forest.support import changed, content, seen_by
from turnwright.core.errors import Refused
from turnwright.core.rng import Rng
from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.rules import commands
from turnwright.forest.rules.legal import can_ever_take, legal_commands
from turnwright.forest.rules.match import start_match

_CROWDED = {"width": 4, "height": 3, "humans": 6, "spawn_distance": 1, "clearance": 0}
_KIT = ("flashlight", "torch", "snare", "jaw_trap", "iron_key", "bandage", "revolver", "bullet")


RULESETS = [*sorted(content().rulesets), "effects"]


def begin(ruleset_id, crowded, seed):
    ruleset = effects_ruleset() if ruleset_id == "effects" else content().rulesets[ruleset_id]
    return start_match(crowd(ruleset) if crowded else ruleset, seed)


def crowd(ruleset):
    """Also well stocked and hurried, so that short play meets every system."""
    sought = ruleset.story.items if ruleset.story else ()
    bag = {**ruleset.human.bag, **dict.fromkeys(_KIT, 1), **dict.fromkeys(sought, 3)}
    sizes = _CROWDED if ruleset.drawn is None else {}
    clock = [replace(e, round=3 + e.round // 6, warning=2) for e in ruleset.countdown]
    return changed(replace(ruleset, countdown=tuple(clock)), match=sizes, human={"bag": bag})


def moves(match, seed):
    """Yields each (seat, command) for the caller to apply: half the bots', half random."""
    rng, bots = Rng(seed), seat_npcs(match, seed)
    while not match.over:
        seat = rng.choice(match.waiting_for())
        view = match.view(seat)
        yield seat, bots[seat].propose(view) if rng.below(2) else rng.choice(legal_commands(view))


def moment_of(setup, steps, in_a_fight):
    """The match after so many commands, or in the first encounter from then on."""
    match = begin(*setup)
    for done, move in enumerate(moves(match, setup[-1])):
        fighting = match.session.encounter is not None
        if done >= steps + 150 or (done >= steps and fighting >= in_a_fight):
            break
        match.apply(*move)
    return match


def every_command(match):
    """Each kind of command with each argument, and with some that name nothing."""
    world = match.world
    items = [*world.ruleset.items, "no_such_item"]
    with_item = (commands.Equip, commands.Unequip, commands.Use, commands.SetTrap)
    grid = world.grid
    places = [(x, y) for x in range(-1, grid.width + 1) for y in range(-1, grid.height + 1)]
    aimed = {
        kind: [i.id for i in world.ruleset.items.values() if can_ever_take(kind, i)] + ["dagger"]
        for kind in (commands.Throw, commands.UseOn)
    }
    return [
        *(kind(item, at) for kind, ids in aimed.items() for item in ids for at in places),
        *(c for c in vars(commands).values() if isinstance(c, commands.Command)),
        *(kind(i) for kind in with_item for i in items),
        *map(commands.Attack, range(-1, len(world.characters) + 1)),
        *map(commands.Move, places),
        *map(commands.Unlock, places),
    ]


def observe(match, seat):
    """The view, field by field and as data, the events, the legal list and each answer."""
    view = match.view(seat)
    data, events = seen_by(match, seat)
    seen = {"view": unfold(view), "data": data, "events": events, "legal": legal_commands(view)}
    return seen | answers(match, seat)


def answers(match, seat):
    trial, given = match.fork(), {}
    for command in every_command(match):
        try:
            trial.apply(seat, command)
        except Refused as refusal:
            given[command] = (type(refusal), refusal.text)
        else:
            given[command] = "accepted"
            trial = match.fork()
    return given


def is_atom(thing):
    return thing is None or isinstance(thing, (int, float, str, Enum))


def parts(thing):
    """(name, value) for all that an object holds. Uses `dir`, which compiled classes have too."""
    if hasattr(thing, "keys"):
        return list(thing.items())
    if isinstance(thing, (set, frozenset)):
        return list(enumerate(sorted(thing)))
    if isinstance(thing, (list, tuple)):
        return list(enumerate(thing))
    held = [(name, getattr(thing, name)) for name in dir(thing) if not name.startswith("__")]
    found = []
    for name, value in held:
        if not (callable(value) and isroutine(value)):
            found.append((name, value))
        # A bound method holds its object, and so could lead anywhere.
        elif getattr(value, "__self__", thing) not in (thing, type(thing)):
            found.append((name, value.__self__))
    return found


def unfold(thing):
    """An object as nested plain values, so that even a field which nothing reads is compared."""
    if is_atom(thing) or hasattr(thing, "__dataclass_fields__"):
        return thing
    return [(name, unfold(value)) for name, value in parts(thing)]


def reachable(root, stop=()):
    """Every object that `root` leads to, by id, without looking inside the `stop` types."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if not is_atom(thing) and id(thing) not in found:
            found[id(thing)] = thing
            if not isinstance(thing, stop):
                waiting.extend(value for _, value in parts(thing))
    return found
