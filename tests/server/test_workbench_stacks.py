from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from tests.packs.stacking import SPEAR, TINY, pack
from tests.packs.test_zips import FILES, zipped
from tests.server.test_workbench import BASE, CHANGES, lives, save
from turnwright.packs.content import load_content
from turnwright.play.directory import all_routes
from turnwright.server import create_app
from turnwright.server import live as live_module

ECONOMY = "autochess/economy.yaml"


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setattr(live_module, "SECONDS_BETWEEN_LOOKS", 0)

    def start(*packs):
        app = create_app(load_content(packs), tmp_path / "data", pack=packs)
        return clients.enter_context(TestClient(app, base_url=BASE))

    with ExitStack() as clients:
        yield start


def test_every_pack_is_followed_and_shipped_means_beneath(serve, tmp_path):
    lower = zipped(tmp_path / "mice.zip", FILES | {ECONOMY: "run: {lives: 7}"})
    middle, top = pack(tmp_path / "middle"), pack(tmp_path / "top")
    site = serve(lower, middle, top)
    assert lives(site) == 7
    zipped(lower, FILES | {ECONOMY: "run: {lives: 11}"})
    assert lives(site) == 11
    pack(middle, "", {ECONOMY: "run: {lives: 8}"})
    assert (lives(site), site.get("/internal/lab/changed").json()) == (8, [])
    assert save(site, CHANGES).json()["beneath"] == ["mice", "middle"]
    seen = site.get("/internal/workbench/content/autochess").json()
    assert ([*seen["shipped"]["pieces"]], [*seen["entries"]["pieces"]]) == (
        ["mouse"],
        ["mouse", "bonker"],
    )
    assert site.get("/internal/lab/changed").json() == ["autochess"]
    assert "bonker" in (top / "autochess/pieces.yaml").read_text()


def test_a_zip_on_top_refuses_a_save_with_the_way_out(serve, tmp_path):
    site = serve(zipped(tmp_path / "mice.zip", FILES))
    refusal = site.get("/internal/workbench").json()["refusal"]
    assert save(site, CHANGES).json()["error"]["message"] == refusal
    assert "Unzip it" in refusal["en"]


def test_a_blank_game_begins_with_its_first_entry_but_one_left_out_does_not(serve, tmp_path):
    site = serve(pack(tmp_path / "blank", "base: none\ngames: [autochess]"))
    item = [{"game": "forest", "section": "items", "id": "rock", "entry": {"name": "Rock"}}]
    checked = site.post("/internal/workbench/check", json={"changes": item})
    assert [r.json()["error"]["code"] for r in (checked, save(site, item))] == ["game_left_out"] * 2
    assert site.post("/internal/workbench/check", json={"changes": CHANGES}).json()["faults"] == []
    assert save(site, CHANGES).status_code == 200
    assert site.post("/api/v1/autochess/runs", json={}).status_code == 200


@pytest.mark.parametrize(
    ("manifest", "files", "missing"),
    [("base: none", TINY, "forest"), ("base: none\ngames: [forest]", SPEAR, "autochess")],
)
def test_each_route_answers_though_a_game_is_missing(serve, tmp_path, manifest, files, missing):
    site = serve(pack(tmp_path / "one", manifest, files))
    for path in (
        "",
        "/cards",
        "/card?section=pieces&id=mouse",
        "/card?section=items&id=spear",
        "/sheet?kind=csv",
        "/content/autochess",
        "/content/forest",
    ):
        assert site.get(f"/internal/workbench{path}").status_code == 200
    for path in ("recipes", "forest", "changed"):
        assert site.get(f"/internal/lab/{path}").status_code == 200
    asked = [site.post("/internal/lab/job", json={"study": {"kind": "balance", "game": missing}})]
    asked += [
        site.request(route.method, route.path, json={} if route.method == "POST" else None)
        for route in all_routes()
        if f"/{missing}/" in route.path and "{" not in route.path
    ]
    codes = {answer.json()["error"]["code"] for answer in asked}
    assert {"game_left_out"} <= codes <= {"game_left_out", "invalid_request"}
