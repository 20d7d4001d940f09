import pytest

from turnwright.packs import shipped_cache
from turnwright.packs.yaml_files import read_yaml_leniently

TEXT = "# A comment\nclaw:\n  damage: 1\n  damage: 2\n"


@pytest.fixture
def parses(monkeypatch, tmp_path):
    """The files that were really parsed."""
    files = []

    def parse(file):
        files.append(file)
        return read_yaml_leniently(file)

    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(shipped_cache, "FOLDER", tmp_path / "cache")
    monkeypatch.setattr(shipped_cache, "read_yaml_leniently", parse)
    return files


def reads_truly(file):
    return shipped_cache.parse_shipped(file, file.read_bytes()) == read_yaml_leniently(file)


def test_a_file_is_parsed_once_and_keeps_its_lines_and_faults(parses, write):
    file = write("items.yaml", TEXT)
    assert [reads_truly(file), reads_truly(file)] == [True, True]
    assert parses == [file]


def test_other_bytes_another_path_or_other_code_is_parsed_afresh(parses, write, monkeypatch):
    assert reads_truly(write("one/game/content/items.yaml", TEXT))
    assert reads_truly(write("one/game/content/items.yaml", TEXT.replace("1", "3")))
    moved = write("two/game/content/items.yaml", TEXT.replace("1", "3"))
    assert reads_truly(moved)
    monkeypatch.setattr(shipped_cache, "_code_stamp", list)
    assert reads_truly(moved)
    assert len(parses) == 4


def test_a_file_that_changes_as_it_is_read_is_not_kept(parses, write):
    file = write("items.yaml", TEXT)
    shipped_cache.parse_shipped(file, b"claw: {}")
    assert list(shipped_cache.FOLDER.iterdir()) == []


@pytest.mark.parametrize("left", [0, 30, 65, -1])
def test_half_an_entry_is_written_again(parses, write, left):
    file = write("items.yaml", TEXT)
    assert reads_truly(file)
    (entry,) = shipped_cache.FOLDER.iterdir()
    entry.write_bytes(entry.read_bytes()[:left])
    assert [reads_truly(file), reads_truly(file)] == [True, True]
    assert len(parses) == 2


def test_a_folder_that_cannot_be_written_is_no_fault(parses, write, monkeypatch):
    monkeypatch.setattr(shipped_cache, "FOLDER", write("not-a-folder", ""))
    assert reads_truly(write("items.yaml", TEXT))
