"""A save leaves as a file, and comes back as another game."""

import gzip
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.store.playing import Player, server_on
from turnwright.server import create_app
from turnwright.server.access import PLAYER_HEADER, Access
from turnwright.store import carried
from turnwright.store.save_file import SaveFile

SAMPLES = Path(__file__).parents[1] / "store/samples"
FILES = "/internal/save-files"
RUN = SAMPLES / "format-2/run-sample.sqlite"


def add(server, raw):
    return server.post(FILES, params={"name": "我的 (1).sqlite"}, content=raw)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*/*.sqlite")), ids=lambda p: p.stem)
def test_a_save_of_any_format_comes_in_and_goes_out_whole(content, tmp_path, sample):
    server = server_on(content, tmp_path / "data")
    game = add(server, sample.read_bytes()).raise_for_status().json()
    assert sample.name.startswith(game["kind"])
    out = server.get(f"{FILES}/{game['kind']}/{game['id']}").json()
    (tmp_path / out["name"]).write_bytes(b64decode(out["base64"]))
    before = SaveFile(Path(shutil.copy(sample, tmp_path))).load()
    after = SaveFile(tmp_path / out["name"]).load()
    assert vars(after) == vars(before) | {"revision": 1}
    player = Player(server, game["kind"], game["id"], game["token"])
    assert player.play(1)["version"] == before.revision


def test_a_file_never_replaces_a_game(content, tmp_path):
    server = server_on(content, tmp_path)
    player = Player.start(server, "forest")
    earlier = b64decode(server.get(f"{FILES}/forest/{player.id}").json()["base64"])
    later = player.play(2)
    copy = Player(server, "forest", add(server, earlier).json()["id"], player.token)
    assert (player.view(), copy.view()["version"]) == (later, 0)


def test_a_bad_file_is_refused_by_its_name_and_adds_nothing(content, tmp_path, monkeypatch):
    def edited(statement):
        copy = Path(shutil.copy(RUN, tmp_path / "copy"))
        with closing(sqlite3.connect(copy)) as db:
            db.executescript(statement)
        return copy.read_bytes()

    def refusal(raw):
        error = add(server, raw).json()["error"]
        assert all("我的 (1).sqlite" in words for words in error["message"].values())
        return error["code"]

    server, whole = server_on(content, tmp_path / "data"), RUN.read_bytes()
    others = (b"", b"{}", gzip.compress(whole), edited("PRAGMA application_id = 1"))
    assert {refusal(raw) for raw in others} == {"not_a_save"}
    emptied = edited("UPDATE game SET state = heading")
    cut = (whole[:20], whole[:5000], whole[:-5000], edited("DELETE FROM journal"), emptied)
    assert {refusal(raw) for raw in cut} == {"damaged_save"}
    assert refusal(edited("PRAGMA user_version = 3")) == "newer_save"
    monkeypatch.setattr(carried._Arrived, "most_bytes", 1000)
    assert refusal(whole) == "save_too_large"
    monkeypatch.undo()
    assert "other_game" in server.post(f"{FILES}?only=forest", content=whole).text
    assert server.get("/api/v1/saves").json() == []
    # As a database viewer may leave it.
    assert add(server, edited("PRAGMA journal_mode = WAL; VACUUM")).status_code == 200


def test_a_player_takes_out_only_their_own_games(content, tmp_path):
    app = create_app(content, tmp_path, access=Access("mine", "shared"))
    ann, bob = (
        TestClient(app, "http://127.0.0.1:8000", headers={PLAYER_HEADER: f"shared.{key * 16}"})
        for key in "ab"
    )
    address = f"{FILES}/forest/{Player.start(ann, 'forest').id}"
    assert (ann.get(address).status_code, bob.get(address).status_code) == (200, 404)
