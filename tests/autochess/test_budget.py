"""Recipes that feed on each other end their battle as a draw, in the same way everywhere."""

import json
from pathlib import Path

import pytest

from tests.autochess.greedy_recipes import crowded_battle, crowded_run, greedy_catalog
from tests.autochess.invariants import check_position, check_story
from turnwright.api import autochess as api
from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.budget import EVENT, MAX_WORK
from turnwright.autochess.battle.events import BattleEnded, BattleStopped
from turnwright.autochess.bots.selfplay import random_battle
from turnwright.autochess.bots.sparring import improve
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.occasions import MAX_WORK_A_DAY
from turnwright.core.rng import Rng
from turnwright.packs.content import load_autochess

PACK = Path(__file__).parent / "runaways"


@pytest.fixture(scope="module")
def catalog():
    return load_autochess(PACK)


def check_bounded(battle):
    check_position(battle)
    check_story(battle)
    assert battle.work < 2 * MAX_WORK
    assert len(battle.events) <= battle.work // EVENT + 100


@pytest.mark.parametrize(("piece", "recipe"), [("singer", "chorus"), ("priest", "blessing")])
def test_a_runaway_is_drawn_and_named_whether_or_not_anyone_listens(catalog, piece, recipe):
    told, quiet = (crowded_battle(catalog, piece, events) for events in (True, False))
    assert told.run() == quiet.run() == "draw"
    assert told.events[-2:] == [BattleStopped(recipe), BattleEnded("draw", told.round)]
    assert (quiet.stopped, quiet.work) == (BattleStopped(recipe), told.work)
    assert quiet.pieces() == told.pieces()
    check_bounded(told)


def test_a_single_question_cannot_outlast_the_budget(catalog):
    battle = crowded_battle(catalog, "gossip", False)
    assert (battle.run(), battle.actions, battle.stopped) == ("draw", 1, BattleStopped("rumour"))


@pytest.mark.parametrize("seed", range(2))
def test_generated_recipes_stay_within_the_budget(content, seed):
    greedy = greedy_catalog(content.data["autochess"], seed)
    told, quiet = (crowded_battle(greedy, "glutton", events) for events in (True, False))
    assert (told.run(), told.work, told.pieces()) == (quiet.run(), quiet.work, quiet.pieces())
    check_bounded(told)


@pytest.mark.parametrize("seed", range(2))
def test_generated_recipes_stay_within_the_budget_of_a_day(content, seed):
    greedy = greedy_catalog(content.data["autochess"], seed, in_shop=True)
    told, quiet = (crowded_run(greedy, events).camp for events in (True, False))
    assert 0 < told.work < 2 * MAX_WORK_A_DAY
    for kept in ("work", "gold", "lives", "recruits", "offers", "hand", "stock_growth"):
        assert getattr(told, kept) == getattr(quiet, kept)


def test_a_fork_has_only_what_is_left_of_the_budget(catalog):
    battle = crowded_battle(catalog, "priest", False)
    battle.step()
    fork = battle.fork()
    assert (fork.run(), fork.work, fork.stopped) == (battle.run(), battle.work, battle.stopped)


def test_ordinary_battles_use_little_of_it(content):
    battles = [random_battle(content.autochess, seed, False) for seed in range(50)]
    assert all(battle.run() and battle.work < MAX_WORK / 10 for battle in battles)


def test_the_api_and_the_odds_name_the_recipe():
    content = api.load_content(PACK)
    team = api.Team([api.Unit("singer", at) for at in home_positions(LEFT)])
    battle = api.start_battle(content, team, team, seed=1)
    assert battle.play() == "draw"
    assert "chorus" in battle.events[-2].text.zh
    odds = api.odds(content, team, team, battles=1)
    assert (odds.draw, odds.stopped) == (1, battle.events[-2].text)


def test_a_bot_stops_practising_on_a_runaway(catalog):
    singer = ("claw", "approach"), ("sing",)
    team = Lineup(tuple(Member("singer", 1, at, *singer) for at in home_positions(LEFT)), ())
    assert improve(catalog, team, team, 10**6, 10**6, Rng(1)) == team


def test_a_failed_scenario_says_why_the_battle_stopped(run, write):
    sides = {
        side: [{"name": f"{side}{y}", "piece": "singer", "at": [x, y]} for y in range(3)]
        for side, x in (("left", 0), ("right", 5))
    }
    lines = [f"{side}: {{pieces: {pieces}}}" for side, pieces in sides.items()]
    text = "\n".join(["game: autochess", "title: Song", *lines, "expect: {winner: left}"])
    result = run("scenario", write("song.yaml", text), "--pack", PACK)
    assert result.status == 1
    assert "the busiest recipe is chorus" in result.out


def test_a_batch_counts_the_battles_that_each_recipe_stopped(run, write):
    recipes = (PACK / "autochess/behaviors.yaml").read_text(encoding="utf-8")
    pack = write("pack/autochess/behaviors.yaml", recipes).parents[1]
    singers = [f"{piece.id}: {{passives: [sing]}}" for piece in load_autochess().recruits()]
    write("pack/autochess/pieces.yaml", "\n".join(singers))
    result = run("simulate", "autochess", "--games", 2, "--workers", 1, "--pack", pack, "--json")
    summary = json.loads(result.out)
    assert (summary["outcomes"]["draw"], summary["stopped"]) == (2, {"chorus": 2})
    assert "chorus" in result.err
