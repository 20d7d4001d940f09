"""The shipped bots get views that share the match's containers, which must change nothing."""

from itertools import islice

import pytest

from tests.forest.secrets_support import RULESETS, begin, moves, unfold
from turnwright.forest.bots.driver import play_bots, play_one, seat_npcs
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.state.match import match_to_data


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_borrowed_view_holds_what_a_new_one_does(ruleset):
    match = begin(ruleset, True, 5)
    lent = match.view(0)
    for step, (seat, command) in enumerate(islice(moves(match, 5), 150)):
        who = seat if step % 3 else step % len(match.world.characters)
        lent.borrow(match.session, who, match.notices)
        due = match.view(who)
        lent.known = due.known = Knowledge(match.world.grid)  # the same object, and slow to unfold
        assert unfold(lent) == unfold(due)
        match.apply(seat, command)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_bots_play_alike_on_borrowed_views_and_on_snapshots(ruleset):
    lending, copying = (begin(ruleset, True, 6) for _ in range(2))
    names = {c.id: "hunter" for c in lending.world.characters if c.kind is Kind.PLAYER}
    play_bots(lending, seat_npcs(lending, 6, names))
    bots = seat_npcs(copying, 6, names)
    while play_one(copying, bots):
        pass
    assert lending.over
    assert match_to_data(lending) == match_to_data(copying)
