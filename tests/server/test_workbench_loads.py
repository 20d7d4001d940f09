"""A save loads the pack once, and never takes kept content for files that have changed."""

import pytest

from turnwright.packs import layers, writing
from turnwright.packs.content import load_content
from turnwright.packs.history import FieldsConflict
from turnwright.packs.merging import Revision
from turnwright.packs.pack_lock import CannotWritePack
from turnwright.server.live import LiveContent

ECONOMY = "autochess/economy.yaml"


@pytest.fixture
def live(content, tmp_path):
    live = LiveContent(content, tmp_path / "pack")
    live.writer.write_file(ECONOMY, "run: {lives: 7}\n")
    live.refresh()
    return live


def save_lives(live, lives):
    run = live.current().data["autochess"]["economy"]["run"]
    revision = Revision("autochess", "economy", "run", run, {**run, "lives": lives})
    live.recording("save").save([revision])


def lives(live):
    live.refresh()
    return live.current().autochess.economy.lives


def test_a_save_is_live_after_one_reading_of_each_game(live, monkeypatch):
    layers.shipped_entries("autochess")
    games, read_layers = [], layers.read_layers
    monkeypatch.setattr(
        layers, "read_layers", lambda game, *rest: games.append(game) or read_layers(game, *rest)
    )
    save_lives(live, 8)
    assert lives(live) == 8
    assert games == ["autochess", "forest"]
    assert live.current().data == load_content(live.writer.folder).data


def test_an_edit_just_after_a_save_is_loaded(live):
    save_lives(live, 8)
    (live.writer.folder / ECONOMY).write_text("run: {lives: 9}\n")
    assert lives(live) == 9


def test_an_edit_that_the_stamp_misses_still_conflicts(live, monkeypatch):
    stamp = live.writer.stamp()
    monkeypatch.setattr(writing, "stamp_of", lambda _: stamp)
    (live.writer.folder / ECONOMY).write_text("run: {lives: 9}\n")
    with pytest.raises(FieldsConflict):
        save_lives(live, 8)


def test_a_save_that_fails_does_not_go_live(live, monkeypatch):
    def full_disk(folder, _):
        raise CannotWritePack(folder=str(folder), cause="full")

    monkeypatch.setattr(writing, "replace_files", full_disk)
    with pytest.raises(CannotWritePack):
        save_lives(live, 8)
    assert live.writer.last_load.load().autochess.economy.lives == 7
