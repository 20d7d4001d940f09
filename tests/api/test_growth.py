import pickle
import runpy
from collections import Counter
from pathlib import Path

import pytest

from tests.store import growing
from tests.store.playing import Player, server_on
from turnwright.api import InvalidSetup, autochess
from turnwright.api.autochess import Boost, Gift, Growth, Team, Unit
from turnwright.play.autochess import odds
from turnwright.store import Saves

TABBY = Team([Unit("tabby", (2, 1))])


def tabby(*earned):
    boosts, gifts = ([each for each in earned if isinstance(each, kind)] for kind in (Boost, Gift))
    return Team([Unit("tabby", (2, 1), growth=Growth(boosts, gifts))])


@pytest.fixture(scope="module")
def farm():
    return autochess.load_content(growing.PACK)


@pytest.fixture
def grown(farm):
    seed, commands = growing.opening()
    run = autochess.start_run(farm, seed=seed, difficulty="easy")
    for command in commands:
        run.apply(command)
    return run


def test_growth_counts_in_a_battle_and_in_the_odds(shop):
    team = tabby(
        Boost("frost", "max_hp", add=9),
        Boost("frost", "max_hp", percent=150),
        Boost("frost", "damage", entry="claw", add=40),
        Gift("frost", "spikes", {"damage": 7}),
    )
    battle = autochess.start_battle(shop, team, TABBY, seed=1)
    ours, theirs = battle.view().pieces
    assert ours.hp == ours.max_hp == ((theirs.max_hp + 9) * 3 + 1) // 2
    assert ours.passives == [*theirs.passives, "spikes"]
    assert battle.preview(0).numbers[0].total == battle.preview(1).numbers[0].total + 40
    assert autochess.odds(shop, team, TABBY, battles=5).left == 5
    again = autochess.decode_team(shop, autochess.encode_team(shop, team))
    assert again.units[0].growth.gifts == (Gift("frost", "spikes", (("damage", 7),)),)


@pytest.mark.parametrize(
    ("team", "fault"),
    [
        (tabby(Boost("nope", "speed")), "growth.boosts.0.source: there is no recipe `nope`"),
        (tabby(Boost([], "speed")), "growth.boosts.0.source:"),
        (tabby(Boost("claw", "damage")), "growth.boosts.0.field: .*max_hp, speed"),
        (tabby(Boost("claw", "speed", "claw")), "growth.boosts.0.field: .*damage"),
        (tabby(Boost("claw", "damage", "nope")), "growth.boosts.0.entry:"),
        (tabby(Boost("claw", "speed", add=10**6 + 1)), "growth.boosts.0.add: .* 1000000"),
        (tabby(Boost("claw", "speed", add=1.5)), "growth.boosts.0.add:"),
        (tabby(Boost("claw", "speed", times=-1)), "growth.boosts.0.times:"),
        (tabby(Boost("claw", "speed", percent=2**70)), "growth.boosts.0.percent:"),
        (tabby(Boost("claw", "speed", add=1, times=2)), "growth.boosts.0: .*only one"),
        (tabby(Boost("claw", "speed", for_run="no")), "growth.boosts.0.for_run:"),
        (tabby(Boost("claw", "speed", giver=2**70)), "growth.boosts.0.giver:"),
        (tabby(Boost("claw", "speed", nth=-1)), "growth.boosts.0.nth:"),
        (tabby(*[Boost("claw", "speed")] * 201), "growth.boosts: .* 200"),
        (tabby(*[Gift("claw", "claw")] * 17), "growth.gifts: .* 16"),
        (tabby(Gift("claw", "nope")), "growth.gifts.0.entry:"),
        (tabby(Gift("claw", "tea_egg_snack")), "growth.gifts.0.entry: .*consumable"),
        (tabby(Gift("claw", "claw", {"nope": 1})), "growth.gifts.0.terms.0:"),
        (tabby(Gift("claw", "claw", {"damage": -1})), "growth.gifts.0.terms.0:"),
        (tabby(Gift("claw", "claw", [("damage", 1)] * 2)), "growth.gifts.0.terms.1: .*twice"),
        (tabby(Gift("claw", "claw", ["damage"])), "growth.gifts.0.terms.0` must be"),
        (Team([Unit("tabby", (0, 0), growth={})]), "growth` must be Growth"),
        (Team([Unit("tabby", (0, 0), growth=Growth([3]))]), "growth.boosts.0` must be Boost"),
        (Team([Unit("tabby", (0, 0), passives=["tea_egg_snack"])]), "passives: .*consumable"),
    ],
)
def test_a_fault_in_growth_is_named(shop, team, fault):
    with pytest.raises(InvalidSetup, match=f"right.units.0.{fault}"):
        autochess.odds(shop, TABBY, team)


