"""Any ruleset can be played, compared and swept."""

import json
from pathlib import Path

import pytest

from turnwright.core.errors import TurnwrightError
from turnwright.lab.batch.row_errors import OtherJob
from turnwright.lab.batch.simulate import simulate
from turnwright.lab.effort import Effort, content_from
from turnwright.lab.forest.facts import match_facts
from turnwright.lab.forest.knob import find_knob, numbers
from turnwright.lab.forest.reach import changes_reaching
from turnwright.lab.report.links import linked_replay
from turnwright.lab.studies import Balance, Compare, ForestSweep, carry_out
from turnwright.packs.content import rebuild
from turnwright.packs.forest.build import laid_over

DUEL = {"based_on": "classic", "name": "Duel", "match": {"humans": 2, "round_limit": 12}}


def changed(content, **changes):
    return content_from(laid_over(content.data, {"forest": changes}))


def links(view):
    return [f["link"] for section in view["sections"] for f in section["findings"] if f["link"]]


@pytest.fixture(autouse=True)
def shipped_is_loaded_once(content, monkeypatch):
    for module in ("lab.studies", "packs.content"):
        monkeypatch.setattr(f"turnwright.{module}.load_content", lambda pack: content)


def test_a_batch_keeps_to_its_ruleset(tmp_path):
    out = tmp_path / "rows.csv"
    simulate("forest", 1, 0, ruleset="classic", out=out)
    with pytest.raises(OtherJob):
        simulate("forest", 2, 0, out=out, resume=True)
    resumed = simulate("forest", 3, 0, ruleset="classic", out=out, resume=True, workers=2)
    assert sum(bot.played for bot in resumed.bots) == 3 * 4
    assert resumed.digest == simulate("forest", 3, 0, ruleset="classic").digest


def test_a_users_bot_plays_the_named_ruleset():
    bot = str(Path(__file__).parents[2] / "examples/bots/forest_bot.py")
    summary = simulate("forest", 1, 0, ruleset="classic", bots=[bot], workers=1)
    assert {each.name: (each.played, each.faults) for each in summary.bots} == {
        "Scout": (1, 0),
        "npc": (3, 0),
    }


def test_naming_standard_is_the_same_job(tmp_path):
    first = simulate("forest", 1, 0, out=tmp_path / "rows.csv")
    again = simulate("forest", 1, 0, ruleset="standard", out=tmp_path / "rows.csv", resume=True)
    assert (first.digest, first.ruleset) == (again.digest, "standard")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("simulate forest --ruleset map_b", "no ruleset `map_b`. Choose from: standard"),
        ("log autochess --ruleset classic", "Only DarkForest"),
        ("balance autochess --ruleset classic", "Only DarkForest"),
        ("balance forest --against shipped --ruleset x", "no ruleset `x`"),
        ("log forest --ruleset classic" + " --bot npc" * 5, "`classic` has 4 seats"),
        ("sweep claw damage --values 1,2 --ruleset classic", "sweep forest traps.pit.wounds"),
        ("sweep claw damage --values 1,1.5", "whole numbers"),
        ("sweep forest traps.pit.wounds --values 1,2 --piece tabby", "auto chess alone"),
        ("sweep forest traps.pit.spot --values 1,2 --figure x --games 1 --workers 1", "drawn"),
    ],
)
def test_a_bad_choice_is_explained(run, command, said):
    result = run(*command.split())
    assert result.status == 2
    assert said in " ".join(result.err.split())


@pytest.mark.parametrize(
    "rules",
    [
        DUEL,
        laid_over(DUEL, {"combat": {"highest_chance": 0}, "match": {"round_limit": 1}}),
        {"based_on": "standard", "name": "Wide", "match": {"width": 9, "humans": 3}},
    ],
)
def test_a_report_fits_any_shape_and_links_to_its_ruleset(content, rules):
    pack = changed(content, rulesets={"odd": rules})
    report, view = carry_out(Balance(game="forest", ruleset="odd"), pack, Effort(2, seed=7))
    assert view["caption"]["en"] == "DarkForest, ruleset odd, seed 7, games: 2"
    assert sum(row["seats"] for row in report.data["bots"].values()) == 2 * rules["match"]["humans"]
    assert linked_replay(links(view)[0], pack).ruleset == "odd"
    if rules["based_on"] == "classic":
        assert not next(m for m in report.data["measures"] if m["id"] == "story")["measured"]


