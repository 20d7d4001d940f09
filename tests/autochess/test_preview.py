import pytest

from tests.autochess.support import battle, unit
from turnwright.autochess.battle.events import Part, Sum


def test_it_gives_the_entry_the_skips_the_candidates_and_each_sum():
    left = [
        unit((2, 1), "approach", "bonesetting", "claw", "show_off", "sharp_claws", speed=9),
        *[unit(at, "claw") for at in [(1, 1), (1, 0), (0, 1)]],
    ]
    preview = battle(left, [unit((3, 1)), unit((2, 0), "t_armor"), unit((5, 1))]).preview(0)
    skips = [(skip.entry.recipe, skip.reason) for skip in preview.skipped]
    assert skips == [("approach", "beside_enemy"), ("bonesetting", "no_target")]
    assert preview.entry.recipe == "claw"
    assert sorted(preview.candidates) == [4, 5]
    parts = (Part(False, 1, "sharp_claws", ""), Part(True, 2, "show_off", ""))
    assert {number.recipient: number.sum for number in preview.numbers} == {
        4: Sum(3, parts, 8),
        5: Sum(3, (*parts, Part(False, -2, "t_armor", "")), 4),
    }


def test_a_spent_entry_is_passed_over_and_the_dead_cannot_act():
    fight = battle([unit((2, 1), "venom", "claw")], [unit((3, 1), hp=1), unit((5, 1))])
    fight.run(rounds=1)
    assert [skip.reason for skip in fight.preview(0).skipped] == ["spent", "no_target"]
    assert fight.preview(0).entry is None
    assert not fight.preview(1).can_act


def test_it_answers_even_when_nobody_has_an_action():
    fight = battle([unit((2, 1), "claw", actions=0)], [unit((3, 1), actions=0)])
    assert fight.preview(0).entry.recipe == "claw"


def told(effect):
    outcomes = [(each.recipient, each.sum.total) for each in effect.outcomes]
    return effect.piece, effect.recipe, effect.before_active, effect.aimed_at, outcomes


@pytest.mark.parametrize(("attack", "picks"), [("claw", 1), ("t_sweep", 2)])
def test_it_tells_one_target_from_all(attack, picks):
    preview = battle([unit((2, 1), attack)], [unit((3, 1)), unit((2, 0))]).preview(0)
    assert (len(preview.candidates), preview.picks) == (2, picks)


def test_it_gives_what_passives_do_first_and_what_answers_each_target():
    left = [unit((2, 1), "claw", "spikes", "sharp_claws")]
    right = [unit((3, 1), "t_armor"), unit((2, 0), "t_last_scratch", hp=3)]
    spikes, *answers = battle(left, right).preview(0).side_effects
    assert (spikes.recipe, spikes.before_active, spikes.by_lot) == ("spikes", True, True)
    assert [told(each) for each in answers] == [(2, "t_last_scratch", False, 2, [(0, 3)])]


def test_a_reaction_with_no_number_is_named():
    preview = battle([unit((2, 1), "claw")], [unit((3, 1), "t_hatch", hp=1)]).preview(0)
    assert [told(each) for each in preview.side_effects] == [(1, "t_hatch", False, 1, [])]


def test_a_passive_that_ends_the_battle_is_told():
    preview = battle([unit((2, 1), "claw", "spikes")], [unit((3, 1), hp=1)]).preview(0)
    assert not preview.can_act
    assert [told(each) for each in preview.side_effects] == [(0, "spikes", True, None, [(1, 1)])]
