"""Everything that names a stat follows the one table."""

from dataclasses import fields, replace
from importlib.resources import files

import pytest

from tests.forest.support import arena, content, wearing
from tools import forest_stats
from turnwright.forest.rules.stats import STATS, Stats, numbers_of, stats_of
from turnwright.forest.rules.view_data import view_to_data
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.shapes.stats import AllStats, ShownStats


def names(kind):
    return {field.name for field in fields(kind)}


def test_the_classes_have_the_stats_of_the_table():
    assert names(Stats) == names(AllStats) == {stat.id for stat in STATS}
    assert names(ShownStats) == {stat.id for stat in STATS if stat.shown}


def test_the_page_has_the_table():
    written = (files("turnwright") / "web/forest/stats.js").read_text(encoding="utf-8")
    assert written == forest_stats.script(), "Run: python tools/forest_stats.py"


@pytest.mark.parametrize("stat", STATS, ids=lambda stat: stat.id)
def test_a_stat_adds_up_over_the_equipment_and_shows_as_the_table_says(stat):
    classic = content().rulesets["classic"]
    items = {
        key: replace(classic.items[key], stats=stats_of({stat.id: amount}))
        for key, amount in {"dagger": 1, "helmet": 2}.items()
    }
    ruleset = replace(classic, items=classic.items | items)
    match = arena((1, 1), (0, 0), wearing((0, 0), "helmet"), ruleset=ruleset)
    wearer, seen = match.world.characters[1], view_to_data(match.view(0))
    assert {key: n for key, n in numbers_of(wearer.stats).items() if n} == {stat.id: 3}
    assert seen["others"][0].get(stat.id) == (3 if stat.shown else None)
    assert stat.id in seen["me"] or not stat.in_panel
    assert getattr(legend_of(ruleset).items["helmet"], stat.id) == 2
    wearer.unequip("helmet")
    assert wearer.stats == stats_of({stat.id: 1})