def test_a_piece_of_tier_0_can_be_fielded_only_if_a_recipe_brings_it(farm):
    stray = Team([Unit("t_stray", (0, 0))])
    assert (
        autochess.decode_team(farm, autochess.encode_team(farm, stray)).units[0].piece
        in farm.pieces
    )
    with pytest.raises(InvalidSetup, match="t_wisp"):
        autochess.encode_team(farm, Team([Unit("t_wisp", (0, 0))]))


def test_a_view_shows_what_the_run_has_earned(grown):
    view = grown.view()
    assert view.reroll_price == view.content.rules.reroll_price + 1
    assert {(b.source, b.add) for b in view.offers[0].growth.boosts} == {
        ("t_farm", 2),
        ("t_haggle", 1),
    }
    assert view.recruits[0].growth.gifts == (Gift("t_drill", "spikes", (("damage", 2),)),)
    assert pickle.loads(pickle.dumps(view)) == view == pickle.loads(pickle.dumps(grown)).view()


def test_a_views_team_is_the_one_that_will_fight(farm, grown):
    grown.apply(autochess.ChooseRelic(0))
    view = grown.view()
    assert view.team.units[0].growth != view.recruits[0].growth
    grown.apply(autochess.Fight())
    real = grown.battle(view.day)
    again = autochess.start_battle(farm, view.team, view.opponent, seed=real.seed)
    assert (again.play(), again.events) == (real.play(), real.events)


def test_a_view_counts_different_pieces_for_each_trait(shop):
    run = autochess.start_run(shop, seed=7)
    run.apply(autochess.Buy(0))
    view = run.view()
    traits = shop.pieces[view.recruits[0].piece].traits
    assert {each.id: each.count for each in view.traits} == dict.fromkeys(traits, 1) != {}
    assert all(shop.traits[each.id].levels for each in view.traits + view.opponent_traits)


@pytest.mark.parametrize(
    ("card", "is_sure"), [("tea_egg_snack", True), ("mystery_mooncake", False)]
)
def test_a_consumable_is_previewed_unless_it_rolls(shop, card, is_sure):
    run = autochess.start_run(shop, seed=7)
    run.apply(autochess.Buy(0))
    run._sitting.run.camp.hand.append(card)
    teach = autochess.SlotCard(0, run.view().recruits[0].uid, 0)
    preview = run.preview(teach)
    run.apply(teach)
    assert preview == (run.view() if is_sure else None)
    assert shop.recipes[card].consumable
    assert run.view().recruits[0].growth


def test_a_battles_preview_gives_the_chance_of_a_roll(farm):
    gambler = Team([Unit("tabby", (2, 1), actives=["t_gamble"])])
    preview = autochess.start_battle(farm, gambler, TABBY, seed=1).preview(0)
    assert [(number.total, number.chance) for number in preview.numbers] == [(4, 30)]
    assert [(roll.recipe, roll.percent) for roll in preview.rolls] == [("t_gamble", 30)]


def test_a_view_gives_the_odds_that_the_page_does(farm, grown, tmp_path):
    grown.save(tmp_path / "run-grown.sqlite")
    (info,), view = Saves(tmp_path).listing(), grown.view()
    server = server_on(growing.growing(), tmp_path)
    shown = Player(server, "run", info.id, info.summary["token"]).view()
    teams = {"left": shown["expected_team"], "right": shown["teams"]["right"]}
    code = server.post("/api/v1/autochess/teams/encode", json={"team": teams["left"]}).json()
    assert code["code"] == autochess.encode_team(farm, view.team)
    theirs = server.post("/api/v1/autochess/odds", json=teams).json()
    ours = autochess.odds(
        farm, view.team, view.opponent, battles=theirs["battles"], seed=odds._SEED
    )
    assert (ours.left, ours.right) == (theirs["left"], theirs["right"])


def test_the_example_bot_uses_the_consumables_that_it_buys(shop):
    bot = runpy.run_path(str(Path(__file__).parents[2] / "examples/bots/autochess_bot.py"))
    run, told = autochess.start_run(shop, seed=1, difficulty="easy"), []
    while not run.over:
        told += run.apply(bot["Climber"]().propose(run.view()))
    bought = [e.data["id"] for e in told if e.type == "bought" and e.data["kind"] == "card"]
    used = [e.data["card"] for e in told if e.type == "consumed"]
    assert Counter() < Counter(bought) <= Counter(used)
