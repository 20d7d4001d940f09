"""A save takes another's name, whatever a crash has left there, and on any system."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from turnwright.api import autochess, forest
from turnwright.store import Checkpoint, Saves, errors, sqlite_files
from turnwright.store.save_file import SaveFile


def create(path, name):
    SaveFile(path).create({}, Checkpoint({"name": name}, {}, {}, False))


def name_in(path):
    return SaveFile(path).load().state["name"]


def crash_in_a_commit(path, mode="DELETE"):
    """Leaves the files as they stand in the middle of a write."""
    live = path.rename(path.with_name("live"))
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.executescript(f"PRAGMA journal_mode = {mode}; PRAGMA cache_size = 1")
        db.execute("UPDATE game SET revision = revision + 1")
        db.execute("UPDATE game SET revision = revision - 1")
        # More than the cache holds, so that SQLite syncs the journal and writes into the file.
        db.executescript(
            "BEGIN; UPDATE game SET state = zeroblob(200000);"
            "UPDATE content SET data = zeroblob(200000)"
        )
        for part in list(path.parent.glob("live*")):
            shutil.copy(part, f"{path}{part.name.removeprefix('live')}")
    live.unlink()
    assert Path(f"{path}-{'wal' if mode == 'WAL' else 'journal'}").stat().st_size > 4096


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
@pytest.mark.parametrize(
    "then", [Path.exists, Path.unlink, lambda path: path.write_text("no" * 99)]
)
def test_what_a_crash_left_does_not_bring_the_old_game_back(tmp_path, mode, then):
    create(path := tmp_path / "save", "old")
    crash_in_a_commit(path, mode)
    then(path)
    create(path, "new")
    assert list(tmp_path.iterdir()) == [path]
    assert name_in(path) == "new"


@pytest.mark.parametrize(
    ("game", "start"), [(forest, forest.start_match), (autochess, autochess.start_run)]
)
def test_the_api_saves_over_a_hot_journal(tmp_path, game, start):
    content, path, clean = game.load_content(), tmp_path / "save", tmp_path / "clean"
    start(content, seed=1).save(path)
    crash_in_a_commit(path)
    for target in (path, clean):
        start(content, seed=2).save(target)
    assert SaveFile(path).load().journal == SaveFile(clean).load().journal


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_a_kill_just_before_the_rename_leaves_the_old_game_whole(tmp_path, monkeypatch, mode):
    def killed(*_):
        shutil.copytree(tmp_path / "saves", tmp_path / "at the kill")
        raise KeyboardInterrupt

    (tmp_path / "saves").mkdir()
    create(path := tmp_path / "saves/save", "old")
    crash_in_a_commit(path, mode)
    monkeypatch.setattr(Path, "replace", killed)
    with pytest.raises(KeyboardInterrupt):
        create(path, "new")
    assert name_in(tmp_path / "at the kill/save") == name_in(path) == "old"


def test_a_save_that_is_being_written_keeps_its_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "WAIT_SECONDS", 0)
    create(path := tmp_path / "save", "old")
    with closing(sqlite3.connect(path)) as writer:
        writer.execute("UPDATE game SET revision = 7")
        with pytest.raises(errors.NotSaved, match="locked"):
            create(path, "new")
        assert {part.name for part in tmp_path.iterdir()} == {"save", "save-journal"}
    assert name_in(path) == "old"


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_deleting_leaves_nothing(tmp_path, mode):
    create(path := tmp_path / "run-a.sqlite", "old")
    crash_in_a_commit(path, mode)
    Saves(tmp_path).delete("run", "a")
    assert not list(tmp_path.iterdir())


def test_on_windows_a_file_is_replaced_and_deleted_once_nobody_has_it_open(tmp_path, monkeypatch):
    path, opened, scans = tmp_path / "run-a.sqlite", [], iter([True, False] * 2)

    def is_open(db):
        try:
            return db.total_changes >= 0
        except sqlite3.ProgrammingError:
            return False

    def as_on_windows(change):
        def changed(*paths):
            assert not any(map(is_open, opened))
            if paths[-1] == path and next(scans):
                error = PermissionError()
                error.winerror = 32
                raise error
            change(*paths)

        return changed

    def connect(*arguments, real=sqlite3.connect, **options):
        opened.append(real(*arguments, **options))
        return opened[-1]

    create(path, "old")
    saves = Saves(tmp_path)
    monkeypatch.setattr(sqlite3, "connect", connect)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", as_on_windows(os.replace))
    monkeypatch.setattr(Path, "unlink", as_on_windows(os.unlink))
    create(path, "new")
    assert name_in(path) == "new"
    saves.delete("run", "a")
    assert not list(tmp_path.iterdir())


def test_each_connection_syncs_fully_as_macos_needs(tmp_path, monkeypatch):
    settings = []

    class Watched(sqlite3.Connection):
        def close(self):
            settings.append(self.execute("PRAGMA fullfsync").fetchone())
            super().close()

    real = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda to, **more: real(to, factory=Watched, **more))
    create(path := tmp_path / "save", "old")
    SaveFile(path).commit(1, Checkpoint({"name": "on"}, {}, {}, False))
    assert name_in(path) == "on"
    assert settings == [(1,)] * 3


# By https://sqlite.org/uri.html: no host, `/` before a drive, and `%`, `?` and `#` escaped.
@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\games\a"), "file:////nas/games/a"),
        (PureWindowsPath(r"C:\100% #1\猫"), "file:///C:/100%25%20%231/%E7%8C%AB"),
        (PureWindowsPath(r"\\?\C:\a"), "file:%5C%5C%3F%5CC:%5Ca"),
        (PureWindowsPath(r"\\?\UNC\nas\games\a"), "file:%5C%5C%3F%5CUNC%5Cnas%5Cgames%5Ca"),
        (PurePosixPath("/a?mode=ro&%41"), "file:///a%3Fmode%3Dro%26%2541"),
        (PurePosixPath("//nas/a"), "file:////nas/a"),
    ],
)
def test_any_path_has_an_address_that_sqlite_takes(path, address):
    assert sqlite_files.address_of(path) == f"{address}?mode=rw"
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):  # and not "invalid uri"
        sqlite3.connect(sqlite_files.address_of(path), uri=True)
