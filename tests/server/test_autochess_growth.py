"""Traits, growth and what recipes do between battles, as a client is told of them."""

import pytest
from fastapi.testclient import TestClient

from tests.market import market_files
from tests.server.test_autochess_runs import API, Player
from turnwright.packs.content import load_content
from turnwright.server import create_app


@pytest.fixture(scope="module")
def client(content, tmp_path_factory):
    data = tmp_path_factory.mktemp("market")
    app = create_app(load_content(market_files(data, content)), data)
    with TestClient(app, base_url="http://127.0.0.1:8000") as client:
        yield client


@pytest.fixture
def player(client):
    return Player(client)


def buy(player, ware):
    offers = player.view["offers"]
    player.do(do="buy", offer=next(n for n, o in enumerate(offers) if o and o["id"] == ware))


def marks(player):
    return [
        (effect["phase"], effect["by"], mark["on"], mark["key"], mark["text"]["en"])
        for effect in player.view["effects"]
        for mark in effect["marks"]
    ]


def fed(player):
    buy(player, "peddler")
    buy(player, "bun")
    player.do(do="slot_card", card=0, recruit=1, index=0)
    return player.view["recruits"][0]


def test_the_catalog_has_traits_and_tells_consumables(client):
    catalog = client.get(f"{API}/catalog").json()
    guild = next(trait for trait in catalog["traits"] if trait["id"] == "guild")
    assert [(n["count"], "Ward" in n["card"]["en"]) for n in guild["levels"]] == [(2, True)]
    kinds = {card["id"]: (card["consumable"], card["in_shop"]) for card in catalog["recipes"]}
    assert (kinds["bun"][0], kinds["tip"], kinds["ward"]) == (True, (False, True), (False, False))


def test_a_trait_lends_once_enough_different_pieces_are_fielded(player):
    buy(player, "peddler")
    assert player.view["traits"] == [{"id": "guild", "count": 1, "reached": None, "next": 2}]
    assert player.view["recruits"][0]["piece"]["granted"] == []
    buy(player, "porter")
    assert player.view["traits"] == [{"id": "guild", "count": 2, "reached": 2, "next": None}]
    (lent,) = player.view["recruits"][0]["piece"]["granted"]
    assert (lent["id"], lent["origin"], lent["source"]["en"]) == ("ward", "trait", "Guild")


def test_changed_prices_and_grown_offers_are_shown(player):
    buy(player, "peddler")
    card = player.view["offers"][5]
    assert (card["price"], card["usual_price"], player.view["reroll_price"]) == (1, 2, 0)
    assert ("shop", 1, "reroll", None, "−1") in marks(player)
    player.do(do="reroll")
    piece = player.view["offers"][0]["piece"]
    assert (piece["max_hp"], piece["grown"][0]["sum"]["en"]) == (24, "20 + 4 Fatten = 24")
    assert marks(player) == [("shop", 1, "offer", n, "max HP +4") for n in range(5)]


def test_a_consumable_leaves_growth_and_takes_no_place(player):
    recruit = fed(player)
    piece = recruit["piece"]
    assert (recruit["cards"], [entry["id"] for entry in piece["actives"]]) == ([], ["gamble"])
    assert "7 damage" in piece["actives"][0]["card"]["en"]
    assert [(n["entry"], n["total"], n["lasting"]) for n in piece["grown"]] == [("gamble", 7, 7)]
    assert [(n["id"], n["for_run"]) for n in piece["granted"]] == [("fireball", False)]


def test_a_sold_piece_is_named_as_the_cause(player):
    buy(player, "peddler")
    player.do(do="sell", recruit=1)
    assert marks(player) == [("shop", 1, "gold", None, "gold +3")]
    assert "Tip" in player.view["effects"][0]["text"]["en"]


def test_a_fight_tells_what_came_before_it_from_what_came_after(player):
    buy(player, "peddler")
    assert "growth" not in player.view["teams"]["left"]["units"][0]
    assert player.view["expected_team"]["units"][0]["growth"]["boosts"][0]["add"] == 2
    player.do(do="fight")
    assert marks(player) == [
        ("before_battle", 1, "recruit", 1, "max HP +2"),
        ("after_battle", 1, "lives", None, "lives +2"),
    ]
    assert player.view["lives"] >= 6
    assert player.view["opponents"][0]["grown"]


def test_growth_goes_through_a_code_into_the_sandbox(player, client):
    piece = fed(player)["piece"]
    team = client.post(f"{API}/teams/decode", json={"code": player.view["code"]}).json()
    assert team == player.view["teams"]["left"]
    assert client.post(f"{API}/teams/inspect", json={"team": team}).json() == [piece]
    setup = {"left": team, "right": player.view["teams"]["right"], "seed": 1}
    saved = client.post("/internal/workbench/scenarios", json={"title": "Fed", "setup": setup})
    assert saved.status_code == 422
    assert "left.units.0.growth" in saved.json()["error"]["message"]["en"]


def test_a_preview_gives_chances(client):
    sides = {"left": [0, 0], "right": [5, 0]}
    teams = {side: {"units": [{"piece": "porter", "at": at}]} for side, at in sides.items()}
    question = {"setup": {**teams, "seed": 1}, "beat": 0, "piece": 0}
    preview = client.post(f"{API}/previews", json=question).json()
    assert [(n["total"], n["chance"]) for n in preview["numbers"]] == [(6, 75)]
    assert [(n["percent"], "75%" in n["text"]["en"]) for n in preview["rolls"]] == [(75, True)]


@pytest.mark.parametrize(
    "boost",
    [
        {"source": "nothing", "field": "max_hp"},
        {"source": "bun", "field": "luck"},
        {"source": "bun", "field": "max_hp", "plus": 1},
    ],
)
def test_unsound_growth_is_refused_with_its_place(client, boost):
    unit = {"piece": "porter", "at": [0, 0], "growth": {"boosts": [boost]}}
    answer = client.post(f"{API}/teams/inspect", json={"team": {"units": [unit]}})
    assert answer.status_code == 422
    assert "units.0.growth.boosts.0" in answer.json()["error"]["message"]["en"]
