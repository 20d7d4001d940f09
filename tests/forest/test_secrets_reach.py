"""A bot holds a view and nothing more."""

from itertools import islice

import pytest

from tests.forest.secrets_support import (
    RULESETS,
    answers,
    begin,
    moment_of,
    moves,
    reachable,
    unfold,
)
from turnwright.core.events import Event
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.driver import play_one
from turnwright.forest.rules.effects.words import Effect
from turnwright.forest.rules.events import ClueFound
from turnwright.forest.rules.features import Goal
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.state.match import match_to_data
from turnwright.forest.rules.view import View

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def can_change(thing):
    fixed = getattr(getattr(thing, "__dataclass_params__", None), "frozen", False)
    return not (fixed or isinstance(thing, (tuple, frozenset)))


@every_ruleset
@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_view_shares_nothing_changeable_with_the_match_but_its_own_memory(ruleset, in_a_fight):
    match = moment_of((ruleset, True, 1), 60, in_a_fight)
    # Content and past events are no secret, and are shared on trust to keep views cheap.
    state = reachable(match, stop=(Ruleset, Goal, Event, Knowledge))
    for seat, memory in enumerate(match.world.knowledge):
        held = reachable(match.view(seat), stop=(Ruleset, Effect, Event))
        shared = [thing for key, thing in held.items() if key in state and can_change(thing)]
        assert shared == [memory]
        for other in match.world.knowledge:
            if other is not memory:
                theirs = reachable(other, stop=(Event,))
                assert not [t for key, t in held.items() if key in theirs and can_change(t)]


def test_content_and_events_lead_to_no_state():
    match = moment_of(("standard", True, 1), 150, False)
    state = reachable(match, stop=(Ruleset, Goal, Effect, Event))
    del state[id(match.events)]
    for key, thing in reachable((match.world.ruleset, *match.events)).items():
        assert not (key in state and can_change(thing)), thing


@every_ruleset
@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_fork_is_alike_and_shares_nothing_that_can_change(ruleset, in_a_fight):
    match = moment_of((ruleset, True, 3), 120, in_a_fight)
    twin = match.fork()
    assert unfold(twin) == unfold(match)
    original, copy = (reachable(m, stop=(Ruleset, Event)) for m in (match, twin))
    content_ids = reachable(match.world.ruleset)
    shared = [thing for key, thing in copy.items() if key in original and key not in content_ids]
    assert not [thing for thing in shared if can_change(thing)]
    before = match_to_data(match)
    for move in islice(moves(twin, 0), 100):
        twin.apply(*move)
    assert match_to_data(match) == before


def forge(view, size):
    """Writes in all that a view hands over: it claims to light, reach and know every room."""
    known, rooms = view.known, range(size)
    for memory in (known.events, known.searched, known.unvisited, known.visited, known.clues):
        memory.clear()
    known.lit, known.exits = list(rooms), dict.fromkeys(rooms, tuple(rooms))
    known.traps = dict.fromkeys(rooms, "pit")
    known.grid.width, known.turns = 1, 0
    view.bulletin.places.clear()
    view.bulletin.doomed.update(dict.fromkeys(rooms, 0))


@every_ruleset
def test_a_bot_that_forges_its_memory_changes_no_ones_game_and_sees_no_more(ruleset):
    forged, clean = (begin(ruleset, True, 2) for _ in range(2))
    for step, (seat, command) in enumerate(islice(moves(clean, 2), 200)):
        forge(forged.view(seat), clean.world.grid.size)
        got, due = forged.view(seat), clean.view(seat)
        assert unfold((got.sightings, got.glows)) == unfold((due.sightings, due.glows))
        if step % 50 == 0:
            assert answers(forged, seat) == answers(clean, seat)
        forged.apply(seat, command)
        clean.apply(seat, command)
    # A clue that was forgotten is found afresh.
    told = [[e for e in m.events if not isinstance(e, ClueFound)] for m in (forged, clean)]
    assert told[0] == told[1]


def test_the_driver_hands_a_bot_its_own_view():
    class Witness(Bot):
        def propose(self, view):
            handed.append((type(view), view.me.id))
            return legal_commands(view)[0]

    handed, match = [], begin("standard", False, 0)
    assert play_one(match, {0: Witness()})
    assert handed == [(View, 0)]
