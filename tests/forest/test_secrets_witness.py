"""Scrambling leaves a seat's past alone, so this checks each event and memory as it is gained."""

from itertools import islice

import pytest

from tests.forest import secrets_senses as senses
from tests.forest.secrets_support import begin, moves
from tests.forest.support import content
from turnwright.core.events import Event
from turnwright.forest.rules import events
from turnwright.forest.rules.state.knowledge import fork_knowledge

RULESETS = sorted(content().rulesets)


class Witness:
    """One character as it stood before a command."""

    def __init__(self, match, me, actor):
        self.match, self.world, self.me = match, match.world, me
        self.known = match.world.knowledge[me.id]
        self.before = fork_knowledge(self.known)
        self.room = me.room if me.alive else None
        self.shown = senses.in_sight(self.world, me)
        self.saw_actor = me is actor or senses.sees(match, me, actor)
        self.had_turn = match.session.turn.owner is me

    def check(self, scene):
        """`scene` is the room in which the command was given."""
        world, me = self.world, self.me
        told = self.known.events[len(self.before.events) :]
        stood = set() if self.room is None else {self.room, me.room}
        for event in told:
            assert self.may_learn(event, stood, scene), (me.id, event)
        self.check_rooms(told, stood)
        self.check_finds(told)
        view = self.match.view(me.id)
        far = {(seen.id, seen.room) for seen in view.sightings}
        assert (set(view.hints), set(view.glows), far) == senses.senses(world, me)
        if not (self.had_turn or events.TurnBegan(me.id) in told):
            assert self.known.needle == self.before.needle

    def may_learn(self, event, stood, scene):
        room = self.world.grid.room
        if isinstance(event, senses.OWN_ONLY):
            return event.who == self.me.id
        if isinstance(event, events.Hid):
            return self.saw_actor
        if isinstance(event, events.Moved):
            return bool(stood & {room(event.origin), room(event.to)})
        if isinstance(event, senses.WITNESSED):
            return (room(event.at) if hasattr(event, "at") else scene) in stood
        return isinstance(event, senses.ANNOUNCED)

    def check_rooms(self, told, stood):
        """The memory of a room changes only in sight of it, or by an announcement."""
        world, grid = self.world, self.world.grid
        shown = self.shown | stood | senses.in_sight(world, self.me)
        closed = {grid.room(e.at) for e in told if isinstance(e, events.RoomClosed)}
        seals = {e.seal for e in told if isinstance(e, events.SealOpened)}
        unsealed = {r for r, ds in self.before.doors.items() if any(d.seal in seals for d in ds)}
        beside = {room for gone in closed for room in grid.adjacent(gone)} & set(self.before.exits)
        if (closed and seals) or (self.room != self.me.room and (closed or not self.me.alive)):
            # Its light shone from a new room or past a seal, before it died or the way closed.
            x, y = grid.position(self.me.room)
            lines = {r for r in range(grid.size) if r % grid.width == x or r // grid.width == y}
            shown |= lines if stood else set()
        shown |= self.revealed(told, "passages")
        assert self.changes("kinds") <= shown
        assert self.changes("doors") <= shown | unsealed
        assert self.changes("exits") <= shown | unsealed | beside
        assert self.changes("traps") <= stood | closed | self.charted(told)
        assert self.changes("clues") <= stood
        drops = set(world.bulletin.drops.values())
        assert self.known.searched ^ self.before.searched <= stood | drops
        searched = {grid.room(e.at) for e in told if isinstance(e, events.Explored)}
        assert self.known.bare ^ self.before.bare <= searched

    def check_finds(self, told):
        """A trap is learned by spotting it or seeing it set, and a clue only while it is fresh."""
        shows_trap = (events.TrapSpotted, events.TrapSet)
        found = {self.world.grid.room(e.at) for e in told if isinstance(e, shows_trap)}
        assert self.changes("traps") & set(self.known.traps) <= found | self.revealed(told, "traps")
        sight = self.world.ruleset.sight
        for event in told:
            if isinstance(event, events.ClueFound) and self.me.alive:
                assert (
                    event.age <= sight.lasts[event.clue] + sight.per_reading * self.me.stats.reading
                )
                assert event.clue == "corpse" or event.corpse is None

    def revealed(self, told, what):
        """The rooms that an effect of its own has named to it."""
        reveals = [e for e in told if isinstance(e, events.Revealed) and e.what == what]
        return {self.world.grid.room(at) for reveal in reveals for at in reveal.rooms}

    def charted(self, told):
        """A chart also shows that a remembered trap is gone."""
        return self.revealed(told, "traps") | self.revealed(told, "passages")

    def changes(self, part):
        old, new = getattr(self.before, part), getattr(self.known, part)
        if old == new:
            return set()
        return {room for room in {*old, *new} if old.get(room) != new.get(room)}


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(("crowded", "seed"), [(False, 0), (True, 1), (True, 2), (True, 3)])
def test_a_seat_learns_only_what_it_witnesses_and_what_is_announced(ruleset, crowded, seed):
    match = begin(ruleset, crowded, seed)
    for seat, command in islice(moves(match, seed), 400 if crowded else 120):
        actor = match.world.characters[seat]
        scene = actor.room
        witnesses = [Witness(match, me, actor) for me in match.world.characters]
        match.apply(seat, command)
        for witness in witnesses:
            witness.check(scene)


@pytest.mark.parametrize("seed", range(3))
def test_an_effect_is_told_only_to_whom_it_touches_and_to_those_who_see_them(seed):
    match = begin("effects", True, seed)
    world = match.world
    for seat, command in islice(moves(match, seed), 300):
        before = [(c.room, len(world.knowledge[c.id].events)) for c in world.characters]
        match.apply(seat, command)
        for me, (room, count) in zip(world.characters, before, strict=True):
            told, stood = world.knowledge[me.id].events[count:], {room, me.room}
            for event in told:
                if isinstance(event, events.Moved | events.Appeared) and event.who == me.id:
                    stood.add(world.grid.room(getattr(event, "to", None) or event.at))
                assert not isinstance(event, senses.NEVER_TOLD)
                assert not isinstance(event, senses.OWN_ONLY) or event.who == me.id
                if isinstance(event, senses.WITNESSED) and hasattr(event, "at"):
                    assert world.grid.room(event.at) in stood, (me.id, event)
            view = match.view(me.id)
            far = {(seen.id, seen.room) for seen in view.sightings}
            assert (set(view.hints), set(view.glows), far) == senses.senses(world, me)


def test_every_kind_of_event_has_one_rule_of_who_learns_it():
    ruled = [*senses.ANNOUNCED, *senses.OWN_ONLY, *senses.WITNESSED, *senses.NEVER_TOLD]
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}
    assert set(ruled) == kinds
    assert len(ruled) == len(kinds)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nobody_starts_on_an_enemy_a_goal_or_a_trap(ruleset):
    for seed in range(100):
        world = begin(ruleset, False, seed).world
        rules = world.ruleset.match
        spawns = [c.room for c in world.characters[: rules.humans]]
        lairs = {c.room for c in world.characters[rules.humans :]}
        goals = set(world.bulletin.places.values()) if world.ruleset.story else set()
        assert {*lairs, *goals, *world.traps, *world.story_rooms}.isdisjoint(spawns), seed
        least = rules.spawn_distance if world.ruleset.drawn is None else 2
        for index, room in enumerate(spawns):
            assert all(world.grid.distance(room, other) >= least for other in spawns[:index]), seed
