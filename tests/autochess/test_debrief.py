"""What is said of each entry after a battle, on a pack whose every number is here."""

from pathlib import Path

import pytest

from tests.autochess import support
from turnwright.autochess.battle import events as ev
from turnwright.autochess.debrief.review import review_battle
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.shapes.debrief import debrief_of
from turnwright.core.rng import Rng
from turnwright.packs.content import load_autochess


@pytest.fixture(scope="module")
def catalog():
    return load_autochess(Path(__file__).parent / "debriefed")


def team(catalog, piece, recipes, relics=(), x=2):
    lists = [
        tuple(key for key in recipes.split() if catalog.recipes[key].in_active_list == active)
        for active in (True, False)
    ]
    return Lineup((Member(piece, 1, (x, 1), *lists),), relics)


def told(catalog, ours, theirs="", piece="d_quick", **options):
    """Our piece has 20 hp and goes first, against one of 12 hp that stands beside it."""
    left, right = team(catalog, piece, ours, **options), team(catalog, "d_post", theirs)
    debrief = debrief_of(catalog, review_battle(catalog, left, right, 0))
    return {entry.recipe: entry for entry in debrief.pieces[0].entries}, debrief


def deeds(entry):
    return [deed.en for deed in entry.deeds]


def test_the_biggest_combination_has_its_sum(catalog):
    work, debrief = told(catalog, "d_jab d_whet d_double", "d_jab")
    assert (work["d_jab"].uses, work["d_jab"].damage) == (2, 12)
    assert (deeds(work["d_whet"]), deeds(work["d_double"])) == (["damage +1"], ["damage ×2"])
    assert [best.sum.en for best in debrief.combinations] == ["(3 + 1 Whet) × 2 Double = 8"]
    assert [piece.fell for piece in debrief.pieces] == [None, 2]


def test_healing_by_what_was_dealt_is_no_combination(catalog):
    work, debrief = told(catalog, "drain", "d_jab")
    assert work["drain"].heal == 9  # Its three uses, of 3 each.
    assert not debrief.combinations


def test_buffs_and_summons_work_for_the_entry_that_brought_them(catalog):
    work, _ = told(catalog, "d_infect")
    assert deeds(work["d_infect"]) == ["12 damage (12 by its Buffs and summons)", "applied Rot ×3"]
    work, debrief = told(catalog, "d_call")
    assert (work["d_call"].uses, work["d_call"].damage, len(debrief.pieces)) == (1, 12, 2)


def test_lent_and_placed_entries_have_rows_of_their_own(catalog):
    work, _ = told(catalog, "d_teach", relics=("d_charm",))
    assert (work["d_jab"].source.en, work["d_jab"].uses, work["d_jab"].damage) == ("Teach", 4, 12)
    assert (work["d_teach"].damage, work["d_ward"].shield) == (0, 5)


def test_a_windows_deeds_are_not_taken_for_those_of_the_attack(catalog):
    work, debrief = told(catalog, "d_bite", "d_hide")
    assert "applied Rot ×3" in deeds(work["d_bite"])
    assert deeds(debrief.pieces[1].entries[0]) == ["damage −1"]


@pytest.mark.parametrize(
    ("ours", "theirs", "options", "cause", "words"),
    [
        ("d_jab d_infect", "", {}, "outranked", "Jab stood above it"),
        ("d_call d_mend", "", {}, "obstacle", "Condition not met: works only if you are hurt"),
        ("d_jab d_mend", "", {}, "obstacle", "Condition not met"),  # It was below, but not usable.
        ("d_jab", "", {"x": 0}, "obstacle", "No target: works only if there is an enemy within 1"),
        ("d_jab d_thorns", "", {}, "no_event", "Its moment never came"),
        ("d_jab d_thorns", "d_jab", {}, "obstacle", "works only if you have a shield"),
        ("d_jab", "d_jab", {"piece": "d_frail"}, "fell", "fell before it could act"),
        ("d_jab d_wages", "", {}, "outside", "outside the battle"),
    ],
)
def test_an_entry_that_never_fired_says_why(catalog, ours, theirs, options, cause, words):
    silence = told(catalog, ours, theirs, **options)[0][ours.split()[-1]].silence
    assert silence.cause == cause
    assert words in silence.text.en
    assert silence.text.zh != silence.text.en


@pytest.mark.parametrize("seed", range(6))
def test_every_point_is_booked_once_whatever_the_recipes(seed):
    catalog, rng = support.catalog(), Rng(seed)
    recipes = [r for r in catalog.recipes.values() if not r.is_consumable and r.id != "t_hoard"]

    def member(y):
        drawn = [rng.choice(recipes) for _ in range(5)]
        actives = (*(r.id for r in drawn if r.in_active_list), "claw", "approach")
        passives = tuple(r.id for r in drawn if not r.in_active_list)
        return Member(rng.choice(catalog.recruits()).id, 1, (2, y), actives, passives)

    left, right = (Lineup((member(0), member(1)), ()) for _ in range(2))
    battle, review = (
        battle_between(catalog, left, right, seed),
        review_battle(catalog, left, right, seed),
    )
    battle.run()
    accounts = [account for held in review.books.accounts.values() for account in held]
    assert review.hit_points == battle.hit_points()
    assert sum(a.amounts["damage"] + a.amounts["harm"] for a in accounts) == sum(
        hit.absorbed + hit.hp_lost for hit in support.told(battle, ev.Damaged)
    )
    entries = [entry for piece in debrief_of(catalog, review).pieces for entry in piece.entries]
    assert all((entry.silence is None) == (entry.uses > 0) for entry in entries)


def test_reasons_stop_when_their_budget_is_spent(catalog, monkeypatch):
    monkeypatch.setattr("turnwright.autochess.debrief.review._WORK_FOR_REASONS", 1)
    work, _ = told(catalog, "d_jab d_infect")
    assert (work["d_jab"].damage, work["d_infect"].silence.cause) == (12, "unknown")
