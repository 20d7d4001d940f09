"""What a program does in passing, by slip or by habit, goes the same way on both cores."""

import copy
import pickle

import pytest

from tests.api import test_autochess, test_forest
from turnwright.api import InvalidSetup, Refused, autochess, forest
from turnwright.api.autochess import Team, Unit

TABBY = test_autochess.TABBY


def repickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("twin_of", [copy.copy, repickled])
def test_a_copy_plays_on_alike_and_apart(woods, shop, twin_of):
    for game, play in [
        (forest.start_match(woods, seed=1), test_forest.play),
        (autochess.start_run(shop, seed=1), test_autochess.play),
    ]:
        play(game, 5)
        twin, before = twin_of(game), game.view()
        play(twin, 9)
        assert game.view() == before != twin.view()
        play(game, 9)
        assert game.view() == twin.view()


def test_a_battle_is_copied_but_not_pickled(shop):
    battle = autochess.start_battle(shop, TABBY, TABBY, seed=1)
    copy.copy(battle).play()
    assert not battle.over
    with pytest.raises(TypeError, match="its teams and its seed"):
        pickle.dumps(battle)


def test_content_and_a_runs_view_survive_a_pickle(woods, shop):
    view = autochess.start_run(shop, seed=1).view()
    twin = repickled(view)
    assert (twin, twin.content.rules) == (view, shop.rules)
    assert repickled(woods).rulesets == woods.rulesets


def test_a_game_says_how_it_stands(woods, shop):
    assert repr(forest.start_match(woods, seed=7)) == "<Match, round 1, waiting for [0]>"
    assert repr(autochess.start_run(shop)) == "<Run, day 1, under way>"
    assert repr(autochess.start_battle(shop, TABBY, TABBY)) == "<Battle, round 0, under way>"


def test_a_bool_is_a_number_and_a_float_is_not(woods, shop):
    run, match = autochess.start_run(shop, seed=1), forest.start_match(woods, seed=7)
    assert run.preview(autochess.Buy(True)) == run.preview(autochess.Buy(1))
    match.apply(forest.StartMovement())
    x, y = next(c.to for c in match.legal_commands() if isinstance(c, forest.Move))
    with pytest.raises((Refused, TypeError)):
        match.apply(forest.Move((x / 1, y / 1)))


def test_the_other_games_content_is_named(woods, shop):
    for attempt in (
        lambda: forest.start_match(shop),
        lambda: autochess.start_run(woods),
        lambda: autochess.odds(woods, TABBY, TABBY),
        lambda: autochess.decode_team(woods, "TW1-"),
    ):
        with pytest.raises(InvalidSetup, match=r"`content` must be \w+\.Content"):
            attempt()


@pytest.mark.parametrize(
    ("team", "said"),
    [
        (TABBY.units, "`left` must be Team"),
        (Team(TABBY.units[0]), "`left.units` must be list"),
        (Team(["tabby"]), "`left.units.0` must be Unit"),
        (Team([Unit("tabby", "00")]), "`left.units.0.at` must be"),
        (Team([Unit("tabby", [0.5, 0])]), "`left.units.0.at` must be"),
        (Team([Unit("tabby", (0, 0), stars=1.5)]), "`left.units.0.stars` must be int"),
        (Team([Unit("tabby", (0, 0), actives="claw")]), "`left.units.0.actives` must be list"),
    ],
)
def test_a_team_of_the_wrong_shape_is_named(shop, team, said):
    with pytest.raises(InvalidSetup, match=said):
        autochess.start_battle(shop, team, TABBY)


def test_the_parts_of_a_view_can_be_named(woods, shop):
    seen, run = forest.start_match(woods).view(), autochess.start_run(shop, seed=1)
    bought, battle = run.preview(autochess.Buy(0)), autochess.start_battle(shop, TABBY, TABBY)
    for part, kind in [
        (seen.me, forest.Figure),
        (seen.rooms[0], forest.KnownRoom),
        (seen.items["dagger"], forest.ItemCard),
        (bought.offers[1], autochess.Offer),
        (bought.recruits[0], autochess.Recruit),
        (shop.pieces["tabby"], autochess.PieceCard),
        (battle.view(), autochess.BattleView),
        (battle.view().pieces[0], autochess.Fighter),
        (battle.preview(0), autochess.Preview),
        (autochess.odds(shop, TABBY, TABBY, battles=1), autochess.Odds),
    ]:
        assert isinstance(part, kind)
