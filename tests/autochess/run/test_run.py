import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.autochess.run.invariants import check_run, snapshot
from tests.autochess.support import play_run, seeds
from tests.small_content import frail
from turnwright.autochess.bots.runs import SHOPPERS, play_day, start_run
from turnwright.autochess.economy import Star
from turnwright.autochess.run import commands as do
from turnwright.autochess.run import errors
from turnwright.autochess.run.command_data import command_from_data, command_to_data
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.stock import Offer
from turnwright.core.errors import InvalidSetup, Refused
from turnwright.core.rng import Rng

quick = settings(max_examples=10, deadline=None, derandomize=True)


@pytest.fixture
def run(content):
    run = start_run(content.autochess, 1, "easy")
    run.camp.gold = 100
    return run


def buy(run, *ids, kind="piece"):
    for wanted in ids:
        run.camp.offers[0] = Offer(kind, wanted, 2, False)
        run.apply(do.Buy(0))


def any_command(rng):
    def number():
        return rng.below(9) - 1

    data = {"offer": number(), "recruit": number(), "card": number(), "choice": number()}
    data |= {"index": number(), "to": number(), "active": rng.chance(0.5)}
    data["at"] = (rng.below(4), rng.below(4))
    kind = rng.choice([kind for kind in do.TABLE.by_kind if kind is not do.Fight])
    return kind(**{key: data[key] for key in kind.__dataclass_fields__})


@quick
@given(seeds)
def test_any_commands_keep_the_run_sound_and_a_refusal_changes_nothing(content, seed):
    run, rng = start_run(content.autochess, seed, "easy"), Rng(seed)
    for _ in range(150):
        legal = run.legal()
        if not legal:
            break
        command = rng.choice(legal) if rng.chance(0.4) else any_command(rng)
        before = snapshot(run)
        try:
            run.apply(command_from_data(command_to_data(command)))
        except Refused:
            assert command not in legal
            assert snapshot(run) == before
        check_run(run)


@pytest.mark.parametrize("bot", ["random", "steady"])
def test_a_bot_plays_to_the_end_and_one_seed_gives_one_run(content, bot):
    run = play_run(content.autochess, 5, bot, "easy")
    assert run.bouts == play_run(content.autochess, 5, bot, "easy").bouts
    assert (run.wins, run.outcome) == (10, "won") or (run.lives, run.outcome) == (0, "lost")
    assert run.legal() == []
    with pytest.raises(errors.RunOver):
        run.apply(do.Reroll())


def test_the_planner_and_a_hard_opponent_keep_to_the_shop_rules(content):
    run, planner = start_run(frail(content).autochess, 2, "hard"), SHOPPERS["planner"](Rng(2))
    for day in (1, 2, 3):
        assert len(run.opponent.members) == run.camp.team_size()
        play_day(run, planner)
        check_run(run)
        assert len(run.bouts) == day
    assert len(run.camp.relics) == 1


def test_a_battle_watched_again_ends_as_it_did(content):
    run = play_run(content.autochess, 3, "steady", "easy")
    results = {"left": "won", "right": "lost", "draw": "drawn"}
    assert [results[run.battle(bout).run()] for bout in run.bouts] == [b.result for b in run.bouts]


@pytest.mark.parametrize("merging", [False, True])
def test_cards_that_come_back_to_a_full_hand_are_sold(run, merging):
    buy(run, "tabby", "tabby")
    for recruit in (1, 2):
        buy(run, "frost", "spikes", kind="card")
        run.apply(do.SlotCard(0, recruit, 0))
        run.apply(do.SlotCard(0, recruit, 0))
    buy(run, *["fireball"] * 5, kind="card")
    gold, stock = run.camp.gold, run.camp.stock
    if merging:
        buy(run, "tabby")
    else:
        run.apply(do.Sell(2))
    assert run.view().hand == [*["fireball"] * 5, "frost"]
    trade = -2 if merging else stock.piece_refund("tabby", 1)
    assert run.camp.gold == gold + trade + stock.card_refund("spikes")


def test_three_of_a_kind_merge_into_a_stronger_piece_and_no_card_is_lost(content):
    stars = (Star(100, 100, 2), Star(200, 135, 3))
    catalog = replace(content.autochess, economy=replace(content.autochess.economy, stars=stars))
    run = start_run(catalog, 1, "easy")
    run.camp.gold = 100
    buy(run, "tabby", "tabby")
    buy(run, "fireball", "frost", "spikes", kind="card")
    for recruit in (1, 2, 2):
        run.apply(do.SlotCard(0, recruit, 0))
    buy(run, "tabby")
    [merged] = run.view().recruits
    assert (merged.uid, merged.stars, merged.cards) == (2, 2, ("frost", "spikes"))
    assert run.view().hand == ["fireball"]
    plain, starred = run.catalog.pieces["tabby"], build_piece(run.catalog, merged.member())
    assert starred.max_hp == plain.max_hp * 2
    assert starred.actives[0].values == (3, 1, 1)  # Frost has no damage to scale.
    assert starred.actives[1].values == (1, 4)  # Claw: the range stays, and 4.05 rounds down.


def test_nine_of_a_kind_make_three_stars(run):
    buy(run, *["tabby"] * 9)
    assert [recruit.stars for recruit in run.view().recruits] == [3]


def test_a_full_bench_takes_only_a_piece_that_merges(run):
    kinds = [piece.id for piece in run.catalog.recruits()]
    buy(run, kinds[0], *kinds[:6])
    with pytest.raises(errors.BenchFull):
        buy(run, kinds[6])
    buy(run, kinds[0])
    assert len(run.view().recruits) == 6


def test_a_locked_offer_stays_through_a_reroll_and_the_night(run):
    buy(run, "tabby")
    run.apply(do.Lock(1))
    kept = run.view().offers[1]
    run.apply(do.Reroll())
    assert run.view().gold == 97
    run.apply(do.Fight())
    assert run.view().offers[1] == kept


def test_rerolling_changes_neither_the_opponents_nor_the_battles(content):
    runs = [start_run(content.autochess, 4) for _ in range(2)]
    runs[0].apply(do.Reroll())
    for run in runs:
        run.apply(do.Fight())
    assert runs[0].bouts == runs[1].bouts
    assert runs[0].opponent == runs[1].opponent


def test_own_entries_move_but_only_cards_come_out(run):
    buy(run, "tabby")
    own = run.view().recruits[0].actives
    run.apply(do.Reorder(1, True, 0, len(own) - 1))
    assert run.view().recruits[0].actives == (*own[1:], own[0])
    with pytest.raises(errors.NotACard):
        run.apply(do.UnslotCard(1, True, 0))


# `st.text` first spends seconds on a table of Unicode.
words = st.lists(st.integers(0, sys.maxunicode).map(chr), max_size=3).map("".join)


@given(st.recursive(st.none() | st.integers() | words, st.lists, max_leaves=3))
def test_a_malformed_command_is_refused(value):
    for data in (value, {"do": value}, {"do": "place", "recruit": True, "at": value}):
        with pytest.raises(errors.MalformedCommand):
            command_from_data(data)


def test_an_unknown_difficulty_is_refused(content):
    with pytest.raises(InvalidSetup, match="easy, normal, hard"):
        start_run(content.autochess, 0, "brutal")
