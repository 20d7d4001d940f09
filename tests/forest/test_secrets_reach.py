"""A bot holds a view and nothing more."""

from itertools import islice

import pytest

from tests.forest.secrets_support import begin, moment_of, moves, reachable
from tests.forest.support import content
from turnwright.core.events import Event
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.driver import play_one
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.view import View


def can_change(thing):
    fixed = getattr(getattr(thing, "__dataclass_params__", None), "frozen", False)
    return not (fixed or isinstance(thing, (tuple, frozenset)))


@pytest.mark.parametrize("ruleset", sorted(content().rulesets))
@pytest.mark.parametrize("in_a_fight", [False, True])
def test_a_view_shares_nothing_changeable_with_the_match_but_its_own_memory(ruleset, in_a_fight):
    match, _ = moment_of((ruleset, True, 1), 60, in_a_fight).fork()
    # Content and past events are no secret, and are shared on trust to keep views cheap.
    state = reachable(match, stop=(Ruleset, Event, Knowledge))
    for seat, memory in enumerate(match.world.knowledge):
        held = reachable(match.view(seat), stop=(Ruleset, Event))
        shared = [thing for key, thing in held.items() if key in state and can_change(thing)]
        assert shared == [memory]
        for other in match.world.knowledge:
            if other is not memory:
                theirs = reachable(other, stop=(Event,))
                assert not [t for key, t in held.items() if key in theirs and can_change(t)]


def test_content_and_events_lead_to_no_state():
    match, _ = moment_of(("standard", True, 1), 150, False).fork()
    state = reachable(match, stop=(Ruleset, Event))
    del state[id(match.events)]
    for key, thing in reachable((match.world.ruleset, *match.events)).items():
        assert not (key in state and can_change(thing)), thing


def test_a_bot_that_wrecks_its_memory_changes_no_ones_game():
    wrecked, clean = (begin("standard", True, 2) for _ in range(2))
    for seat, command in islice(moves(clean, 2), 200):
        known = wrecked.view(seat).known
        for memory in (known.events, known.searched, known.unvisited):
            memory.clear()
        known.grid.width, known.turns = 1, 0
        wrecked.apply(seat, command)
        clean.apply(seat, command)
    assert wrecked.events == clean.events


def test_the_driver_hands_a_bot_its_own_view():
    class Witness(Bot):
        def propose(self, view):
            handed.append((type(view), view.me.id))
            return legal_commands(view)[0]

    handed, match = [], begin("standard", False, 0)
    assert play_one(match, {0: Witness()})
    assert handed == [(View, 0)]
