from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from fastapi.testclient import TestClient

from tests.store.playing import Player
from turnwright.packs.last_load import LastLoad
from turnwright.server import create_app
from turnwright.server import live as live_module
from turnwright.server.access import Access
from turnwright.server.lab.jobs import LabJobs
from turnwright.server.live import LiveContent

BASE = "http://127.0.0.1:8000"
RECIPE = {
    "kind": "active",
    "target": "enemies",
    "terms": {"damage": 7, "range": 1},
    "steps": [{"damage": "damage"}],
}
CHANGES = [
    {"game": "autochess", "section": "behaviors", "id": "bonk", "entry": RECIPE},
    {
        "game": "autochess",
        "section": "pieces",
        "id": "bonker",
        "entry": {"max_hp": 30, "actives": ["bonk"]},
    },
]
LIVES = "autochess/economy.yaml"


@pytest.fixture
def site(content, tmp_path, monkeypatch):
    monkeypatch.setattr(live_module, "SECONDS_BETWEEN_LOOKS", 0)
    with TestClient(create_app(content, tmp_path), base_url=BASE) as client:
        yield client


def edit(site, name, text):
    site.app.state.live.writer.write_file(name, text)


def save(site, changes):
    new = [{"base": None, **change} for change in changes]
    return site.post("/internal/workbench/save", json={"changes": new})


def undo(site):
    return site.post("/internal/workbench/history", json={"number": 1, "undone": True})


def lives(site, path="/api/v1/autochess/catalog", **options):
    return site.get(path, **options).json()["run"]["lives"]


def lives_of_a_new_run(site):
    return Player.start(site, "run", difficulty="easy").view()["lives"]


def test_a_draft_is_checked_saved_played_and_undone(site, tmp_path):
    verdict = site.post("/internal/workbench/check", json={"changes": CHANGES}).json()
    assert "7 damage" in verdict["cards"]["behaviors"]["bonk"]["en"]
    assert not (tmp_path / "pack").exists()
    assert save(site, CHANGES).status_code == 200
    shown = site.get("/internal/workbench/content/autochess").json()
    assert shown["entries"]["pieces"].keys() - shown["shipped"]["pieces"].keys() == {"bonker"}
    assert shown["used_by"]["behaviors"]["bonk"] == [{"section": "pieces", "id": "bonker"}]
    assert "bonk" in shown["verbs"]["damage"]["used_by"]
    assert "bonk" in [recipe["id"] for recipe in site.get("/internal/lab/recipes").json()]
    assert "bonker" in site.get("/api/v1/autochess/catalog").text
    teams = site.post("/api/v1/autochess/random-teams", json={"seed": 1}).json()
    teams["left"]["units"][0]["piece"] = "bonker"
    battle = {"left": teams["left"], "right": teams["right"], "seed": 1}
    assert site.post("/api/v1/autochess/battles", json=battle).status_code == 200
    assert undo(site).json() == []
    assert site.post("/api/v1/autochess/battles", json=battle).status_code == 422
    assert undo(site).json()["error"]["code"] == "no_such_step"
    [step] = site.get("/internal/workbench/history").json()
    assert (step["undone"], [each["id"] for each in step["entries"]]) == (True, ["bonk", "bonker"])


def test_what_was_removed_can_be_restored(site):
    edit(site, "autochess/pieces.yaml", "tabby: {remove: true}\n")
    shown = site.get("/internal/workbench/content/autochess").json()
    assert shown["removed"]["pieces"] == {"tabby": shown["shipped"]["pieces"]["tabby"]}


def test_a_draft_is_warned_of_a_piece_that_never_walks(site):
    verdict = site.post("/internal/workbench/check", json={"changes": CHANGES}).json()
    assert verdict["faults"] == []
    assert ["pieces", "bonker"] in [warning["path"][:2] for warning in verdict["warnings"]]


def test_a_faulty_or_conflicting_save_is_refused(site):
    checked = site.post("/internal/workbench/check", json={"changes": CHANGES[1:]}).json()["faults"]
    refused = save(site, CHANGES[1:])
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "content_error")
    assert checked[0]["path"][:3] == ["pieces", "bonker", "actives"]
    assert refused.json()["faults"][0]["text"] == checked[0]["text"]
    edit(site, "autochess/pieces.yaml", "bonker: {max_hp: 5}\n")
    clash = save(site, CHANGES)
    assert (clash.status_code, clash.json()["error"]["code"]) == (409, "fields_conflict")


