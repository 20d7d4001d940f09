"""Only a file's own faults are called damage, since that word invites deleting it."""

import json
import random
import sqlite3
import zlib
from contextlib import closing

import pytest

from tests.store.playing import Player, server_on
from turnwright.api import autochess, forest
from turnwright.store import Checkpoint, Saves, errors, match_layout, run_layout, tables
from turnwright.store.save_file import SaveFile

LOADERS = {"forest": forest.load_match, "run": autochess.load_run}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saves")


@pytest.fixture(scope="module")
def servers(content, folder):
    return server_on(content, folder), server_on(content, folder)


@pytest.fixture(params=LOADERS)
def player(request, servers):
    """At a server that has yet to read the save."""
    return Player.start(servers[0], request.param).at(servers[1])


def rewrite(path, table, column, change):
    with closing(sqlite3.connect(path)) as db, db:
        data = json.loads(
            zlib.decompress(db.execute(f"SELECT {column} FROM {table}").fetchone()[0])
        )
        blob = zlib.compress(json.dumps(change(data)).encode())
        db.execute(f"UPDATE {table} SET {column} = ?", [blob])


def refusal(player, folder):
    """The status and the code, on which the server and the API agree."""
    answer = player.ask()
    with pytest.raises(errors.SaveError) as raised:
        LOADERS[player.kind](player.file_in(folder))
    code = answer.json()["error"]["code"]
    assert raised.value.code == code
    assert ("damaged" in str(raised.value)) == (code == "damaged_save")
    return answer.status_code, code


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("bug", [KeyError, ValueError, ZeroDivisionError])
def test_a_bug_in_taking_up_a_game_is_ours(player, folder, monkeypatch, caplog, bug):
    with monkeypatch.context() as patch:
        for layout in (match_layout, run_layout):
            patch.setattr(layout, "rebuild", failing(bug("here")))
        assert refusal(player, folder) == (500, "save_not_resumed")
    assert "Traceback" in caplog.text
    assert player.ask().status_code == 200


@pytest.mark.parametrize("bug", [TypeError, LookupError, sqlite3.ProgrammingError])
def test_a_bug_in_reading_the_file_is_raised_as_it_is(player, folder, monkeypatch, bug):
    monkeypatch.setattr(tables, "read_whole", failing(bug("here")))
    for read in (SaveFile(player.file_in(folder)).load, Saves(folder).listing):
        with pytest.raises(bug, match="here"):
            read()


def test_a_statement_that_sqlite_refuses_is_no_damage(player, folder, monkeypatch):
    monkeypatch.setattr(tables, "read_whole", lambda db, *_: db.execute("SELEKT"))
    assert refusal(player, folder) == (507, "save_unavailable")


def test_content_that_no_longer_builds_is_named(player, folder):
    section = "rulesets" if player.kind == "forest" else "pieces"
    path = player.file_in(folder)
    odd = {"odd": {"colour": 1}}
    rewrite(path, "content", "data", lambda data: {**data, section: data[section] | odd})
    assert refusal(player, folder) == (409, "save_content_refused")
    assert "odd" in player.ask().text


@pytest.mark.parametrize("state", [[], {}, {"token": "", "seats": []}])
def test_a_state_that_no_release_wrote_is_damage(player, folder, state):
    rewrite(player.file_in(folder), "game", "state", lambda _: state)
    assert refusal(player, folder) == (409, "damaged_save")


def test_a_save_under_the_other_games_name_is_no_damage(player, servers, folder):
    other = Player.start(servers[0], "run" if player.kind == "forest" else "forest")
    other.file_in(folder).replace(player.file_in(folder))
    assert refusal(player, folder) == (409, "other_game")
    (info,) = (info for info in Saves(folder).listing() if info.id == player.id)
    assert "the other game" in info.problem.en


def test_a_changed_byte_is_harmless_or_reported(tmp_path):
    file, rng = SaveFile(tmp_path / "save"), random.Random(1)
    file.create({"a": 1}, Checkpoint({"b": 2}, {"c": [3]}, {}, False))
    sound, saved, reported = file.path.read_bytes(), file.load(), 0
    for place in (place for place, byte in enumerate(sound) if byte or place < 100):
        changed = bytearray(sound)
        changed[place] ^= rng.randrange(1, 256)
        file.path.write_bytes(changed)
        try:
            assert file.load() == saved
        except (errors.DamagedSave, errors.NewerSave):
            reported += 1
    assert reported > 300
