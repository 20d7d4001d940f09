"""Faults that auto battlers are known for, each ruled out over many positions."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.autochess.support import CELLS, battle, damage_by, fought, seeds, told, unit
from turnwright.autochess.battle import events, limits

quick = settings(max_examples=20, deadline=None, derandomize=True)
few = st.integers(1, 4)


def target(*recipes, hp=1000):
    return unit((3, 1), *recipes, hp=hp, actions=0)


@quick
@given(few, few, seeds)
def test_an_aura_stays_at_its_value_through_triggers_and_summons(actions, rounds, seed):
    left = [unit((2, 1), "claw"), unit((0, 0), "sharp_claws", "t_call", actions=actions)]
    assert damage_by(fought(left, [target()], seed, rounds), 0) == [4] * rounds


@quick
@given(seeds)
def test_an_aura_ends_with_its_source_but_after_the_death_reactions(seed):
    left = [
        unit((0, 0), "sharp_claws", hp=5),
        unit((0, 2), "t_last_scratch", hp=5),
        unit((2, 1), "claw"),
    ]
    fight = fought(left, [unit((3, 1), "t_sweep", speed=9)], seed, rounds=1)
    assert (damage_by(fight, 1), damage_by(fight, 2)) == ([4], [3])


@quick
@given(st.permutations(CELLS), few, few, seeds)
def test_pieces_felled_together_die_together(cells, lefts, rights, seed):
    left = [unit(at, "t_blast", hp=5) for at in cells[:lefts]]
    right = [unit(at, hp=5) for at in cells[-rights:]]
    fight = fought(left, right, seed)
    [death] = told(fight, events.Died)
    assert sorted(death.pieces) == list(range(lefts + rights))
    assert fight.winner == "draw"


@quick
@given(seeds)
def test_deaths_by_poison_come_together(seed):
    fight = fought([unit((2, 1), "venom", hp=1)], [unit((3, 1), "venom", hp=1)], seed)
    assert (fight.winner, fight.round) == ("draw", 1)


def test_mirrored_teams_have_even_odds():
    def team(x):
        return [
            unit((x(0), 0), "claw", "approach", hp=7),
            unit((x(2), 2), "claw", "hook", "approach", hp=7),
            unit((x(1), 1), "frost", "fireball", "approach", hp=7),
        ]

    wins = Counter()
    for seed in range(1500):
        wins[battle(team(lambda x: x), team(lambda x: 5 - x), seed, events=False).run()] += 1
    # Three standard deviations of the difference.
    assert abs(wins["left"] - wins["right"]) < 3 * 1500**0.5


@quick
@given(few, seeds)
def test_a_piece_dies_once_and_the_next_on_its_cell_can_be_hit(spikes, seed):
    left = [unit((2, 1), *["spikes"] * spikes, "claw", actions=4)]
    fight = fought(left, [target("t_hatch", hp=1)], seed)
    assert [death.pieces for death in told(fight, events.Died)] == [(1,), (2,)]
    assert told(fight, events.Summoned)[0].piece.at == (3, 1)


@quick
@given(few, seeds)
def test_an_ally_dying_is_heard_once_and_by_allies_alone(victims, seed):
    doomed = [unit(at, "t_last_scratch", "t_mourn", hp=5) for at in CELLS[:victims]]
    fight = fought(
        [*doomed, unit((2, 2), "t_mourn")], [unit((5, 2), "t_sweep", "t_mourn")], seed, 1
    )
    assert [gift.target for gift in told(fight, events.Shielded)] == [victims] * victims
    assert all(damage_by(fight, victim) == [3] for victim in range(victims))


@quick
@given(seeds)
def test_steps_go_on_when_actor_and_target_fall_but_the_felled_are_not_healed(seed):
    fight = fought([unit((2, 1), "t_kamikaze", hp=9)], [target(hp=9)], seed)
    assert [(piece.hp, piece.at) for piece in fight.pieces()] == [(0, (4, 1)), (0, (2, 1))]
    assert fight.winner == "draw"


@quick
@given(st.permutations(CELLS), st.integers(1, 17))
def test_a_summon_onto_a_full_board_is_unusable_and_the_preview_says_why(cells, lefts):
    left = [unit(at, "t_call") for at in cells[:lefts]]
    fight = battle(left, [unit(at) for at in cells[lefts:]])
    assert [skip.reason for skip in fight.preview(0).skipped] == ["no_room"]
    fight.run(1)
    assert len(told(fight, events.Idled)) == 18


@quick
@given(few, seeds)
def test_reflections_are_capped_and_logged_and_the_battle_goes_on(mirrors, seed):
    left = [unit((2, 1), "claw", *["t_reflect"] * mirrors, hp=1000)]
    fight = fought(left, [target("t_reflect")], seed, rounds=2)
    assert told(fight, events.CapReached) == [events.CapReached("reactions", 100)] * 2
    assert len(told(fight, events.Damaged)) == 2 * (1 + limits.MAX_REACTIONS)


@quick
@given(few)
def test_extra_actions_are_capped_and_logged(actions):
    fight = fought([unit((0, 0), "t_again", actions=actions)], [target()], rounds=1)
    assert fight.actions == actions + limits.MAX_EXTRA_ACTIONS
    assert {cap.cap for cap in told(fight, events.CapReached)} == {"extra_actions"}


def test_endless_rebirth_and_endless_lists_are_capped():
    reborn = fought([unit((2, 1), "t_reborn", hp=1)], [unit((3, 1), "claw", "t_cull")])
    assert (reborn.winner, len(reborn.pieces())) == ("right", limits.MAX_PIECES)
    hoarder = fought([unit((0, 0), "t_hoard")], [target()], rounds=8)
    assert len(hoarder.pieces()[0].passives) == limits.MAX_ENTRIES


@quick
@given(st.integers(0, 3), seeds)
def test_idle_pieces_stall_nobody_and_a_stalemate_is_drawn(actions, seed):
    idler = unit((0, 0), "claw", speed=9, actions=actions)
    assert fought([idler, unit((2, 1), "claw")], [target(hp=9)], seed).winner == "left"
    stalemate = fought([idler], [target()], seed)
    assert (stalemate.winner, stalemate.round) == ("draw", 30)


@quick
@given(st.integers(1, 30))
def test_stacked_multipliers_stop_at_the_cap(sources):
    fight = fought([unit((2, 1), "claw", *["t_huge"] * sources)], [target()])
    assert damage_by(fight, 0) == [limits.MAX_VALUE]


@quick
@given(few, few)
def test_one_source_never_multiplies_twice(sources, actions):
    left = [unit((2, 1), "claw", *["t_double_twice"] * sources, actions=actions)]
    assert damage_by(fought(left, [target()], rounds=1), 0) == [3 * 2**sources] * actions


def test_timed_additions_each_keep_their_own_time():
    fight = fought([unit((2, 1), "claw", "t_rage")], [target()], rounds=4)
    assert damage_by(fight, 0) == [4, 5, 5, 5]


def test_the_window_changes_one_hit_on_one_target():
    right = [unit(at, *recipes) for at, recipes in [((3, 1), ["t_armor"]), ((4, 1), [])]]
    fight = fought([unit((0, 0), "t_sweep")], right, rounds=2)
    assert fight.hit_points() == [100, 94, 90]


@quick
@given(seeds)
def test_a_leap_along_a_row_lands_straight_behind(seed):
    fight = fought([unit((0, 1), "t_pounce")], [target()], seed, rounds=1)
    assert fight.pieces()[0].at == (4, 1)
