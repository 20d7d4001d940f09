"""An economy whose lists go down as well as up."""

from dataclasses import replace

import pytest

from tests.autochess.run.invariants import check_run
from tests.autochess.run.test_run import buy
from tests.small_content import frail, twins
from turnwright.autochess.bots.runs import SHOPPERS, play_day, start_run
from turnwright.autochess.economy import Star
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import commands as do
from turnwright.autochess.run import errors, events
from turnwright.core.rng import Rng
from turnwright.store.autochess import RunSitting


def begin(content, difficulty="easy", **numbers):
    economy = replace(content.autochess.economy, relic_days=(), **numbers)
    return start_run(replace(content.autochess, economy=economy), 1, difficulty)


def with_five_pieces(content, team_size):
    """The second on the board is the strongest, and the fifth fills the bench."""
    run = begin(content, team_size=team_size, bench_size=1)
    run.camp.gold = 100
    first = run.camp.stock.pieces[1]
    buy(run, first[0], run.camp.stock.pieces[3][0], *first[1:4])
    return run


def test_the_weakest_go_to_the_bench_even_a_full_one(content):
    run = with_five_pieces(content, (4, 1))
    assert run.apply(do.Fight())[-1] == events.TeamShrank(1, (1, 3, 4))
    assert list(run.camp.recruits) == [1, 2, 3, 4, 5]
    assert [recruit.uid for recruit in run.camp.fielded()] == [2]
    run.apply(do.Place(5, run.camp.recruits[2].at))
    run.apply(do.Fight())
    assert [member.piece for member in run.bouts[1].team.members] == [run.camp.recruits[5].piece]


def test_an_overfull_bench_is_no_way_to_own_more(content):
    run = with_five_pieces(content, (4, 1, 4))
    run.apply(do.Fight())
    run.apply(do.Fight())
    with pytest.raises(errors.BenchFull):
        buy(run, run.camp.stock.pieces[2][0])
    run.apply(do.Place(1, (0, 0)))
    assert len(run.camp.fielded()) == 2


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("bot", SHOPPERS)
def test_bots_and_opponents_keep_to_the_size(content, bot, difficulty):
    sizes = (3, 1, 3, 2, 1)
    run = begin(twins(content), difficulty, team_size=sizes, bench_size=0, last_day=5)
    shopper = SHOPPERS[bot](Rng(2))
    while run.outcome is None:
        assert len(run.opponent.members) <= sizes[run.camp.day - 1]
        play_day(run, shopper)
        check_run(run)
    assert all(len(bout.team.members) <= sizes[bout.day - 1] for bout in run.bouts)


def test_an_opponent_that_is_ahead_does_not_shrink_early(content):
    run = begin(twins(content), "hard", team_size=(2, 2, 2, 2, 2, 1), lives=9)
    for _ in range(4):
        run.apply(do.Fight())
    assert len(run.opponent.members) == 2


@pytest.mark.parametrize("bot", SHOPPERS)
def test_an_old_save_with_too_many_on_the_board_goes_on(content, bot):
    run = with_five_pieces(frail(content), (4, 1))
    crowd = dict(run.camp.recruits)
    run.apply(do.Fight())
    run.camp.recruits, run.opponent = crowd, Lineup(run.bouts[0].team.members, ())
    run = RunSitting.resume(run.catalog, *RunSitting(run).checkpoint()).run
    play_day(run, SHOPPERS[bot](Rng(2)))
    assert len(run.bouts[1].team.members) == len(run.bouts[1].opponent.members) == 1


def test_a_star_with_fewer_slots_returns_the_latest_cards(content):
    run = begin(content, stars=(Star(100, 100, 3), Star(180, 170, 1)))
    run.camp.gold = 100
    buy(run, "tabby")
    for card in ("snipe", "spikes", "finisher"):
        buy(run, card, kind="card")
        run.apply(do.SlotCard(0, 1, 0))
    buy(run, "tabby", "tabby")
    assert (run.camp.recruits[1].cards, run.camp.hand) == (("snipe",), ["spikes", "finisher"])
    assert not {"spikes", "finisher"} & {
        *run.camp.recruits[1].actives,
        *run.camp.recruits[1].passives,
    }
