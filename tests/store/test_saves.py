"""What a save survives, for both games, as a client of the server sees it."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.store.playing import Player, server_on
from turnwright.packs.content import load_content
from turnwright.store import FORMAT_VERSION, Saves, default_folder
from turnwright.store.errors import UnknownSave, UnusableFolder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saves") / "我的 100% #saves?"


@pytest.fixture(scope="module")
def servers(content, folder):
    return server_on(content, folder), server_on(content, folder)


@pytest.fixture(autouse=True)
def _only_its_own_saves(folder):
    """A listing reads every file."""
    for path in folder.glob("*.sqlite"):
        path.unlink()


@pytest.fixture(params=["forest", "run"])
def player(request, servers):
    player = Player.start(servers[0], request.param)
    player.play(3)
    return player


def info_of(player, folder):
    return next(info for info in Saves(folder).listing() if info.id == player.id)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def error_of(response):
    return response.status_code, response.json()["error"]["code"]


@contextmanager
def room_for(size):
    """The system refuses to write any file past `size` bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_each_command_is_on_disk_when_it_is_answered(player, servers, folder):
    for _ in range(4):
        assert player.play(1) == player.at(servers[1]).view()
    info = info_of(player, folder)
    assert (info.kind, info.over, info.problem) == (player.kind, False, None)
    assert info.summary["token"] == player.token


def test_looking_and_refusals_write_nothing(player, folder):
    before, view = player.file_in(folder).read_bytes(), player.view()
    assert error_of(player.send({"version": 99}, view["legal"][0])) == (409, "stale_version")
    assert player.file_in(folder).read_bytes() == before


def test_a_runs_repeated_command_applies_once_even_after_a_restart(servers):
    player = Player.start(servers[0], "run")
    view = player.play(3)
    first = player.send(view, view["legal"][0]).json()
    assert player.send(view, view["legal"][0]).json() == first
    assert player.at(servers[1]).send(view, view["legal"][0]).json() == first
    assert error_of(player.send(view, view["legal"][1])) == (409, "stale_version")


def test_a_save_keeps_the_content_that_it_was_played_with(servers, folder, tmp_path):
    for game in ("forest", "autochess"):
        (tmp_path / game).mkdir()
    (tmp_path / "forest/items.yaml").write_text("dagger: {name: {en: Shiv, zh: Shiv}}")
    (tmp_path / "autochess/economy.yaml").write_text("run: {lives: 17}")
    modded = server_on(load_content(tmp_path), folder)
    match, run = Player.start(modded, "forest"), Player.start(modded, "run")
    assert "Shiv" in match.at(servers[0]).ask().text
    assert run.at(servers[0]).play(2)["lives"] >= 15
    assert (
        run.at(servers[0]).ask("/catalog").json() == modded.get("/api/v1/autochess/catalog").json()
    )
    assert "Shiv" not in Player.start(servers[0], "forest").at(modded).ask().text


def test_a_runs_odds_and_previews_go_by_its_own_content(servers, folder, tmp_path):
    (tmp_path / "autochess").mkdir()
    (tmp_path / "autochess/pieces.yaml").write_text("yeti: {tier: 1, max_hp: 9, speed: 1}")
    modded = server_on(load_content(tmp_path), folder)
    run = Player.start(modded, "run").at(servers[0])
    teams = {
        "left": {"units": [{"piece": "yeti", "at": [2, 0]}]},
        "right": run.view()["teams"]["right"],
    }
    moment = {"setup": {**teams, "seed": 0}, "beat": 0, "piece": 0}
    for path, body in (("/odds", teams), ("/previews", moment)):
        assert servers[0].post(f"/api/v1/autochess{path}", json=body).status_code == 422
        expected = modded.post(f"/api/v1/autochess{path}", json=body).raise_for_status()
        assert run.ask(path, body).json() == expected.json()


def test_a_newer_format_is_refused_with_both_versions(player, folder):
    path = player.file_in(folder)
    run_sql(path, "PRAGMA user_version = 41")
    before, answer = path.read_bytes(), player.ask()
    assert error_of(answer) == (409, "newer_save")
    problem = info_of(player, folder).problem
    assert answer.json()["error"]["message"] == {"en": problem.en, "zh": problem.zh}
    assert "format 41" in problem.en
    assert f"format {FORMAT_VERSION}." in problem.en
    assert path.read_bytes() == before


def flip_a_bit_of_the_state(path):
    with closing(sqlite3.connect(path)) as db, db:
        state = bytearray(db.execute("SELECT state FROM game").fetchone()[0])
        state[len(state) // 2] ^= 1
        db.execute("UPDATE game SET state = ?", [state])


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_text("not a database\n" * 99),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "one bit": flip_a_bit_of_the_state,
    "a commit lost": lambda path: run_sql(path, "DELETE FROM journal WHERE revision = 2"),
    "a table lost": lambda path: run_sql(path, "DROP TABLE content"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_reported_and_left_alone(player, servers, folder, damage):
    other, path = Player.start(servers[1], player.kind), player.file_in(folder)
    DAMAGE[damage](path)
    before = path.read_bytes()
    assert error_of(player.at(servers[1]).ask()) == (409, "damaged_save")
    assert path.name in info_of(player, folder).problem.en
    assert path.read_bytes() == before
    assert other.play(1)["version"] == 1
    Saves(folder).delete(info_of(player, folder).kind, player.id)
    assert error_of(player.ask()) == (404, "unknown_game")


# No room at all; then too little for the rollback journal; then too little for the file itself.
@pytest.mark.parametrize("size", [0, 5000, 14_000])
def test_a_full_disk_refuses_the_command_and_keeps_the_last_state(player, servers, size):
    view = player.view()
    with room_for(size):
        answer = player.send(view, view["legal"][0])
    assert error_of(answer) == (507, "not_saved")
    assert player.view() == player.at(servers[1]).view() == view
    assert player.play(1)["version"] == view["version"] + 1


def test_a_full_disk_refuses_a_new_game_and_leaves_no_file(servers, folder):
    before = set(folder.iterdir())
    with room_for(5000):
        answer = servers[0].post("/api/v1/autochess/runs", json={})
    assert error_of(answer) == (507, "not_saved")
    assert set(folder.iterdir()) == before


def test_two_servers_in_turn_play_the_game_that_one_would(player, servers):
    for turn in range(6):
        shared = player.at(servers[turn % 2]).play(1)
    assert shared == Player.start(servers[0], player.kind).play(9)


def test_an_id_cannot_name_a_file_elsewhere(folder):
    with pytest.raises(UnknownSave):
        Saves(folder).delete("forest", "x/../../notes")


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UnusableFolder, match="file/saves"):
        Saves(tmp_path / "file" / "saves")


def test_the_default_folder_is_the_users_own():
    assert default_folder().is_absolute()
    assert default_folder().name == "turnwright"
