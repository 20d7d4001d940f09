"""What publishing does to the disk, with a few small files in the site's place."""

import errno
import itertools
import json
import os
import shutil
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import httpx
import pytest

from turnwright.publish import folder_output
from turnwright.publish.errors import CannotWrite, InTheWay, TooManyFiles
from turnwright.publish.inventory import with_inventory
from turnwright.publish.output import write_site
from turnwright.publish.preview import Preview

OLD = with_inventory({"index.html": b"old", "a/kept.js": b"1", "gone/gone.js": b"2"})
NEW = with_inventory({"index.html": b"new", "a/kept.js": b"3", "b/fresh.js": b"4"})
ADDED = {".git/HEAD": b"ref", "CNAME": b"mine", ".nojekyll": b"", "gone/notes.txt": b"5"}


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def add(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.fixture(params=["in one step", "as on Windows"])
def out(request, tmp_path, monkeypatch):
    if request.param == "as on Windows":
        monkeypatch.setattr(folder_output, "exchange", lambda one, other: False)
    write_site(OLD, tmp_path / "www/site")
    add(tmp_path / "www/site", ADDED)
    return tmp_path / "www/site"


@pytest.fixture
def publish(run, content, tmp_path, monkeypatch):
    monkeypatch.setattr("turnwright.packs.content.load_content", lambda pack: content)
    monkeypatch.setattr("turnwright.publish.output.build_site", lambda *_: NEW)
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: run("publish", *arguments)


def test_publishing_again_drops_stale_files_and_keeps_what_was_added(out):
    write_site(NEW, out)
    assert tree(out) == NEW | ADDED
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("name", ["b/fresh.js", "b"])
def test_an_added_file_is_never_written_over(out, name):
    add(out, {name: b"mine"})
    with pytest.raises(InTheWay, match="destroy b"):
        write_site(NEW, out)
    assert tree(out.parent) == tree_under("site", OLD | ADDED | {name: b"mine"})


def tree_under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def test_a_full_disk_or_a_locked_folder_leaves_the_old_site(out, monkeypatch):
    def refuse(number):
        def refused(*_):
            raise OSError(number, os.strerror(number))

        return refused

    for method, number, cause in [
        ("write_bytes", errno.ENOSPC, "the disk is full"),
        ("rename", errno.EACCES, "a program has it open"),
    ]:
        with monkeypatch.context() as broken:
            broken.setattr(Path, method, refuse(number))
            with pytest.raises(CannotWrite, match=cause):
                write_site(NEW, out)
        assert tree(out.parent) == tree_under("site", OLD | ADDED)


def test_a_kill_at_any_step_loses_nothing(out, tmp_path, monkeypatch):
    """A copy of the disk before each write and rename is what a kill there would leave."""
    copies, numbers = [], itertools.count()

    def copying(step):
        def copied(*arguments):
            copies.append(shutil.copytree(out.parent, tmp_path / str(next(numbers))))
            return step(*arguments)

        return copied

    with monkeypatch.context() as watched:
        for method in ("write_bytes", "rename"):
            watched.setattr(Path, method, copying(getattr(Path, method)))
        write_site(NEW, out)
    assert len(copies) > len(NEW) + len(ADDED)
    for copy in copies:
        whole = copy / "site" if (copy / "site").exists() else copy / ".site.publishing/old"
        assert {name: data for name, data in tree(whole).items() if name not in ADDED} in (OLD, NEW)
        write_site(NEW, copy / "site")
        assert tree(copy) == tree_under("site", NEW | ADDED)


@pytest.mark.parametrize(
    "name", ["folder", "folder/notes.txt", "other.zip", "text.zip", "dir.zip", "."]
)
def test_what_it_did_not_make_is_left_alone(publish, tmp_path, name):
    add(tmp_path, {"folder/notes.txt": b"1", "folder/published.json": b"[]", "text.zip": b"2"})
    add(tmp_path, {"dir.zip/index.html": b"3"})
    with ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("index.html", "another tool's")
    before, ended = tree(tmp_path), publish(name)
    assert (ended.status, tree(tmp_path)) == (2, before)
    assert "is not a site that Turnwright published" in ended.err


def test_the_current_folder_and_a_path_through_a_file_are_explained(publish, write):
    assert "终端正位于" in publish(".", "--lang", "zh").err
    assert "Cannot write" in publish(write("file", "") / "site").err


def test_an_empty_folder_and_a_link_are_filled(publish, tmp_path):
    add(tmp_path, {"real/.DS_Store": b""})
    (tmp_path / "link").symlink_to("real")
    for _ in range(2):
        assert "Upload the folder" in publish("link").out
    assert (tmp_path / "link").is_symlink()
    assert tree(tmp_path / "real") == NEW


def test_a_zip_is_replaced_unless_something_was_added_to_it(publish, tmp_path):
    out = tmp_path / "我的 game.ZIP"
    write_site(OLD, out)
    told = json.loads(publish(out.name, "--json").out)
    size = sum(map(len, NEW.values()))
    assert told == {"out": str(out), "files": len(NEW), "bytes": size, "preview": None}
    with ZipFile(out, "a") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == NEW
        archive.writestr("CNAME", "mine")
    assert "would destroy CNAME" in publish(out).err
    assert list(tmp_path.iterdir()) == [out]


def test_a_zip_has_under_a_thousand_files(tmp_path):
    write_site(with_inventory({f"{n}.png": b"" for n in range(998)}), tmp_path / "a.zip")
    with pytest.raises(TooManyFiles, match="1,000 files"):
        write_site(with_inventory({f"{n}.png": b"" for n in range(999)}), tmp_path / "a.zip")


def test_two_previews_serve_their_own_sites_on_loopback():
    with Preview(OLD, "my game") as first, Preview(NEW, "游戏") as second:
        for server, files in ((first, OLD), (second, NEW)):
            Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            assert server.address.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=server.address, trust_env=False, verify=False) as site:
                assert site.get("").content == files["index.html"]
                assert site.get("a/kept.js").headers["Content-Type"].endswith("/javascript")
                assert site.get("absent.js").status_code == 404
            server.shutdown()


@pytest.mark.parametrize(
    "recipes", ["", "wait: {kind: active, target: self, steps: [move: toward]}"]
)
def test_a_pack_with_no_game_is_not_published(write, run, tmp_path, recipes):
    write("bare/autochess/behaviors.yaml", recipes)
    pack = write("bare/pack.yaml", "base: none").parent
    assert "cannot be played yet" in run("publish", tmp_path / "site", "--pack", pack).err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("name", "warns"), [("my-game", True), ("moles-of-oakwood", False)])
def test_a_name_that_would_lose_players_saves_is_warned_of(run, write, monkeypatch, name, warns):
    monkeypatch.setattr("turnwright.publish.output.build_site", lambda *_: NEW)
    pack = write("pack/pack.yaml", f"name: {name}\n").parent
    ended = run("publish", pack.with_name("site"), "--pack", pack)
    assert (ended.status, f"“{name}”" in ended.err) == (0, warns)
