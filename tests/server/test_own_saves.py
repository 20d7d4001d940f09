"""Whose a save is, and what it tells of itself."""

import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.store.playing import Player
from turnwright.play import allowance
from turnwright.server import create_app
from turnwright.server.access import OWNER_HEADER, PLAYER_HEADER, Access

OWNER = {OWNER_HEADER: "mine"}
ANN, BOB = ({PLAYER_HEADER: f"shared.{letter * 16}"} for letter in "ab")
MATCHES, RUNS, SAVES = "/api/v1/forest/matches", "/api/v1/autochess/runs", "/api/v1/saves"
OLD_SAVES = Path(__file__).parents[1] / "store/samples/format-1"


@pytest.fixture
def start_server(content, tmp_path):
    def start():
        app = create_app(content, tmp_path, access=Access("mine", "shared"))
        return TestClient(app, base_url="http://localhost")

    return start


@pytest.fixture
def api(start_server):
    with start_server() as client:
        yield client


def test_a_player_lists_and_deletes_only_their_own_games(api, start_server):
    anns = api.post(MATCHES, json={}, headers=ANN).json()["id"]
    bobs = api.post(RUNS, json={}, headers=BOB).json()["id"]
    owners = api.post(MATCHES, json={}, headers=OWNER).json()["id"]
    restarted = start_server()
    for who, ids in ((ANN, {anns}), (BOB, {bobs}), (OWNER, {anns, bobs, owners})):
        assert {save["id"] for save in restarted.get(SAVES, headers=who).json()} == ids
    for match in (anns, owners):
        assert api.get(f"/internal/seats/{match}", headers=BOB).status_code == 404
        assert api.delete(f"{SAVES}/forest/{match}", headers=BOB).status_code == 404
    assert api.delete(f"{SAVES}/forest/{anns}", headers=ANN).is_success
    assert api.delete(f"{SAVES}/run/{bobs}", headers=OWNER).is_success


def test_players_cannot_fill_the_disk(api, monkeypatch):
    def start(who):
        return api.post(MATCHES, json={}, headers=who).json()

    monkeypatch.setattr(allowance, "MAX_GAMES_OF_A_PLAYER", 1)
    monkeypatch.setattr(allowance, "MAX_GAMES_OF_ALL_PLAYERS", 2)
    monkeypatch.setattr(allowance, "MAX_MOVES_IN_A_PLAYERS_GAME", 0)
    anns = start(ANN)
    assert api.post(RUNS, json={}, headers=ANN).json()["error"]["code"] == "too_many_games"
    assert "id" in start(BOB)
    assert start({PLAYER_HEADER: f"shared.{'c' * 16}"})["error"]["code"] == "no_room_for_players"
    for ticket, status, version in ((anns, 409, 0), (start(OWNER), 200, 1)):
        match, seat = f"{MATCHES}/{ticket['id']}", {"Authorization": f"Bearer {ticket['token']}"}
        order = {"version": 0, "command": api.get(match, headers=seat).json()["legal"][0]}
        assert api.post(f"{match}/commands", json=order, headers=seat).status_code == status
        assert api.get(match, headers=seat).json()["version"] == version


def test_a_ticket_finds_its_own_seat_and_no_other(api):
    match = api.post(MATCHES, json={"players": ["Ann", "Bob"]}, headers=ANN).json()
    bobs = match["invitations"][0]["token"]
    shown = [("forest", bobs), ("forest", "wrong"), ("run", match["token"])]
    tickets = [{"kind": kind, "id": match["id"], "token": token} for kind, token in shown]
    answer = api.post("/internal/seats/held", json={"tickets": tickets})
    [held] = answer.json()
    assert (held["seat"], held["game"]["token"], held["game"]["result"]) == (1, bobs, None)
    assert [name["en"] for name in held["game"]["players"]] == ["Ann", "Bob"]
    assert match["token"] not in answer.text
    seats = api.get(f"/internal/seats/{match['id']}", headers=OWNER).json()
    assert [seat["token"] for seat in seats] == [match["token"], bobs]


def test_an_old_save_names_its_players_and_then_its_result(api, tmp_path):
    shutil.copy(OLD_SAVES / "forest-sample.sqlite", tmp_path)
    [save] = api.get(SAVES, headers=OWNER).json()
    player = Player(api, "forest", save["id"], save["token"])
    assert save["players"] == [player.view()["characters"][0]["name"]]
    player.play(5000, hurry=True)
    [save], view = api.get(SAVES, headers=OWNER).json(), player.view()
    assert save["result"]["en"] == f"{view['characters'][view['winner']]['name']['en']} won"
    assert api.post("/api/v1/replays/read", content=player.ask("/replay").content).is_success
