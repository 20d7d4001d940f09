"""The shipped traits, consumables and shop recipes get used, and give nothing for nothing."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.autochess.run.invariants import check_run
from turnwright.autochess.battle.catalog import count_traits
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.bots.runs import SHOPPERS, build_opponent, play_day, start_run
from turnwright.autochess.growth import NO_GROWTH
from turnwright.autochess.run import commands as do
from turnwright.autochess.run import events
from turnwright.autochess.run.enlisting import enlist
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import Offer, Stock
from turnwright.core.rng import Rng
from turnwright.packs.autochess.models import SHOP_VERBS


@pytest.fixture(scope="module")
def catalog(content):
    return content.autochess


def shop_recipes(piece):
    return [entry.recipe for entry in piece.passives if entry.recipe.in_shop]


def triggers_of(recipes):
    return sum({1 << n for recipe in recipes for n in range(64) if recipe.triggers >> n & 1})


def test_every_piece_has_a_trait_whose_top_level_most_rosters_reach(catalog):
    assert len(catalog.traits) >= 6
    assert all(piece.traits for piece in catalog.recruits())
    stock, reached = Stock(catalog), Counter()
    for seed in range(100):
        roster = [catalog.pieces[p] for tier in stock.draw_roster(Rng(seed)).values() for p in tier]
        counts = count_traits(roster).items()
        reached.update(t for t, count in counts if count >= catalog.traits[t].levels[-1].count)
    assert min(reached[trait] for trait in catalog.traits) > 50


def test_pieces_of_every_tier_act_between_battles_with_every_trigger_and_verb(catalog):
    acting = [piece for piece in catalog.recruits() if shop_recipes(piece)]
    recipes = [recipe for piece in acting for recipe in shop_recipes(piece)]
    assert len(acting) >= 15
    assert {piece.tier for piece in acting} == {1, 2, 3, 4, 5}
    assert triggers_of(recipes) == BETWEEN_BATTLES
    assert {step.verb.name for r in recipes for step in flattened(r.steps)} >= SHOP_VERBS.keys()
    assert sum(catalog.recipes[card].is_consumable for card in Stock(catalog).card_tiers) >= 8


def test_bots_use_every_trait_consumable_and_trigger(catalog):
    consumables = {recipe.id for recipe in catalog.recipes.values() if recipe.is_consumable}
    stock, traits, eaten, acted = Stock(catalog), set(), set(), set()
    difficulty = replace(catalog.economy.difficulties["normal"], bot="steady")
    # Building opponents is most of a run's time, so all the runs share theirs.
    foe = cache(lambda day: build_opponent(stock, difficulty, day, day))
    for seed in range(150):
        run = Run(stock, seed, difficulty, lambda _, __, day, ___: foe(day), True)
        run.begin_day(False)
        shopper = SHOPPERS["steady"](Rng(seed))
        while not run.outcome:
            play_day(run, shopper)
        check_run(run)
        for bout in run.bouts:
            counts = count_traits([catalog.pieces[member.piece] for member in bout.team.members])
            traits |= {trait for trait, n in counts.items() if catalog.traits[trait].level_at(n)}
        eaten |= {event.card for event in run.events if isinstance(event, events.Consumed)}
        acted |= {event.recipe for event in run.events if isinstance(event, events.Effect)}
        triggers = triggers_of([catalog.recipes[r] for r in acted - consumables]) & BETWEEN_BATTLES
        if (traits, eaten, triggers) == (set(catalog.traits), consumables, BETWEEN_BATTLES):
            break
        # So as not to wait for a rare card, what is still uneaten is offered more often.
        for card in sorted((consumables - eaten) & stock.card_tiers.keys()):
            stock.cards[stock.card_tiers[card]] += [card] * 3
    assert (traits, eaten, triggers) == (set(catalog.traits), consumables, BETWEEN_BATTLES)


def test_opponents_come_grown_and_have_eaten(catalog):
    stock, difficulty = Stock(catalog), catalog.economy.difficulties["normal"]
    teams = [build_opponent(stock, difficulty, 10, seed) for seed in range(6)]
    grown = [member.growth for team in teams for member in team.members]
    sources = [catalog.recipes[part.source] for g in grown for part in g.boosts + g.gifts]
    assert {recipe.is_consumable for recipe in sources} == {True, False}


def test_buying_teaching_and_selling_back_earn_nothing(catalog):
    run = start_run(catalog, 0)
    camp = run.camp
    camp.gold, camp.team_sizes = 50, (9,)
    acting = [piece for piece in catalog.recruits() if shop_recipes(piece)]
    cards = [r.id for p in acting for r in shop_recipes(p) if r.id in camp.stock.card_tiers]
    for start in range(0, len(acting), 8):
        camp.recruits = {}
        team = [enlist(camp, piece.id, NO_GROWTH) for piece in acting[start : start + 8]]
        for piece in acting:
            card = next(c for c in cards[::-1] if c not in piece_entries(piece))
            cards.insert(0, cards.pop(cards.index(card)))
            for place, (kind, ware) in enumerate((("piece", piece.id), ("card", card))):
                camp.offers[place] = Offer(kind, ware, camp.stock.price(kind, ware), False)
                run.apply(do.Buy(place))
            run.apply(do.SlotCard(0, camp.last_uid, 0))
            run.apply(do.Sell(camp.last_uid))
            run.apply(do.SellCard(0))
            assert (camp.gold, camp.lives, camp.hand, camp.stock_growth) == (50, 5, [], {})
            assert list(camp.recruits.values()) == team


def piece_entries(piece):
    return [entry.recipe.id for entry in piece.passives]
