"""Two states that a seat cannot tell apart give it the same view, events, commands and refusals."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forest.secrets_scramble import heard, scramble, sees
from tests.forest.secrets_support import begin, every_command, moment_of, moves, observe
from tests.forest.support import content, seen_by
from turnwright.forest.rules import commands, events
from turnwright.forest.rules.snapshot import snapshot

SEEDS = st.integers(0, 2**32)
every_ruleset = pytest.mark.parametrize("ruleset", sorted(content().rulesets))

ANNOUNCED = (events.RoundBegan, events.DeathAnnounced, events.MatchEnded)
OWN_ONLY = (
    *(events.Spawned, events.TurnBegan, events.Heard, events.Explored, events.Dropped),
    *(events.Equipped, events.Unequipped, events.Used, events.Reloaded),
)


@every_ruleset
@settings(max_examples=25, deadline=None, derandomize=True)
@given(seed=SEEDS, crowded=st.booleans(), steps=st.integers(0, 150), in_a_fight=st.booleans())
def test_what_a_seat_cannot_know_changes_nothing_for_it(ruleset, seed, crowded, steps, in_a_fight):
    moment = moment_of((ruleset, crowded, seed), steps, in_a_fight)
    real, _ = moment.fork()
    for seat in {*real.waiting_for(), seed % len(real.world.characters)}:

        def twin(seat=seat):
            match, visited = moment.fork()
            scramble(match, seat, visited[seat], seed)
            return match

        assert snapshot(twin().session) != snapshot(real.session)
        assert observe(twin, seat) == observe(lambda: moment.fork()[0], seat)


@every_ruleset
@settings(max_examples=4, deadline=None, derandomize=True)
@given(seed=SEEDS, crowded=st.booleans())
def test_what_others_do_unseen_adds_nothing_but_announcements(ruleset, seed, crowded):
    """Scrambling leaves a seat's past alone, so this checks each event as it is told."""
    match = begin(ruleset, crowded, seed)
    world = match.world
    for seat, command in islice(moves(match, seed), 200):
        actor, fight = world.characters[seat], match.session.encounter
        involved = [actor] if fight is None else [fight.owner, fight.other]
        present = {c.id for c in world.characters if c.alive and c.room == actor.room}
        if fight is None:
            present = {who for who in present if sees(match, world.characters[who], actor)}
        rooms = [c.room for c in involved]
        before = [len(known.events) for known in world.knowledge]
        match.apply(seat, command)
        arrivals = {c.room for c, room in zip(involved, rooms, strict=True) if c.room != room}
        if arrivals or match.session.encounter is not None:
            present |= {c.id for c in world.characters if c.alive and c.room in {*arrivals, *rooms}}
        for me in world.characters:
            view = match.view(me.id)
            assert view.hints == sorted(heard(world, me))
            for event in view.known.events[before[me.id] :]:
                if isinstance(event, OWN_ONLY):
                    assert event.who == me.id, event
                elif not isinstance(event, ANNOUNCED):
                    assert me.id in {seat, *present}, event


@every_ruleset
def test_a_first_view_holds_only_the_seats_own_beginning(ruleset):
    match = begin(ruleset, False, 987654321)
    for me in match.world.characters:
        data, told = seen_by(match, me.id)
        assert "987654321" not in repr((data, told))
        assert [tuple(room["at"]) for room in data["rooms"]] == [match.world.grid.position(me.room)]
        assert all(isinstance(event, ANNOUNCED) or event.who == me.id for event in told)


def test_the_proof_tries_every_kind_of_command():
    tried = {type(command) for command in every_command(begin("standard", False, 0))}
    assert tried == set(commands.Command.__subclasses__())


def test_the_proof_has_weighed_every_part_of_the_state():
    """A new part is either a secret, which `scramble` must redraw, or known. Then list it here."""
    state = snapshot(begin("standard", False, 0).session)
    assert set(state) == {
        *("rng", "size", "passages", "closed", "loot"),
        *("characters", "knowledge", "phase", "turn", "encounter"),
    }
    assert set(state["characters"][0]) == {
        *("name", "kind", "life", "wounds", "room", "came_from"),
        *("hidden", "noise", "bag", "equipped", "magazines"),
    }
