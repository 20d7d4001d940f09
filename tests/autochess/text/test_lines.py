"""Sums, rolls, growth and the lines of a battle and of a run."""

import json
from pathlib import Path

import pytest

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Level
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.battle.trials import Roll
from turnwright.autochess.growth import Boost, Gift, Growth
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run import events as run
from turnwright.autochess.text.cards import trait_level_text
from turnwright.autochess.text.growth import growth_text
from turnwright.autochess.text.narrator import Narrator
from turnwright.autochess.text.reasons import roll_text
from turnwright.autochess.text.run_lines import run_line
from turnwright.autochess.text.sums import sum_text
from turnwright.core.text import Text
from turnwright.records.battle_recorder import record_battle
from turnwright.records.battle_rows import RowWriter
from turnwright.store.events import event_from_data

SHARPENED = ev.Sum(2, (ev.Part(False, 1, "whetstone", ""),), 3)
HP = Boost("drill", "max_hp", add=2)
DAMAGE = Boost("whetstone", "damage", "claw", percent=150, for_run=False)
SPIKES = Gift("drill", "spikes", (("damage", 2),))


@pytest.fixture
def tabbies(catalog):
    tabby = catalog.pieces["tabby"]
    left, right = Team([Unit(tabby, (0, 0))]), Team([Unit(tabby, (5, 0))])
    return tuple(Battle.between(catalog, left, right, 1).pieces())


@pytest.fixture
def narrator(catalog, tabbies):
    narrator = Narrator(catalog)
    narrator.tell(ev.BattleBegan(tabbies))
    narrator.tell(ev.Used(0, 1, "claw", True, (1,)))
    return narrator


@pytest.mark.parametrize(
    ("base", "percent", "total", "said"),
    [
        (4, 50, 2, "4 × 50% Drill = 2"),
        (3, 50, 2, "3 × 50% Drill ≈ 2"),
        (8, 200, 9, "8 × 200% Drill → 9"),
    ],
)
def test_a_sum_tells_rounding_from_a_bound(catalog, base, percent, total, said):
    worked = ev.Sum(base, (ev.Part(True, percent, "drill", "", True),), total)
    assert sum_text(catalog, worked).en == said


def test_a_damage_changed_as_it_lands_shows_both_stages(catalog):
    landed = ev.Sum(3, (ev.Part(False, -1, "drill", ""),), 2, SHARPENED)
    assert sum_text(catalog, landed).en == "2 + 1 Whetstone = 3, then 3 − 1 Drill = 2"


def test_a_cancelled_hit_reads_as_such(narrator):
    nothing = ev.Sum(3, (ev.Part(True, 0, "drill", ""),), 0, SHARPENED)
    line = narrator.tell(ev.Damaged(0, 1, 1, "claw", nothing, 9, 0, 0, 0))
    assert line.en == "Drill cancels the damage to Red Tabby."
    cancelled, halved = (ev.Adjusted(0, "drill", "damage", 0, *n) for n in ((0, 100), (1, 50)))
    assert narrator.tell(cancelled).en == "Drill: Blue Tabby's damage is cancelled this time."
    assert narrator.tell(halved).en == "Drill: damage ×50% for Blue Tabby this time."


def test_a_record_marks_neither_a_ward_nor_the_poison_that_it_stops_as_idle(catalog):
    warded = Member("tabby", 1, (2, 0), ("claw",), ("bubble_ward",))
    poisoner = Member("tabby", 1, (2, 0), ("venom",), ())
    record = record_battle(catalog, Lineup((warded,), ()), Lineup((poisoner,), ()), 1)
    used = [event for beat in record.beats for event in beat.events if event["type"] == "used"]
    idle = {e["recipe"]: e.get("idle", False) for e in reversed(used)}
    assert (idle["poison"], idle["bubble_ward"]) == (False, False)
    assert "Bubble Ward cancels the damage to Blue Tabby." in " ".join(t.en for t in record.lines)


def test_a_result_for_the_run_says_so(catalog, narrator, tabbies):
    result = ev.ResultView(9, "drill", "boon", 0, 0, None, "speed", 0, 1, True, None, 150, True)
    line = narrator.tell(ev.ResultSet(result))
    assert line.en == "Drill: Blue Tabby's speed ×150% (for the run)."
    row = RowWriter(catalog).result(result, tabbies[0])
    assert row.card == Text("speed ×150% (for the run)", "速度 ×150%（持续本局）")


def test_a_label_of_growth_is_short(catalog):
    growth = Growth((HP, Boost("quench", "max_hp", add=1), DAMAGE), (SPIKES,))
    label = Text("max HP +3, damage ×150%, +Spikes", "生命上限 +3，伤害 ×150%，+尖刺")
    assert growth_text(catalog, growth) == label


def test_rolls(catalog):
    assert roll_text(catalog, Roll("claw", 30, 1, False)) == Text(
        "Claw: 30% chance.", "抓：30% 几率。"
    )
    said = roll_text(catalog, Roll("claw", 33, 3, True)).en
    assert said == "Claw: one of 3 at random, 33% each (the preview takes the first)."


def test_a_trait_s_level_says_who_holds_what(catalog):
    beast, lent = catalog.traits["beast"], catalog.relics["cat_wand"].passives
    members = trait_level_text(catalog, beast, Level(2, False, "one", (), lent))
    assert members.en.startswith("One of your Beast pieces gains Gotcha. [Gotcha: Before")
    team = trait_level_text(catalog, beast, Level(2, True, "all", (), lent))
    assert team.en.startswith("Each of your pieces gains Gotcha.")


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (
            run.Grew(1, "drill", "offer", 0, "tabby", Growth((HP, DAMAGE))),
            "Drill: the Tabby on offer gains “max HP +2” (for the run), "
            "“Claw: damage ×150%” (for the next battle).",
        ),
        (run.Paid(1, "drill", 2, -1), "Drill: you gain 2 gold, you lose 1 life."),
        (run.Gained(1, "drill", "card", "claw", False), "Drill: there is no room for Claw."),
        (run.Repriced(1, "drill", "reroll", "set", 0), "Drill: the next reroll costs nothing."),
        (
            run.Offered(1, "drill", "card", None, (3, 4)),
            "Drill: the shop offers 2 newly drawn cards.",
        ),
    ],
)
def test_an_effect_in_the_shop_names_its_cause(catalog, event, line):
    assert run_line(catalog, event).en == line


def test_only_rearranging_has_no_line(catalog):
    samples = Path(__file__).parents[2] / "store/samples/events/run.jsonl"
    events = map(json.loads, samples.read_text(encoding="utf-8").splitlines())
    silent = {e["type"] for e in events if run_line(catalog, event_from_data(run, e)) is None}
    assert silent == {"shop_changed", "arranged"}
