"""The lab sees what traits lend, and does not judge the shop by battles."""

from dataclasses import replace

import pytest

from tests.lab.test_experiments import alone, fighter, with_pieces
from tests.small_content import TWIN_IDS, claw, edited, frail, twins
from turnwright.autochess.growth import Boost, Growth
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.team_code import decode_team
from turnwright.lab.autochess.knob import BadSweep, Knob
from turnwright.lab.autochess.search import search_report
from turnwright.lab.autochess.sweep import sweep_report
from turnwright.lab.compare import compare_report
from turnwright.lab.effort import Effort


def test_a_sweep_turns_every_level_of_a_trait(content):
    levels = Knob("flutter_aside", "chance", None).turned(content, 7)["traits"]["winged"]["levels"]
    assert [level["passives"][0]["terms"] for level in levels] == [{"chance": 7}] * 2
    report = sweep_report(frail(content), "flutter_aside", "chance", [0, 100], Effort(40))
    never, always = report.data["points"]
    assert never["rate"] + 0.2 < always["rate"]


def test_a_sweep_of_a_shop_recipe_is_refused(content):
    with pytest.raises(BadSweep, match="only between battles"):
        sweep_report(content, "oil_skimming", "gold", [1, 2], Effort(1))


def test_a_comparison_finds_a_changed_trait(content):
    def braced(shield):
        def change(data):
            chess = data["autochess"]
            brace = {"kind": "passive", "when": "battle_start", "target": "self"}
            brace |= {"terms": {"shield": shield}, "steps": [{"shield": "shield"}]}
            chess["behaviors"]["t_brace"] = brace
            chess["traits"]["t_braced"] = {"levels": [{"count": 2, "passives": ["t_brace"]}]}
            for key in TWIN_IDS[:4]:
                chess["pieces"][key]["traits"] = ["t_braced"]

        return edited(twins(content), change)

    report = compare_report("autochess", braced(1), braced(30), Effort(120))
    assert "trait:t_braced" in report.data["moved"]


def test_growth_counts_in_the_search_and_is_in_the_new_code(content):
    weak = {"id": "rend", "terms": {"damage": 1}}
    content = with_pieces(content, hero=fighter(weak, claw(1)), foe=fighter(claw(4)))
    growth = Growth((Boost("strongman_pill", "damage", "claw", add=11),))
    hero = replace(alone("hero", "rend", "claw").members[0], growth=growth)
    data = search_report(content, Lineup((hero,), ()), alone("foe", "claw"), Effort(40)).data
    assert (data["before"]["rate"], data["after"]["rate"]) == (0, 1)
    assert decode_team(content.autochess, data["team"]).members[0].growth == growth
