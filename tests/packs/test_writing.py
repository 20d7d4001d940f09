from pathlib import Path

import pytest

from turnwright.packs import yaml_files
from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.packs.journal import OutsidePack
from turnwright.packs.layers import shipped_entries
from turnwright.packs.pack_lock import CannotWritePack
from turnwright.packs.writing import Change, PackChanged, PackWriter
from turnwright.packs.yaml_files import read_yaml

DAGGER = shipped_entries("forest")["items"]["dagger"]
SHARPER = Change("forest", "items", "dagger", {**DAGGER, "weapon": {"hit": 41, "noise": 3}})
TERM = Change("autochess", "terms", "luck", {"name": "No"})
WRITTEN = """\
# Ours
spear:   {name: 长矛,   slot: weapon, weapon: {hit: 35, noise: 3}}

# Too weak before
dagger:  # shipped
  # Tuned twice
  weapon: {hit: 40}  # was 25

# The end
"""


@pytest.fixture
def writer(tmp_path):
    return PackWriter(tmp_path / "pack")


@pytest.fixture
def items(writer):
    writer.write_file("forest/items/ours.yaml", WRITTEN)
    return writer.folder / "forest/items/ours.yaml"


def files(writer):
    return {path: path.read_bytes() for path in writer.folder.rglob("*") if path.is_file()}


def test_a_shipped_entry_is_stored_as_the_smallest_override_and_can_drop_a_key(writer):
    entry = {key: value for key, value in SHARPER.entry.items() if key != "agility"}
    writer.apply([Change("forest", "items", "dagger", entry)])
    file = writer.folder / "forest/items.yaml"
    assert file.read_text() == "dagger:\n  weapon: {hit: 41}\n  agility: {remove: true}\n"
    assert (writer.folder / "pack.yaml").read_text() == "format: 1\n"
    assert load_content(writer.folder).data["forest"]["items"]["dagger"] == entry
    writer.apply([Change("forest", "items", "dagger", DAGGER)])
    assert file.read_text() == ""


def test_a_save_keeps_comments_and_order(writer, items):
    writer.apply([SHARPER, TERM])
    assert items.read_text("utf-8") == WRITTEN.replace("40", "41")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_from_windows_keeps_its_words_and_line_endings(writer, items, encoding):
    windows = WRITTEN.replace("\n", "\r\n")
    items.write_bytes(windows.encode(encoding))
    writer.apply([SHARPER])
    assert items.read_bytes() == windows.replace("40", "41").encode("utf-8-sig")


def test_an_edit_on_disk_is_not_lost_to_a_save(writer, items):
    stamp = writer.stamp()
    items.write_text("# mine\n")
    with pytest.raises(PackChanged):
        writer.apply([TERM], stamp)
    assert items.read_text() == "# mine\n"


def test_one_faulty_change_stops_all_and_names_the_packs_file(writer, items):
    before = files(writer)
    with pytest.raises(ContentError) as caught:
        writer.apply([TERM, Change("forest", "items", "dagger", {**DAGGER, "agilty": 1})])
    assert caught.value.faults[0].place.file == str(items)
    assert files(writer) == before


def test_a_failed_write_puts_back_the_files_before_it(writer, items, monkeypatch):
    before, replace = files(writer), Path.replace

    def full_disk(draft, target):
        if target.name == "terms.yaml":
            raise OSError(28, "No space left on device")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(CannotWritePack):
        writer.apply([SHARPER, TERM])
    assert files(writer) == before


def test_nothing_is_written_outside_the_pack(writer, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "terms.yaml").write_text("# theirs\n")
    (writer.folder / "autochess").mkdir(parents=True)
    (writer.folder / "autochess/terms.yaml").symlink_to(outside / "terms.yaml")
    (tmp_path / "empty").mkdir()
    (writer.folder / "forest").symlink_to(tmp_path / "empty")
    for name in ("../outside/a.yaml", outside / "a.yaml", "forest/a.yaml", "."):
        with pytest.raises(OutsidePack):
            writer.write_file(name, "")
    for change in (TERM, SHARPER):
        with pytest.raises(OutsidePack):
            writer.apply([change])
    with pytest.raises(ContentError):
        writer.apply([Change("forest", "../../outside/a", "b", {})])
    assert [file.read_text() for file in outside.iterdir()] == ["# theirs\n"]
    assert not list((tmp_path / "empty").iterdir())


def test_an_entry_spelled_in_another_case_is_edited_where_it_is(writer):
    writer.write_file("forest/items/ours.yaml", "Dagger:\n  weapon: {hit: 40}\n")
    writer.apply([SHARPER])
    assert (
        writer.folder / "forest/items/ours.yaml"
    ).read_text() == "Dagger:\n  weapon: {hit: 41}\n"


def test_what_did_not_change_stays_as_its_author_spelt_it(writer, items):
    slot, noise = DAGGER["slot"].title(), DAGGER["weapon"]["noise"]
    text = f"dagger:\n    Slot: {slot}\n    Weapon: {{ HIT: 40,noise: '{noise}' }}\t# mine\n"
    items.write_text(text)
    writer.apply([SHARPER])
    assert items.read_text() == text.replace("40", "41")


@pytest.mark.parametrize("name", ["Сè", "è", "Jäger", "小猫"])
def test_a_name_that_could_pass_for_another_encoding_reads_back(writer, name):
    writer.apply([Change("autochess", "terms", "luck", {"name": name})])
    assert read_yaml(writer.folder / "autochess/terms.yaml")[0].data == {"luck": {"name": name}}


def test_a_file_in_a_doubtful_encoding_is_not_written_back(writer, items):
    items.write_bytes("spear: {name: Jäger}\n".encode("cp1252"))
    before = files(writer)
    with pytest.raises(ContentError, match="1252"):
        writer.apply([SHARPER])
    assert files(writer) == before


def test_a_check_writes_nothing_and_a_refused_save_leaves_no_folder(writer):
    assert writer.check([SHARPER]).data["forest"]["items"]["dagger"] == SHARPER.entry
    with pytest.raises(ContentError):
        writer.apply([Change("forest", "items", "dagger", {"agilty": 1})])
    assert not writer.folder.exists()


def test_many_changes_parse_their_file_no_more_often_than_one(writer, monkeypatch):
    writer.write_file("autochess/terms.yaml", "".join(f"t{n}: {{name: a}}\n" for n in range(20)))
    texts, parsed = [], yaml_files.parsed
    monkeypatch.setattr(yaml_files, "parsed", lambda *a: texts.append(a[0]) or parsed(*a))
    writer.apply([Change("autochess", "terms", f"t{n}", {"name": "b"}) for n in range(20)])
    assert [text.count("name: b") for text in texts if text.startswith("t0:")] == [0, 20]
