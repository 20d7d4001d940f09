from datetime import datetime

import pytest
from fastapi.testclient import TestClient

from turnwright.api import autochess, forest
from turnwright.play import allowance
from turnwright.server import create_app


@pytest.fixture
def api(content, tmp_path):
    with TestClient(create_app(content, tmp_path), base_url="http://localhost/api/v1") as client:
        yield client


@pytest.mark.parametrize(
    ("games", "kind"), [("/forest/matches", "forest"), ("/autochess/runs", "run")]
)
def test_a_listed_game_can_be_played_until_it_is_deleted(api, games, kind):
    api.post(games, json={})
    [save] = api.get("/saves").json()
    assert (save["kind"], save["over"], save["problem"]) == (kind, False, None)
    assert save["about"]["en"] != save["about"]["zh"]
    assert datetime.fromisoformat(save["updated"]).tzinfo
    game, seat = f"{games}/{save['id']}", {"Authorization": f"Bearer {save['token']}"}
    assert api.get(game, headers=seat).status_code == 200

    assert api.delete(f"/saves/{kind}/{save['id']}").status_code == 200
    assert api.get("/saves").json() == []
    assert api.get(game, headers=seat).status_code == 404
    assert api.delete(f"/saves/{kind}/{save['id']}").status_code == 404


@pytest.mark.parametrize(("doomed", "spared"), [("forest", "run"), ("run", "forest")])
def test_a_match_and_a_run_with_one_name_are_two_games(api, tmp_path, doomed, spared):
    forest.start_match(forest.load_content(), seed=1).save(tmp_path / "forest-mine.sqlite")
    autochess.start_run(autochess.load_content(), seed=1).save(tmp_path / "run-mine.sqlite")
    routes = {"forest": "/forest/matches/mine", "run": "/autochess/runs/mine"}

    def statuses(saves):
        return {
            save["kind"]: api.get(
                routes[save["kind"]], headers={"Authorization": f"Bearer {save['token']}"}
            ).status_code
            for save in saves
        }

    saves = api.get("/saves").json()
    assert statuses(saves) == {doomed: 200, spared: 200}
    assert api.delete(f"/saves/{doomed}/mine").is_success
    assert api.delete(f"/saves/{doomed}/mine").status_code == 404
    assert statuses(saves) == {doomed: 404, spared: 200}


def test_a_damaged_save_is_listed_beside_the_others(api, tmp_path):
    (tmp_path / "forest-broken.sqlite").write_text("not a save")
    api.post("/autochess/runs", json={})
    saves = {save["kind"]: save for save in api.get("/saves").json()}
    assert "damaged" in saves["forest"]["problem"]["en"]
    assert saves["forest"]["token"] is None
    assert saves["run"]["problem"] is None


def test_past_the_limit_a_new_game_needs_room(api, monkeypatch):
    monkeypatch.setattr(allowance, "MAX_SAVED_GAMES", 1)
    first = api.post("/forest/matches", json={}).json()
    for games in ("/forest/matches", "/autochess/runs"):
        assert api.post(games, json={}).json()["error"]["code"] == "too_many_games"
    api.delete(f"/saves/forest/{first['id']}")
    assert api.post("/autochess/runs", json={}).is_success
