import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.packs.overrides import same
from turnwright.packs.pack_folder import OutsidePack
from turnwright.packs.pack_lock import CannotWritePack
from turnwright.packs.writing import Change, PackChanged, PackWriter, shipped_entries
from turnwright.packs.yaml_edits import entries_in, with_entry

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


def test_a_save_keeps_comments_and_order_and_can_be_undone(writer, items):
    before = files(writer)
    undo = writer.apply([SHARPER, TERM])
    assert items.read_text("utf-8") == WRITTEN.replace("40", "41")
    writer.undo(undo)
    assert files(writer) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_from_windows_keeps_its_words_and_line_endings(writer, items, encoding):
    windows = WRITTEN.replace("\n", "\r\n")
    items.write_bytes(windows.encode(encoding))
    writer.apply([SHARPER])
    assert items.read_bytes() == windows.replace("40", "41").encode("utf-8-sig")


def test_an_edit_on_disk_is_lost_to_neither_a_save_nor_an_undo(writer, items):
    undo, stamp = writer.apply([SHARPER]), writer.stamp()
    items.write_text("# mine\n")
    with pytest.raises(PackChanged):
        writer.apply([TERM], stamp)
    with pytest.raises(PackChanged):
        writer.undo(undo)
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


def test_an_edit_never_reaches_another_entry_through_an_anchor():
    text = "a: &base {x: 1}\nb: {<<: *base, y: 2}\n"
    assert with_entry(text, "a", {"x": 5}) is None
    assert with_entry(text, "b", {"x": 1, "y": 3}) == text.replace("2", "3")


def test_a_comment_outlives_the_key_above_it():
    assert "# On y" in with_entry("a:\n  x: 1\n  # On y\n  y: 2\n", "a", {"y": 2})


_words = st.sampled_from(["No", "null", "3", "1e3", "a: b", "# x", " a\n b\n", "毒", "", "x", "*"])
_entries = st.dictionaries(
    st.sampled_from("abc"),
    st.recursive(
        _words | st.integers(-3, 3) | st.booleans() | st.none(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_words.map(str.strip), inner),
        max_leaves=6,
    ),
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(_entries, _entries)
def test_any_entry_reads_back_as_it_was_given(first, second):
    text = with_entry(with_entry(WRITTEN, "dagger", first), "dagger", second)
    assert same(entries_in(text)["dagger"][0], second)
    assert text.startswith(WRITTEN[: WRITTEN.index("dagger")])


def test_an_entry_spelled_in_another_case_is_edited_where_it_is(writer):
    writer.write_file("forest/items/ours.yaml", "Dagger:\n  weapon: {hit: 40}\n")
    writer.apply([SHARPER])
    assert (
        writer.folder / "forest/items/ours.yaml"
    ).read_text() == "Dagger:\n  weapon: {hit: 41}\n"


def test_no_file_changes_until_all_are_on_the_disk(writer, items, monkeypatch):
    held_at_each_sync = []
    monkeypatch.setattr(os, "fsync", lambda _: held_at_each_sync.append(files(writer)))
    before = files(writer)
    writer.apply([SHARPER, TERM])
    assert len(held_at_each_sync) == 3  # With pack.yaml.
    for held in held_at_each_sync:
        assert {path: raw for path, raw in held.items() if path.suffix == ".yaml"} == before
