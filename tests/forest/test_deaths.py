"""A match stays consistent whoever dies, whenever and however."""

from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forest.support import changed, content, random_play
from turnwright.forest.rules import events
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.match import LAST_ALIVE, NO_SURVIVORS, start_match
from turnwright.forest.rules.view_data import view_to_data


def deadly_match(seed, humans):
    """A small map that is full of pits and soon closes, and on which any wound kills."""
    sizes = {"width": 4, "height": 3, "humans": humans, "spawn_distance": 1, "round_limit": 15}
    sizes |= {"clearance": 0, "traps": {"pit": 3}}
    rules = changed(content().standard, match=sizes, combat={"wounds_per_life": 1})
    closing = next(event for event in rules.countdown if event.closes)
    closing = replace(closing, round=4, warning=1, closes=2, keeps=0)
    traps = rules.traps | {"pit": replace(rules.traps["pit"], wounds=1)}
    return start_match(replace(rules, countdown=(closing,), traps=traps), seed)


def check_consistent(match):
    everyone, encounter = match.world.characters, match.session.encounter
    alive = [c.id for c in everyone if c.alive]
    humans = [who for who in alive if everyone[who].kind is not Kind.WANDERER]
    assert list(match.notices.alive) == alive
    assert match.waiting_for() or match.over
    assert set(match.waiting_for()) == {c.id for c in everyone if legal_commands(match.view(c.id))}
    assert set(match.waiting_for()) <= set(alive)
    assert len(humans) > 1 or match.over
    assert match.notices.winner in (None, *humans)
    if match.notices.outcome == LAST_ALIVE:
        assert [match.notices.winner] == humans
    assert (match.notices.outcome == NO_SURVIVORS) == (not humans)
    assert all(match.world.map.rooms[everyone[who].room].enterable for who in alive)
    if encounter is not None:
        assert {encounter.owner.id, encounter.other.id} <= set(alive)
        assert encounter.owner.room == encounter.other.room
    for dead in (c for c in everyone if not c.alive):
        assert dead.life == 0
        assert not any([dead.bag.counts(), dead.equipment, dead.magazines, dead.hidden, dead.held])
        view_to_data(match.view(dead.id))


def check_told_once(match):
    dead = Counter(c.id for c in match.world.characters if not c.alive)
    assert Counter(e.who for e in match.events if isinstance(e, events.Died)) == dead
    assert [e for e in match.events if isinstance(e, events.MatchEnded)] == match.events[-1:]
    assert Counter(e.who for e in match.events if isinstance(e, events.DeathAnnounced)) == dead
    gone = set()
    for event in match.events:
        if isinstance(event, events.Died):
            gone.add(event.who)
        elif isinstance(event, events.TurnBegan | events.Moved | events.Explored):
            assert event.who not in gone


def play_checked(seed, humans):
    match = deadly_match(seed, humans)
    for _ in random_play(match, seed):
        check_consistent(match)
    check_consistent(match)
    check_told_once(match)
    return match


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 2**64 - 1), st.integers(2, 8))
def test_a_match_is_consistent_after_every_command(seed, humans):
    play_checked(seed, humans)


def test_eight_humans_die_of_every_cause_and_in_every_seat():
    deaths = [e for s in range(12) for e in play_checked(s, 8).events if isinstance(e, events.Died)]
    assert {death.cause for death in deaths} == {"strike", "wounds", "trap", "closing"}
    assert {death.who for death in deaths} >= set(range(8))
