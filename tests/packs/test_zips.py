import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from tests.packs.stacking import TINY, flags, pack
from turnwright.packs import zips
from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError

FILES = {"pack.yaml": "base: none", **TINY}


class Unmarked(ZipInfo):
    """A name in some encoding, with no flag to say which."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.raw = name.encode(encoding)
        self.create_system = 0 if encoding == "gbk" else 3

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def zipped(path, files, rename=str, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(rename(name), text)
    return path


def link(name):
    info = ZipInfo(name)
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


@pytest.mark.parametrize(
    "rename",
    [
        str,
        "./{}".format,
        "mice/{}".format,
        "forest/{}".format,
        "downloads/mice 2/{}".format,
        lambda name: f"mice/{name}".replace("/", "\\"),
        lambda name: f"mice/{name}".upper(),
        lambda name: Unmarked(f"老鼠/{name}", "gbk"),
        lambda name: Unmarked(f"老鼠/{name}", "utf-8"),
    ],
)
def test_a_zip_as_people_make_it_is_its_folder(tmp_path, rename):
    path = zipped(tmp_path / "Mice.ZIP", FILES, rename)
    with ZipFile(path, "a") as archive:
        for name in (
            "__MACOSX/mice/._pack.yaml",
            "__MACOSX/x.yaml",
            ".DS_Store",
            "mice/",
            "read me.txt",
        ):
            archive.writestr(name, b"" if name.endswith("/") else b"\0\5")
    assert (
        load_content(path).data == load_content(pack(tmp_path / "folder", "base: none", TINY)).data
    )


@pytest.mark.parametrize("top", ["", "wood/", "forest/"])
def test_a_zip_needs_no_manifest(tmp_path, top):
    path = zipped(tmp_path / "a.zip", {f"{top}forest/items.yaml": "dagger: {weapon: {hit: 41}}"})
    assert load_content(path).forest.items["dagger"].weapon.hit == 41


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_name_that_both_encodings_can_read_goes_by_the_zips_system(tmp_path, encoding):
    for index, name in enumerate("猫牛图水" if encoding == "gbk" else "éè"):
        files = {"pack.yaml": "", f"art/{name}.png": ""}
        path = zipped(tmp_path / f"{index}.zip", files, lambda each: Unmarked(each, encoding))
        assert path / f"art/{name}.png" in zips.open_archive(path).files()


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_fault_names_the_zip_the_file_and_the_line(tmp_path, encoding):
    files = {"pack.yaml": "base: none", "autochess/pieces/老鼠.yaml": "mouse:\n  max_hp: lots"}
    path = zipped(tmp_path / "a.zip", files, lambda name: Unmarked(f"我的游戏/{name}", encoding))
    with pytest.raises(ContentError) as refused:
        load_content(path)
    assert str(refused.value.faults[0].place) == f"{path / 'autochess/pieces/老鼠.yaml'}:2"


@pytest.mark.parametrize(
    ("files", "options", "words"),
    [
        ({"../pack.yaml": ""}, {}, "leads out"),
        ({"a\\..\\..\\pack.yaml": ""}, {}, "leads out"),
        ({"/pack.yaml": ""}, {}, "leads out"),
        ({"C:/pack.yaml": ""}, {}, "leads out"),
        (FILES, {"rename": link}, "is a link"),
        (FILES, {"method": ZIP_BZIP2}, "Deflate"),
        ({"pack.yaml": "", "Pack.yaml": ""}, {}, "twice"),
        ({"index.html": ""}, {}, "no YAML file"),
        ({"pack.yaml": "#" * 5000}, {}, "over 4,000 bytes"),
        ({f"{n}.yaml": "" for n in range(11)}, {}, "over 10 files"),
    ],
)
def test_a_zip_that_is_refused(tmp_path, monkeypatch, files, options, words):
    monkeypatch.setattr(zips, "MAX_ZIP_BYTES", 4000)
    monkeypatch.setattr(zips, "MAX_ZIP_ENTRIES", 10)
    with pytest.raises(ContentError, match=words):
        load_content(zipped(tmp_path / "a.zip", files, **options))


def test_damage_anywhere_gives_a_message_or_the_same_files(tmp_path):
    path = tmp_path / "a.zip"
    raw = zipped(path, {"pack.yaml": "base: none"}).read_bytes()
    read = set()
    for at in range(len(raw)):
        for damaged in (raw[:at], raw[:at] + bytes([raw[at] ^ 0xFF]) + raw[at + 1 :]):
            path.write_bytes(damaged)
            try:
                read.add(zips.Archive(path).read(path / "pack.yaml", 100))
            except ContentError:
                read.add(None)
    assert read == {None, b"base: none"}


def test_nothing_writes_to_a_zip(run, tmp_path):
    path, sheet = zipped(tmp_path / "a.zip", FILES), tmp_path / "numbers.csv"
    before = path.read_bytes()
    assert run("content", "export", sheet, *flags(path)).status == 0
    for words in (
        ("content", "import", sheet, *flags(path)),
        ("tune", "autochess", "--write", *flags(path)),
        ("content", "schema", path),
    ):
        result = run(*words)
        assert (result.status, "Unzip it" in result.err) == (2, True)
    result = run("content", "new", tmp_path / "new.zip")
    assert (result.status, "a new pack is a folder" in result.err) == (2, True)
    assert (path.read_bytes(), sorted(tmp_path.iterdir())) == (before, [path, sheet])
    assert run("content", "check", tmp_path / "b.zip").status == 2