def test_the_forest_has_its_uses_and_schema(site):
    users = site.get("/internal/workbench/content/forest").json()["used_by"]["items"]["dagger"]
    assert {"section": "rulesets", "id": "standard"} in users
    assert "items" in site.get("/internal/workbench/schema/forest").json()


def test_guests_are_refused(content, tmp_path):
    guest = TestClient(create_app(content, tmp_path, access=Access("secret")), base_url=BASE)
    assert guest.get("/internal/workbench").status_code == save(guest, CHANGES).status_code == 403


def test_a_broken_edit_shows_its_faults_and_keeps_the_last_good_content(site):
    edit(site, LIVES, "run: {lives: 9}\n")
    assert lives_of_a_new_run(site) == 9
    edit(site, LIVES, "run: {lifes: 2}\n")
    assert lives_of_a_new_run(site) == 9
    (fault,) = site.get("/internal/workbench").json()["faults"]
    assert fault["place"].endswith("economy.yaml:1")
    assert "`lives`" in fault["text"]["en"]
    edit(site, LIVES, "run: {lives: 2}\n")
    assert lives_of_a_new_run(site) == 2
    assert site.get("/internal/workbench").json()["faults"] == []


def test_games_in_progress_keep_their_content_even_over_a_restart(site, content, tmp_path):
    def start():
        return [site.post(f"/api/v1/{kind}", json={"seed": 1}).json() for kind in kinds]

    def seen(client, tickets):
        run, match = ({"Authorization": f"Bearer {each['token']}"} for each in tickets)
        view = client.get(f"/api/v1/forest/matches/{tickets[1]['id']}", headers=match)
        path = f"/api/v1/autochess/runs/{tickets[0]['id']}/catalog"
        return lives(client, path, headers=run), "Bodkin" in view.text

    kinds = ("autochess/runs", "forest/matches")
    old = start()
    edit(site, LIVES, "run: {lives: 9}\n")
    edit(site, "forest/items.yaml", "dagger: {name: Bodkin}\n")
    new = start()
    for client in (site, TestClient(create_app(content, tmp_path), base_url=BASE)):
        assert (seen(client, old), seen(client, new)) == ((5, False), (9, True))


def test_the_lab_studies_the_current_content(site, monkeypatch):
    given = []
    monkeypatch.setattr(LabJobs, "start", lambda _, order, content: given.append(content))
    edit(site, LIVES, "run: {lives: 9}\n")
    assert (
        site.post(
            "/internal/lab/job", json={"study": {"kind": "balance", "game": "forest"}}
        ).status_code
        == 200
    )
    assert given[0].autochess.economy.lives == 9


def test_looks_at_the_disk_are_throttled(content, tmp_path):
    now = [0.0]
    live = LiveContent(content, tmp_path / "pack", lambda: now[0])
    assert live.current() is content
    live.writer.write_file(LIVES, "run: {lives: 9}\n")
    assert live.current() is content
    now[0] += live_module.SECONDS_BETWEEN_LOOKS
    assert live.current().autochess.economy.lives == 9


def test_a_reload_holds_up_no_turn(site, content, monkeypatch):
    ticket = site.post("/api/v1/autochess/runs", json={"seed": 1}).json()
    path, auth = (
        f"/api/v1/autochess/runs/{ticket['id']}",
        {"Authorization": f"Bearer {ticket['token']}"},
    )
    loading, finish = Event(), Event()

    def slow_load(_):
        loading.set()
        assert finish.wait(30)
        return content

    monkeypatch.setattr(LastLoad, "load", slow_load)
    edit(site, LIVES, "run: {lives: 9}\n")
    with ThreadPoolExecutor() as pool:
        reload = pool.submit(lives, site)
        assert loading.wait(30)
        turn = {"version": site.get(path, headers=auth).json()["version"]}
        turn["command"] = {"do": "reroll"}
        played = site.post(f"{path}/commands", headers=auth, json=turn)
        meanwhile = lives(site)
        finish.set()
    assert (played.status_code, meanwhile, reload.result()) == (200, 5, 5)
