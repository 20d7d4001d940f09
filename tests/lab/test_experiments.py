"""Compare, sweep and search find what was planted, and nothing else."""

import pytest

from tests import small_content
from tests.small_content import claw, edited, frail
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.team_code import decode_team
from turnwright.core.rng import Rng
from turnwright.lab.autochess.knob import BadSweep, Knob
from turnwright.lab.autochess.search import search_report
from turnwright.lab.autochess.sweep import sweep_report
from turnwright.lab.compare import compare_report
from turnwright.lab.effort import Effort
from turnwright.lab.shifts import shift


@pytest.fixture(scope="module")
def shipped(content):
    return content


def fighter(*actives):
    return {"tier": 5, "max_hp": 12, "speed": 5, "actives": [*actives, "approach"]}


def with_pieces(content, **pieces):
    """These are the only pieces of tier 5."""

    def change(data):
        for piece in data["autochess"]["pieces"].values():
            piece["tier"] = min(4, piece["tier"])
        data["autochess"]["pieces"] |= pieces

    return edited(content, change)


@pytest.fixture(scope="module")
def twins(shipped):
    return with_pieces(shipped, castor=fighter(claw(4)), pollux=fighter(claw(4)))


@pytest.mark.parametrize(("game", "games"), [("autochess", 200), ("forest", 16)])
def test_a_pack_against_itself_on_other_seeds_flags_nothing(shipped, game, games):
    pack = frail(shipped)
    data = compare_report(game, pack, pack, Effort(games, seed=1), after_seed=2).data
    assert any(figure["change"] for figure in data["figures"].values())
    assert data["moved"] == []


def test_one_test_in_twenty_errs_even_when_a_game_counts_many_times():
    rng = Rng(1)

    def games():
        sizes = [1 + rng.below(6) for _ in range(100)]
        return [{"x": (size * rng.below(2), size)} for size in sizes]

    errors = sum(shift("x", games(), games()).difference.p < 0.05 for _ in range(400))
    assert 8 <= errors <= 32


def test_a_planted_piece_is_found_beside_added_and_removed_ones(shipped):
    shared, giant = small_content.TWIN_IDS, {"max_hp": 300, "actives": [claw(30), "approach"]}
    before = small_content.twins(shipped, [*shared, "old"])
    after = small_content.twins(shipped, [*shared, "new"], twin_c=giant)
    report = compare_report("autochess", before, after, Effort(120))
    assert "piece:twin_c" in report.data["moved"]
    assert (report.data["added"], report.data["removed"]) == (["piece:new"], ["piece:old"])
    shown = report.sections[1].findings[report.data["moved"].index("piece:twin_c")].replay
    winner = battle_between(after.autochess, shown.left, shown.right, shown.seed).run()
    assert "twin_c" in [member.piece for member in getattr(shown, winner).members]


def test_a_planted_round_limit_is_found_in_the_forest(shipped):
    def plant(data):
        data["forest"]["items"]["pebble"] = {"name": {"en": "Pebble", "zh": "石子"}}
        data["forest"]["rulesets"]["standard"]["match"]["round_limit"] = 30

    after = edited(shipped, plant)
    report = compare_report("forest", shipped, after, Effort(14), ruleset="standard")
    data = report.data
    assert {"drawn", "rounds"} <= set(data["moved"])
    assert data["added"] == ["item:pebble"]
    assert "Nobody held it" in report.sections[1].findings[0].text.en
    assert "item:ember" in data["figures"]
    assert "item:dagger" not in data["figures"]  # everyone starts with one


def test_the_sweep_finds_the_damage_at_which_twins_are_even(twins):
    report = sweep_report(twins, "claw", "damage", [1, 8], Effort(80), "castor", target=0.5)
    proposal = report.data["proposal"]
    # Three blows kill with 4 damage, and with 5.
    assert proposal["value"] in (4, 5)
    assert proposal["verdict"] == "confirmed"


def test_the_sweep_says_when_no_value_reaches_the_target(twins):
    report = sweep_report(twins, "claw", "damage", [1, 2], Effort(40), "castor", target=0.8)
    assert report.data["proposal"]["verdict"] == "out_of_range"
    assert report.data["proposal"]["value"] is None


def test_a_sweep_without_a_piece_overrides_each_carriers_own_number(twins):
    turned = Knob("claw", "damage", None).turned(twins, 9)
    assert turned["pieces"]["castor"]["actives"][0] == claw(9)
    assert twins.data["autochess"]["pieces"]["castor"]["actives"][0] == claw(4)


@pytest.mark.parametrize(
    ("recipe", "term", "piece", "meant"),
    [
        ("claww", "damage", None, "claw"),
        ("claw", "damag", None, "damage"),
        ("claw", "damage", "taby", "tabby"),
    ],
)
def test_an_unknown_id_gets_the_nearest(shipped, recipe, term, piece, meant):
    with pytest.raises(BadSweep, match=f"Did you mean `{meant}`"):
        sweep_report(shipped, recipe, term, [1], Effort(1), piece)


def alone(piece, *actives):
    return Lineup((Member(piece, 1, (2, 1), (*actives, "approach"), ()),), ())


def test_the_search_digs_up_a_buried_entry_and_then_leaves_it(shipped):
    weak = {"id": "rend", "terms": {"damage": 1}}
    content = with_pieces(shipped, hero=fighter(weak, claw(12)), foe=fighter(claw(4)))
    foe = alone("foe", "claw")
    data = search_report(content, alone("hero", "rend", "claw"), foe, Effort(40)).data
    mended = decode_team(content.autochess, data["team"])
    order = mended.members[0].actives
    assert order.index("claw") < order.index("rend")
    assert (data["before"]["rate"], data["after"]["rate"]) == (0, 1)
    again = search_report(content, mended, foe, Effort(40)).data
    assert (again["improved"], again["changes"], again["team"]) == (False, [], data["team"])
    # `improve --json` prints these, so they are promised.
    assert " ".join(data) == "games seed improved team before after gain changes"
    assert (" ".join(data["before"]), " ".join(data["gain"])) == (
        "rate low high",
        "change low high p",
    )
