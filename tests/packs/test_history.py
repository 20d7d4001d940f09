import json

import pytest

from turnwright.packs import history_file
from turnwright.packs.faults import ContentError
from turnwright.packs.history import FieldsConflict, NoSuchStep, RecordingWriter
from turnwright.packs.history_file import HISTORY_FILE, read_steps
from turnwright.packs.layers import read_game
from turnwright.packs.merging import Difference, Revision
from turnwright.packs.snapshots import read_files

PIECES = "autochess/pieces.yaml"
WRITTEN = "# Ours\ntabby:\n  tier: 2\n\n# Do not lose me\nmole:\n  max_hp: 9  # frail\n"


@pytest.fixture
def writer(tmp_path):
    writer = RecordingWriter(tmp_path, "save")
    writer.write_file("pack.yaml", "format: 1\n")
    writer.write_file(PIECES, WRITTEN)
    return writer


@pytest.fixture
def shipped_hp(content):
    return content.autochess.pieces["tabby"].max_hp


def piece(writer, name="tabby"):
    return read_game("autochess", writer.folder).data["pieces"].get(name)


def revised(writer, name="tabby", **fields):
    base = piece(writer, name)
    return Revision("autochess", "pieces", name, base, {**(base or {}), **fields})


def text(writer):
    return (writer.folder / PIECES).read_text("utf-8")


def on_disk(writer, old, new):
    writer.write_file(PIECES, text(writer).replace(old, new))


def test_a_save_an_undo_and_a_redo_keep_an_edit_to_another_field(writer, shipped_hp):
    draft = revised(writer, max_hp=33)
    on_disk(writer, "  tier: 2\n", "  tier: 2\n  speed: 9  # mine\n")
    writer.save([draft])
    assert (piece(writer)["max_hp"], piece(writer)["speed"]) == (33, 9)
    on_disk(writer, "tier: 2", "tier: 3")
    restarted = RecordingWriter(writer.folder, "save")
    restarted.turn(1, undone=True)
    assert [piece(writer)[key] for key in ("max_hp", "speed", "tier")] == [shipped_hp, 9, 3]
    restarted.turn(1, undone=False)
    assert piece(writer)["max_hp"] == 33
    assert "speed: 9  # mine" in text(writer)


def test_a_conflict_gives_both_values_and_writes_nothing(writer):
    drafts = [revised(writer, "mole", max_hp=10), revised(writer, tier=4)]
    on_disk(writer, "tier: 2", "tier: 3")
    before = read_files(writer.folder)
    with pytest.raises(FieldsConflict) as refused:
        writer.save(drafts)
    [(revision, fields)] = refused.value.conflicts
    assert (revision.id, fields) == ("tabby", [Difference(("tier",), 3, 4)])
    assert (read_files(writer.folder), read_steps(writer.folder)) == (before, [])


@pytest.mark.parametrize("prefer", ["files", "change"])
def test_an_undo_asks_about_a_field_that_was_changed_since(writer, prefer, shipped_hp):
    max_hp = {"files": 40, "change": shipped_hp}[prefer]
    writer.save([revised(writer, max_hp=33, speed=7)])
    on_disk(writer, "33", "40")
    with pytest.raises(FieldsConflict):
        writer.turn(1, undone=True)
    writer.turn(1, undone=True, prefer=prefer)
    assert (piece(writer)["max_hp"], piece(writer)["speed"]) == (max_hp, 5)
    with pytest.raises(NoSuchStep):
        writer.turn(1, undone=True)
    writer.turn(1, undone=False, prefer="change")
    assert piece(writer)["max_hp"] == 33


def test_an_undone_removal_brings_back_the_comments(writer):
    writer.save([Revision("autochess", "pieces", "mole", piece(writer, "mole"), None)])
    assert piece(writer, "mole") is None
    writer.write_file("forest/items.yaml", "dagger: {name: Bodkin}\n")
    writer.turn(1, undone=True)
    assert text(writer) == WRITTEN


def test_any_step_can_be_undone_unless_that_breaks_the_pack(writer, shipped_hp):
    writer.save([revised(writer, max_hp=33)])
    writer.save([revised(writer, "vole", max_hp=5)])
    writer.write_file("autochess/behaviors.yaml", "call: {kind: active, steps: [summon: vole]}\n")
    with pytest.raises(ContentError, match="vole"):
        writer.turn(2, undone=True)
    writer.turn(1, undone=True)
    assert (piece(writer)["max_hp"], piece(writer, "vole")) == (shipped_hp, {"max_hp": 5})


def test_a_damaged_history_begins_anew_and_the_oldest_steps_go(writer, monkeypatch):
    monkeypatch.setattr(history_file, "MAX_STEPS", 1)
    (writer.folder / HISTORY_FILE).write_text('[{"number": "x"', "utf-8")
    writer.save([revised(writer, max_hp=33)])
    writer.save([revised(writer, max_hp=34)])
    assert [step.number for step in read_steps(writer.folder)] == [2]


def test_a_history_restores_only_content_files(writer, shipped_hp):
    writer.save([revised(writer, max_hp=33)])
    file = writer.folder / HISTORY_FILE
    [step] = json.loads(file.read_text("utf-8"))
    step["way_back"] = {"run.sh": {**step["way_back"][PIECES], "replaced_by": None}}
    file.write_text(json.dumps([step]), "utf-8")
    writer.turn(1, undone=True)
    assert piece(writer)["max_hp"] == shipped_hp
    assert not (writer.folder / "run.sh").exists()
