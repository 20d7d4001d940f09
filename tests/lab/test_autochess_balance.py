import json
from functools import cache

import pytest

from tests.small_content import TWIN_IDS, twins
from turnwright.autochess.run.lineup import battle_between
from turnwright.lab.autochess.balance import autochess_report
from turnwright.lab.autochess.evidence import Evidence, Firing, Fought
from turnwright.lab.autochess.pairs import strong_pairs
from turnwright.lab.autochess.rates import piece_rates
from turnwright.lab.autochess.sampling import Pool, Row, lineup, matchup, sample, tier_pools
from turnwright.lab.effort import Effort

TWINS = Pool(1, TWIN_IDS)


@pytest.fixture(scope="module")
def report_on(content):
    """Gives the shipped content's report on that many games."""
    return cache(lambda games: autochess_report(content, Effort(games=games)))


def findings(report, section):
    return next(s.findings for s in report.sections if s.id == section)


def invented(score):
    """Evidence about the twins in which `score(left, right, number)` decides each battle."""
    fought = []
    for number in range(3000):
        left, right, _ = matchup(TWINS, 1, number)
        result = score(set(left.pieces), set(right.pieces), number)
        fought.append(Fought(TWINS, Row(number, left.pieces, right.pieces, (), (), result, 1)))
    return {1: fought}


@pytest.mark.parametrize("size", [2, 3, 9, 10, 14])
def test_nothing_is_on_both_sides(size):
    pool = Pool(1, TWINS.pieces[:size], ("a", "b", "c"))
    for index in range(50):
        left, right, _ = matchup(pool, 3, index)
        assert not set(left.pieces + left.relics) & set(right.pieces + right.relics)
        assert len(left.pieces) == len(set(left.cells)) == len(right.pieces) == 5


def test_a_replay_is_the_battle_that_was_counted(content):
    catalog = content.autochess
    pool = tier_pools(catalog)[3]._replace(relics=tuple(catalog.relics))
    for row in sample(catalog, pool, 5, range(15)):
        left, right, seed = matchup(pool, 5, row.number)
        battle = battle_between(catalog, lineup(catalog, left), lineup(catalog, right), seed)
        assert {"left": 1, "draw": 0.5, "right": 0}[battle.run()] == row.score
        assert battle.round == row.rounds


def test_a_planted_overpowered_piece_is_found_with_a_battle_that_it_wins(content):
    planted = twins(content, twin_c={"max_hp": 60})
    report = autochess_report(planted, Effort(games=400))
    best = report.data["pieces"][0]
    assert (best["id"], best["flagged"]) == ("twin_c", True)
    assert best["low"] > 0.58
    ref = findings(report, "pieces-1")[0].replay
    winner = battle_between(planted.autochess, ref.left, ref.right, ref.seed).run()
    assert "twin_c" in [member.piece for member in getattr(ref, winner).members]
    assert report.data["pairs"] == []


def test_identical_pieces_flag_nothing_beyond_chance(content):
    report = autochess_report(twins(content), Effort(games=600))
    assert not findings(report, "pieces-1")
    assert not findings(report, "sides")
    assert report.data["pairs"] == []


def test_intervals_miss_the_truth_about_one_time_in_twenty(content):
    catalog = twins(content).autochess
    missed = 0
    for seed in range(20):
        battles = [Fought(TWINS, row) for row in sample(catalog, TWINS, seed, range(60))]
        rates = piece_rates(Evidence(catalog, seed, {1: battles}, {}, Firing()))
        missed += sum(not rate.low <= 0.5 <= rate.high for rate in rates)
    # 14 of the 280 are expected, give or take 3.6: these are three such steps either way.
    assert 3 <= missed <= 25


def test_a_recipe_that_cannot_fire_is_named(content):
    # The first attack is always ready, so the one below it is never reached.
    alive = twins(content, twin_a={"actives": ["rend", "approach"]})
    dead = twins(content, twin_a={"actives": [{"id": "claw", "terms": {"range": 20}}, "rend"]})
    for pack, silent in ((alive, False), (dead, True)):
        report = autochess_report(pack, Effort(games=60))
        held = {entry["id"] for entry in report.data["never_fired"] if entry["battles"]}
        assert ("rend" in held) is silent


def test_a_planted_pair_is_found(content):
    pair = {"twin_a", "twin_b"}
    battles = invented(lambda left, right, n: 1 if pair <= left else 0 if pair <= right else n % 2)
    found, tested = strong_pairs(Evidence(content.autochess, 1, battles, {}, Firing()))
    assert (found[0].pieces, found[0].win_rate, tested) == (("twin_a", "twin_b"), 1, 91)


def test_a_draw_counts_half_and_a_battle_once(content):
    rows = [Row(n, ("tabby",) * 5, ("ant",) * 5, (), (), s, 1) for n, s in enumerate([1, 0.5])]
    battles = {1: [Fought(TWINS, row) for row in rows]}
    tabby, ant = piece_rates(Evidence(content.autochess, 1, battles, {}, Firing()))[:2]
    assert (tabby.battles, tabby.win_rate, ant.win_rate) == (2, 0.75, 0.25)


@pytest.mark.parametrize("games", [1, 100])
def test_every_piece_is_listed_and_every_finding_has_a_replay(content, report_on, games):
    report = report_on(games)
    data = json.loads(json.dumps(report.data))
    assert data["battles"] == games
    assert {p["id"] for p in data["pieces"]} == {p.id for p in content.autochess.recruits()}
    assert all(0 <= p["low"] <= p["win_rate"] <= p["high"] <= 1 for p in data["pieces"])
    # Only the list of a tier's pieces that never fought has no battle to show.
    bare = [each.id for each in report.sections for found in each.findings if not found.replay]
    unmet = {piece["tier"] for piece in data["pieces"] if not piece["battles"]}
    assert bare == [f"pieces-{tier}" for tier in sorted(unmet)]


def test_the_report_rates_what_traits_lend_and_leaves_out_the_shop(content, report_on):
    data = report_on(100).data
    rated, silent = ({row["id"] for row in data[key]} for key in ("recipes", "never_fired"))
    shop = {recipe.id for recipe in content.autochess.recipes.values() if recipe.in_shop}
    assert {"flank_to_flank", "flutter_aside"} <= rated
    assert not (rated | silent) & {*shop, "on_the_bounty"}


def test_a_lone_piece_fights_itself_and_gets_no_rate(content):
    data = autochess_report(twins(content, ids=["twin_a"]), Effort(games=10)).data
    assert data["battles"] == 10
    assert [(piece["id"], piece["measured"]) for piece in data["pieces"]] == [("twin_a", False)]
