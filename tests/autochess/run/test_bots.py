"""Bots judge content by what it does, so most of this is content that they have never met."""

from copy import deepcopy

import pytest

from turnwright.autochess.bots.runs import MAX_COMMANDS_A_DAY, SHOPPERS, play_day, start_run
from turnwright.autochess.growth import NO_GROWTH, Boost, Growth
from turnwright.autochess.run import commands as do
from turnwright.autochess.run import events
from turnwright.autochess.run.enlisting import enlist
from turnwright.autochess.run.stock import Offer
from turnwright.core.rng import Rng
from turnwright.packs.content import rebuild


def for_good(field, scope="piece", operation="add"):
    rule = {"scope": scope, "field": field, "mode": "accumulate", "lasts": "run"}
    return {
        "target": "self",
        "terms": {"bonus": 9},
        "steps": [{"modify": rule | {operation: "bonus"}}],
    }


def between(when, step, gold=1):
    return {"kind": "passive", "when": when, "terms": {"gold": gold}, "steps": [step]}


def piece(**keys):
    return {"max_hp": 20, "actives": ["claw", "approach"]} | keys


@pytest.fixture(scope="module")
def catalog(content):
    data, food = deepcopy(content.data["autochess"]), {"kind": "passive", "tags": "consumable"}
    data["behaviors"] |= {
        "t_coal": food | for_good("damage", {"family": "flame"}),
        "t_toadstool": food | for_good("max_hp", operation="subtract"),
        "t_wages": between("day_start", {"gold": {"add": "gold"}}),
        "t_rent": between("day_start", {"gold": {"subtract": "gold"}}),
        "t_free": between(["day_start", "reroll"], {"price": {"of": "reroll", "set": "gold"}}, 0),
        "t_rebate": between("reroll", {"gold": {"add": "gold"}}, 2),
    }
    data["traits"]["t_club"] = {"levels": [{"count": 2, "passives": ["drill"]}]}
    data["pieces"] |= {
        "t_plain": piece(),
        "t_other": piece(),
        "t_better": piece(tier=2),
        "t_mage": piece(actives=["fireball", "approach"]),
        "t_member": piece(traits="t_club"),
        "t_fellow": piece(traits="t_club"),
        **{f"t_has_{n}": piece(passives=[f"t_{n}"]) for n in ("wages", "rent", "free", "rebate")},
    }
    return rebuild("autochess", data)


def morning(catalog, team, offers=(), gold=4):
    """A first day, with room for two on the board and too little gold for a reroll."""
    run = start_run(catalog, 0, "easy")
    camp = run.camp
    camp.gold, camp.offers = gold, [None] * len(camp.offers)
    for member in team:
        enlist(camp, member, NO_GROWTH)
    for place, ware in enumerate(offers):
        kind = "piece" if ware in catalog.pieces else "card"
        camp.offers[place] = Offer(kind, ware, camp.stock.price(kind, ware), False)
    return run


def shop(run, bot="steady"):
    shopper = SHOPPERS[bot](Rng(0))
    for _ in range(MAX_COMMANDS_A_DAY):
        command = shopper.choose(run.view())
        if isinstance(command, do.Fight):
            return sorted(recruit.piece for recruit in run.camp.fielded())
        run.apply(command)
    pytest.fail("the bot never fought")


def test_the_blind_shopper_buys_no_card_and_moves_no_entry(catalog):
    run = morning(catalog, ["t_better", "t_mage"], ["t_coal", "drill"])
    before = [recruit.actives for recruit in run.camp.fielded()]
    run.camp.gold = 4  # Too little for a reroll.
    shop(run, "blind")
    assert not any(isinstance(event, events.Bought) for event in run.events)
    assert [recruit.actives for recruit in run.camp.fielded()] == before


@pytest.mark.parametrize("bot", [bot for bot in SHOPPERS if bot != "blind"])
def test_a_consumable_goes_to_the_piece_that_it_helps(catalog, bot):
    run = morning(catalog, ["t_better", "t_mage"], ["t_coal"])
    shop(run, bot)
    assert [e.piece for e in run.events if isinstance(e, events.Consumed)] == ["t_mage"]


@pytest.mark.parametrize("bot", SHOPPERS)
@pytest.mark.parametrize("card", ["t_coal", "t_toadstool"])
def test_a_useless_or_harmful_consumable_is_not_eaten(catalog, bot, card):
    run = morning(catalog, ["t_plain", "t_other"], [card])
    run.camp.hand.append(card)
    shop(run, bot)
    assert not any(isinstance(event, events.Consumed) for event in run.events)


@pytest.mark.parametrize("bot", ["steady", "planner"])
@pytest.mark.parametrize(
    "boost", [Boost("t_coal", "max_hp", add=20), Boost("t_coal", "damage", "claw", add=3)]
)
def test_a_grown_piece_is_not_sold_for_a_bare_one(catalog, bot, boost):
    for growth, kept in ((NO_GROWTH, False), (Growth((boost,)), True)):
        run = morning(catalog, ["t_better", "t_plain"], ["t_better"])
        run.camp.keep(run.camp.recruits[2].grown(growth))
        assert ("t_plain" in shop(run, bot)) is kept


@pytest.mark.parametrize("bot", ["steady", "planner"])
def test_a_threshold_is_completed_and_then_kept(catalog, bot):
    run = morning(catalog, ["t_member", "t_plain"], ["t_other", "t_member", "t_fellow"], gold=2)
    assert shop(run, bot) == ["t_fellow", "t_member"]
    assert shop(morning(catalog, ["t_member", "t_fellow"], ["t_has_wages"]), bot) == [
        "t_fellow",
        "t_member",
    ]


def test_a_piece_that_earns_is_preferred_and_one_that_costs_is_not(catalog):
    run = morning(catalog, ["t_plain", "t_other"], ["t_has_rent", "t_has_wages", "t_rent"])
    assert shop(run) == ["t_has_wages", "t_other"]
    assert [e.id for e in run.events if isinstance(e, events.Bought)] == ["t_has_wages"]


@pytest.mark.parametrize("bot", SHOPPERS)
@pytest.mark.parametrize("holder", ["t_has_free", "t_has_rebate"])
def test_endless_rerolls_end(catalog, bot, holder):
    run = morning(catalog, [holder], gold=6)
    run.camp.roster, run.camp.reroll_price = {1: ["t_has_rent"]}, 0
    run.camp.keep(run.camp.recruits[1].promoted().promoted())
    assert play_day(run, SHOPPERS[bot](Rng(0))) < 100
    assert any(isinstance(event, events.ShopChanged) for event in run.events)
