from itertools import combinations

import pytest

from tests.forest.support import arena, changed, content, wearing
from turnwright.core.errors import InvalidSetup
from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.bots.selfplay import OUTCOMES, play_game, result_of
from turnwright.forest.rules.commands import EXPLORE, FIGHT, HIDE, START_MOVEMENT, Attack
from turnwright.forest.rules.errors import MatchOver
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.match import start_match
from turnwright.forest.text.log import match_log

OWNER_KILLS, OWNER_DIES = [0, 0], [99, 0]


def pass_turn(match):
    seat = match.waiting_for()[0]
    match.apply(seat, START_MOVEMENT)
    match.apply(seat, HIDE)


def fight(match):
    for seat in match.waiting_for():
        match.apply(seat, FIGHT)


@pytest.mark.parametrize(
    "sizes", [{}, {"width": 4, "height": 4, "humans": 8, "spawn_distance": 2, "clearance": 0}]
)
def test_spawns_are_apart_for_every_seed(sizes):
    ruleset = changed(content().standard, match=sizes)
    for seed in range(100):
        world = start_match(ruleset, seed, recording=False).world
        humans = [c for c in world.characters if c.kind.value != "wanderer"]
        assert len(humans) == ruleset.match.humans
        for human in humans:
            assert world.grid.distance(human.room, world.grid.center) >= ruleset.match.clearance
        for a, b in combinations(humans, 2):
            assert world.grid.distance(a.room, b.room) >= ruleset.match.spawn_distance


def test_a_match_refuses_more_players_than_seats():
    with pytest.raises(InvalidSetup):
        start_match(content().standard, 0, players=9)


@pytest.mark.parametrize(("rolls", "dead", "next_up"), [(OWNER_DIES, 2, 0), (OWNER_KILLS, 0, 1)])
def test_the_next_round_begins_when_the_last_or_first_in_order_dies(rolls, dead, next_up):
    match = arena((2, 1), (0, 0), (1, 0), (0, 0), rolls=rolls)
    pass_turn(match)
    pass_turn(match)
    match.apply(2, EXPLORE)
    fight(match)
    if dead != 2:
        pass_turn(match)
    assert dead not in match.notices.alive
    assert (match.notices.round, match.waiting_for()) == (2, [next_up])


def test_the_last_human_wins_at_once_whatever_wanderers_remain():
    match = arena((2, 1), (0, 0), (0, 0), wearing((1, 0), kind="wanderer"), rolls=OWNER_KILLS)
    match.apply(0, Attack(1))
    fight(match)
    assert (match.notices.outcome, match.notices.winner) == ("last_alive", 0)
    assert match.waiting_for() == legal_commands(match.view(0)) == []
    with pytest.raises(MatchOver):
        match.apply(0, START_MOVEMENT)


def test_the_round_limit_ends_a_match_of_hiders():
    match = arena(
        (2, 1),
        (0, 0),
        (1, 0),
        ruleset=changed(content().rulesets["classic"], match={"round_limit": 3}),
    )
    for _ in range(6):
        pass_turn(match)
    end = match.notices
    assert (end.outcome, end.winner, end.round) == ("round_limit", None, 3)


def test_bots_play_until_the_player_is_needed_and_on_after_its_death():
    for seed in range(5):
        match = start_match(content().standard, seed, players=1)
        bots = seat_npcs(match, seed)
        while not match.over:
            assert match.waiting_for() == [0]
            match.apply(0, legal_commands(match.view(0))[0])
            play_bots(match, bots)
        assert match.notices.outcome in OUTCOMES


def test_nearly_every_bot_match_has_a_winner_and_each_is_its_own():
    results = [play_game(content(), seed) for seed in range(50)]
    assert sum(result.winner is not None for result in results) >= 49
    assert len({result.fingerprint for result in results}) == 50


def test_one_seed_gives_one_game_told_or_not():
    told = start_match(content().standard, 7)
    play_bots(told, seat_npcs(told, 7))
    assert result_of(told) == play_game(content(), 7)
    winner = told.notices.names[told.notices.winner]
    assert match_log(told)[-1].zh.startswith(winner.zh)
