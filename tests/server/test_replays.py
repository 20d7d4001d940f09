import pytest

from turnwright.records.replay.file import read_replay
from turnwright.records.replay.verify import first_difference

GAMES = {
    "/api/v1/forest/matches": {"seed": 3},
    "/api/v1/autochess/runs": {"seed": 3, "difficulty": "easy"},
}


@pytest.mark.parametrize("games", GAMES)
def test_a_seat_exports_its_game_once_it_is_over(client, games):
    ticket = client.post(games, json=GAMES[games]).json()
    game, seat = f"{games}/{ticket['id']}", {"Authorization": f"Bearer {ticket['token']}"}
    assert client.get(f"{game}/replay", headers=seat).status_code == 409
    view = client.get(game, headers=seat).json()
    while not view["over"]:
        offers = {offer["do"]: offer for offer in view["legal"]}
        onward = next((do for do in ("fight", "choose", "hide", "move") if do in offers), None)
        order = {"version": view["version"], "command": offers.get(onward, view["legal"][0])}
        view = client.post(f"{game}/commands", json=order, headers=seat).json()
    assert client.get(f"{game}/replay").status_code == 401
    assert first_difference(read_replay(client.get(f"{game}/replay", headers=seat).content)) is None


def test_a_battle_is_exported_opened_and_previewed(client):
    setup = {**client.post("/api/v1/autochess/random-teams", json={"seed": 1}).json(), "seed": 4}
    file = client.post("/api/v1/autochess/battles/replay", json=setup)
    replay = client.post("/api/v1/replays/read", content=file.text.encode("utf-16")).json()
    assert replay == file.json()

    record, moment = replay["battle"].pop("record"), {"beat": 5, "piece": 1}
    hit_points = [record["states"][place]["hp"] for place in record["beats"][5]["pieces"]]

    def preview(**changes):
        body = {"content": replay["content"], "fight": replay["battle"], "hit_points": hit_points}
        return client.post("/internal/replays/previews", json={**body, **moment, **changes}).json()

    live = client.post("/api/v1/autochess/previews", json={"setup": setup, **moment})
    assert preview() == live.json()
    assert preview(hit_points=[1])["error"]["code"] == "rules_changed"
    assert preview(content="[]")["error"]["code"] == "damaged_replay"

    def debrief(hit_points):
        body = {"content": replay["content"], "fight": replay["battle"], "hit_points": hit_points}
        return client.post("/internal/replays/debriefs", json=body).json()

    at_the_end = [record["states"][place]["hp"] for place in record["beats"][-1]["pieces"]]
    assert debrief(at_the_end) == client.post("/api/v1/autochess/debriefs", json=setup).json()
    assert debrief([1])["error"]["code"] == "rules_changed"
