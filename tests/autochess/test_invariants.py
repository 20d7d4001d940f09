from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.autochess.invariants import play_checked
from tests.autochess.support import battle, catalog, fought, seeds, unit, wild_teams
from turnwright.autochess.battle.events import AmountEvent, Idled, Used
from turnwright.autochess.battle.side_effects import outcome_of
from turnwright.autochess.errors import BattleOver, UnknownPiece
from turnwright.core.errors import InvalidSetup
from turnwright.packs.autochess.models import VERBS

quick = settings(max_examples=40, deadline=None, derandomize=True)


def advance(fight, beats):
    for _ in range(beats):
        if fight.winner is None:
            fight.step()


def test_the_wild_teams_can_use_every_verb():
    assert {s.verb.name for r in catalog().recipes.values() for s in r.steps} >= set(VERBS)


@quick
@given(wild_teams(), seeds)
def test_any_battle_ends_soundly_and_its_events_tell_all_of_it(teams, seed):
    play_checked(battle(*teams, seed))


@quick
@given(wild_teams(), seeds)
def test_a_battle_is_the_same_without_events(teams, seed):
    quiet = battle(*teams, seed, events=False)
    quiet.run()
    assert quiet.events == []
    assert quiet.pieces() == fought(*teams, seed).pieces()


@quick
@given(wild_teams(), seeds, st.integers(0, 25))
def test_a_fork_goes_on_the_same_way_and_shares_nothing(teams, seed, beats):
    fight = battle(*teams, seed)
    advance(fight, beats)
    before = (fight.pieces(), fight.queue, fight.events)
    twin = fight.fork()
    twin.run()
    assert (fight.pieces(), fight.queue, fight.events) == before
    fight.run()
    assert fight.events == twin.events


@quick
@given(wild_teams(), seeds, st.integers(0, 25))
def test_previews_change_nothing(teams, seed, beats):
    fight = battle(*teams, seed)
    advance(fight, beats)
    for piece in fight.pieces():
        fight.preview(piece.id)
    fight.run()
    assert fight.events == fought(*teams, seed).events


@quick
@given(wild_teams(), seeds)
def test_the_preview_is_what_then_happens(teams, seed):
    fight = battle(*teams, seed)
    while fight.winner is None and fight.round < 4:
        preview = fight.preview(fight.queue[0]) if fight.queue else None
        events = fight.step()
        if preview is not None:
            check_preview(preview, events)


def check_preview(preview, events):
    deeds = [e for e in events if isinstance(e, Idled) or (isinstance(e, Used) and e.active)]
    if not preview.can_act:
        assert deeds == []
    elif preview.entry is None:
        assert deeds == [Idled(preview.piece)]
    else:
        [used] = deeds
        assert used.entry == preview.entry.uid
        assert set(used.targets) <= set(preview.candidates)
        assert len(used.targets) == preview.picks
        early = [e for e in events[: events.index(used)] if isinstance(e, AmountEvent)]
        foreseen = [o for e in preview.side_effects if e.before_active for o in e.outcomes]
        assert Counter(map(outcome_of, early)) == Counter(foreseen)
        planned = [n for n in preview.numbers if n.aimed_at in (None, *used.targets)]
        if len(used.targets) == 1 or all(n.aimed_at is None for n in planned):
            amounts = [e for e in events if isinstance(e, AmountEvent) and e.entry == used.entry]
            assert [(e.target, e.sum) for e in amounts] == [(n.recipient, n.sum) for n in planned]


def test_a_refused_call_changes_nothing():
    fight = fought([unit((2, 1), "claw")], [unit((3, 1), hp=3)])
    events = fight.events
    with pytest.raises(BattleOver):
        fight.step()
    with pytest.raises(UnknownPiece):
        fight.preview(-1)
    assert fight.events == events


@pytest.mark.parametrize(("at", "words"), [((0, 0), "two pieces"), ((6, 0), "off the board")])
def test_a_bad_placement_is_refused(at, words):
    with pytest.raises(InvalidSetup, match=words):
        battle([unit((0, 0))], [unit(at)])
