"""The statistics, the worker pool and the replay links that every report uses."""

from copy import deepcopy

import pytest

from tests.records.support import bot_battle_replay
from turnwright.lab import stats
from turnwright.lab.effort import Cancelled, Effort, content_from
from turnwright.lab.report.links import BadLink, OtherContent, link_code, linked_replay
from turnwright.lab.report.parts import BattleRef, MatchRef
from turnwright.records.replay.autochess import battle_replay
from turnwright.records.replay.forest import bot_match_replay


def test_intervals_match_newcombes_worked_examples():
    assert stats.wilson(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert stats.wilson(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_paired_test_counts_only_the_seeds_that_differ():
    assert stats.paired_test([1] * 15 + [-1] * 5 + [0] * 500).p == pytest.approx(0.0253, abs=1e-4)
    assert stats.paired_test([0] * 50).p == 1
    assert stats.paired_test([1, 1]).p > 0.05


def test_the_correction_keeps_all_below_the_last_that_passes():
    assert stats.benjamini_hochberg([0.9, 0.03, 0.02, 0.035]) == [False, True, True, True]
    assert stats.benjamini_hochberg([0.04, 0.5, 0.6]) == [False] * 3
    assert stats.benjamini_hochberg([]) == []


def test_progress_is_told_until_a_cancel(content):
    told = []
    effort = Effort(on_progress=lambda *step: told.append(step), cancelled=lambda: len(told) == 3)
    with pytest.raises(Cancelled):
        effort.map(lambda _, chunk: chunk, content, range(9))
    assert told == [(0, 9), (1, 9), (2, 9)]


@pytest.fixture(scope="module")
def fight(content):
    return bot_battle_replay(content.data["autochess"], content.autochess, 3).battle


@pytest.fixture(scope="module")
def other(content, fight):
    """The pieces in another order, and one of the fight's tougher."""
    data = deepcopy(content.data)
    pieces = data["autochess"]["pieces"]
    pieces[fight.left.members[0].piece]["max_hp"] += 40
    data["autochess"]["pieces"] = dict(reversed(pieces.items()))
    return content_from(data)


@pytest.mark.parametrize("pack", ["before", "after"])
def test_a_link_plays_by_its_own_pack(content, other, fight, pack):
    seed, used = 2**63 + 1, other if pack == "before" else content
    code = link_code(BattleRef(fight.left, fight.right, seed, pack), content, other)
    wanted = battle_replay(used.data["autochess"], used.autochess, fight.left, fight.right, seed)
    assert linked_replay(code, content) == wanted


def test_a_link_seats_its_bots(content):
    code = link_code(MatchRef("standard", 5, {0: "hunter"}), content)
    wanted = bot_match_replay(content.data["forest"], content.forest.standard, 5, {0: "hunter"})
    assert linked_replay(code, content).commands == wanted.commands


def test_a_link_plays_what_its_report_did_whatever_was_saved_since(content, other, fight):
    for then, now in ((content, other), (other, content)):
        code = link_code(BattleRef(fight.left, fight.right, 1), then)
        wanted = battle_replay(then.data["autochess"], then.autochess, fight.left, fight.right, 1)
        assert linked_replay(code, now) == wanted


def test_a_link_too_long_to_hold_its_pack_needs_it(content, other, fight, monkeypatch):
    monkeypatch.setattr("turnwright.lab.report.links._LONGEST_PORTABLE_CODE", 0)
    code = link_code(BattleRef(fight.left, fight.right, 1), other)
    assert linked_replay(code, content, other) == linked_replay(code, other)
    with pytest.raises(OtherContent):
        linked_replay(code, content)


def test_a_wrong_link_is_refused(content, fight):
    code = link_code(BattleRef(fight.left, fight.right, 1), content)
    for damaged in ("", "回放", code[:60], link_code(MatchRef("nowhere", 1), content)):
        with pytest.raises(BadLink):
            linked_replay(damaged, content)