@pytest.mark.parametrize(
    ("changes", "reached"),
    [
        ({"maps": {"map_a": {"name": "B"}}}, {"map_a"}),
        ({"stories": {"beacon": {"name": "B"}}}, {"standard"}),
        ({"rulesets": {"standard": {"combat": {"damage": 2}}}}, {"standard", "map_a"}),
        ({"items": {"dagger": {"agility": 9}}}, {"standard", "map_a", "classic"}),
        ({"items": {"long_knife": {"weapon": {"hit": 90}}}}, {"classic"}),  # the rest override it
        ({"items": {"pebble": {"name": "Pebble"}}}, set()),
    ],
)
def test_a_change_reaches_the_rulesets_that_use_it(content, changes, reached):
    old = content.data["forest"]
    new = laid_over(old, changes)
    assert {key for key in old["rulesets"] if changes_reaching(old, new, key)} == reached


def test_a_comparison_plays_what_changed_and_what_is_new(content):
    pack = changed(
        content, rulesets={"map_a": {"story": None, "match": {"round_limit": 3}}, "duel": DUEL}
    )
    report, view = carry_out(Compare(game="forest"), pack, Effort(10))
    data = report.data
    assert {key: part["new"] for key, part in data["rulesets"].items()} == {
        "map_a": False,
        "duel": True,
    }
    assert (data["ruleset"], data["added"]) == ("map_a", ["ruleset:duel"])
    assert "rounds" in data["moved"]
    assert "map_a, duel" in report.caption.en
    assert [linked_replay(links(view)[at], pack).ruleset for at in (0, -1)] == ["map_a", "duel"]
    json.dumps(data)


@pytest.mark.parametrize(
    ("path", "value", "ruleset", "read"),
    [
        ("items.long_knife.weapon.hit", 77, "standard", lambda r: r.items["long_knife"].weapon.hit),
        ("items.helmet.agility", 3, "standard", lambda r: r.items["helmet"].stats.agility),
        ("traps.pit.spot", 7, "standard", lambda r: r.traps["pit"].spot),
        ("rulesets.map_a.combat.curve.0.chance", 9, "map_a", lambda r: r.combat.curve[0][1]),
        ("rulesets.standard.countdown.rain.lasts", 5, "standard", lambda r: r.countdown[0].lasts),
        (
            "rulesets.classic.match.extra_passage_chance",
            0.5,
            "classic",
            lambda r: r.match.extra_passage_chance,
        ),
    ],
)
def test_a_path_turns_the_number_that_is_played(content, path, value, ruleset, read):
    data = content.data["forest"]
    before = json.dumps(data)
    knob = find_knob(data, path, [value], None)
    assert knob.ruleset == ruleset
    assert read(rebuild("forest", knob.turned(data, value)).rulesets[ruleset]) == value
    assert json.dumps(data) == before
    assert path in numbers(data) or path == "items.helmet.agility"  # left at its default


@pytest.mark.parametrize(
    ("path", "ruleset", "said"),
    [
        ("items.dager.agility", None, "Did you mean `dagger`"),
        ("items.dagger.agilty", None, "`agility`"),
        ("items.dagger.weapon", None, "items.dagger.weapon.hit"),
        ("items.dagger.icon", None, "not a number"),
        ("traps.pit.spot.x", None, "no `x`"),
        ("traps.pit.spot", None, "with 500"),
        ("traps.pit.spot", "classic", "These rulesets do: standard"),
        ("rulesets.standard.countdown.99.round", None, "no `99`"),
        ("", None, "items"),
    ],
)
def test_a_bad_path_is_explained(content, path, ruleset, said):
    with pytest.raises(TurnwrightError) as refused:
        find_knob(content.data["forest"], path, [1, 500], ruleset)
    assert said in refused.value.text.en


def test_a_sweep_plays_and_links_to_each_value(content):
    path = "rulesets.classic.match.round_limit"
    study = ForestSweep(path=path, values=[1, 2], figure="drawn", target=0.1)
    report, view = carry_out(study, content, Effort(6))
    assert [(p["value"], p["rate"]) for p in report.data["figures"]["rounds"]] == [(1, 1), (2, 2)]
    assert report.data["proposal"]["verdict"] == "out_of_range"
    replay = linked_replay(links(view)[-1], content)
    rules = rebuild("forest", json.loads(replay.content)).rulesets[replay.ruleset]
    assert match_facts(rules, 0).rounds == 2
