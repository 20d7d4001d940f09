"""Fetching the runtime, with small files in its place and stand-ins on loopback."""

import io
import json
import shutil
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from zipfile import ZipFile

import pytest

from turnwright.publish.errors import CannotFetch
from turnwright.publish.runtime import pins, sources
from turnwright.publish.runtime.folder import cache_folder, cached_runtime
from turnwright.publish.runtime.uv_index import uv_index

PYODIDE = {"pyodide.mjs": b"loader", "pyodide.asm.wasm": b"machine"}
WHEEL = f"tiny_core-1.0-cp314-cp314-{pins.PLATFORM}.whl"
RELEASE = "/release/pyodide-core.tar.bz2"
UV_SETTINGS = ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX")
needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is sh.")


def pinned(files):
    return {name: sha256(data).hexdigest() for name, data in files.items()}


def tarred(files, folder="pyodide", compression="bz2"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{compression}") as archive:
        for name, data in {**files, "console.html": b"unwanted"}.items():
            member = tarfile.TarInfo(f"{folder}/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


@pytest.fixture(autouse=True)
def stand_ins(host, tmp_path, monkeypatch):
    monkeypatch.setattr(pins, "PYODIDE", pinned(PYODIDE))
    monkeypatch.setattr(pins, "WHEELS", {})
    monkeypatch.setenv("TURNWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TURNWRIGHT_PYODIDE_URL", host.origin + RELEASE)
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in UV_SETTINGS:
        monkeypatch.delenv(name, raising=False)
    host.changed[RELEASE] = tarred(PYODIDE)


@pytest.fixture(autouse=True)
def npm(tmp_path, write, monkeypatch):
    """There is none, until this is called with its script."""
    copy = shutil.which("cp")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def install(files=None):
        package = tmp_path / f"pyodide-{pins.PYODIDE_VERSION}.tgz"
        package.write_bytes(tarred(files or {}, "package", "gz"))
        gives = f'[ "$1 $2" = "pack pyodide@{pins.PYODIDE_VERSION}" ] && {copy} "{package}" .'
        fails = "echo npm error code E403 >&2; exit 1"
        write("bin/npm", f"#!/bin/sh\n{gives if files else fails}\n").chmod(0o755)

    return install


def test_without_npm_the_release_is_fetched_once_with_progress(host):
    shares = []
    with ThreadPoolExecutor(2) as pool:
        both = pool.map(cached_runtime, [lambda step, share: shares.append(share)] * 2)
    assert [held(folder) for folder in both] == [PYODIDE, PYODIDE]
    cached_runtime()
    assert host.asked == [RELEASE]
    assert shares == [None, 1.0]


def test_a_damaged_cache_is_mended():
    (cached_runtime() / "pyodide.mjs").write_bytes(b"rot")
    assert held(cached_runtime()) == PYODIDE


@needs_a_shell
@pytest.mark.parametrize(
    ("given", "asked"),
    [(PYODIDE, []), (None, [RELEASE]), ({**PYODIDE, "pyodide.mjs": b"other"}, [RELEASE])],
)
def test_npm_comes_first_and_the_release_makes_up_for_it(npm, host, given, asked):
    npm(given)
    assert held(cached_runtime()) == PYODIDE
    assert host.asked == asked


@needs_a_shell
@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (None, "404"),
        (b"<html>Log in to the hotel's network", "could not be opened"),
        (tarred(PYODIDE)[:60], RELEASE),
        (tarred({**PYODIDE, "pyodide.mjs": b"other"}), "did not give the expected pyodide.mjs"),
    ],
    ids=["absent", "a page", "cut short", "other bytes"],
)
def test_a_failure_tells_each_ways_cause_and_caches_nothing(npm, host, sent, cause):
    npm()
    host.changed[RELEASE] = sent
    with pytest.raises(CannotFetch, match=f"(?s)npm: npm error code E403.*{cause}.*--runtime"):
        cached_runtime()
    assert held(cache_folder()) == {}


def test_pip_takes_the_wheels_from_the_users_own_index(tmp_path, monkeypatch):
    project = tmp_path / "simple/tiny-core"
    project.mkdir(parents=True)
    (project / "index.html").write_text(f'<!doctype html><a href="{WHEEL}">{WHEEL}</a>')
    with ZipFile(project / WHEEL, "w") as wheel:
        about = "Metadata-Version: 2.1\nName: tiny-core\nVersion: 1.0\n"
        wheel.writestr("tiny_core-1.0.dist-info/METADATA", about)
        wheel.writestr("tiny_core-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    wheels = {WHEEL: (project / WHEEL).read_bytes()}
    monkeypatch.setattr(pins, "WHEELS", pinned(wheels))
    monkeypatch.setenv("UV_DEFAULT_INDEX", project.parent.as_uri())
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "empty").as_uri())
    assert held(cached_runtime()) == PYODIDE | wheels


def test_uvs_index_is_read_from_its_settings(write, monkeypatch):
    assert uv_index() is None
    for text, index in {
        'index-url = "file:///a"': "file:///a",
        '[[index]]\nurl = "file:///b"\nexplicit = true\n[[index]]\nurl = "file:///c"': "file:///c",
        "index = [": None,
    }.items():
        write("uv.toml", text)
        assert uv_index() == index
    monkeypatch.setenv("UV_INDEX", "mine=file:///d?a=b file:///e")
    assert uv_index() == "file:///d?a=b"


def test_windows_runs_npm_by_its_cmd_file(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(shutil, "which", {"npm.cmd": "C:/node/npm.cmd"}.get)
        first, _ = sources.pyodide_sources()
    assert first.fetch.args == ("C:/node/npm.cmd",)


def test_a_given_folder_is_filled_by_the_command_and_says_what_it_lacks(run, host, tmp_path):
    folder = tmp_path / "carried"
    assert json.loads(run("runtime", folder, "--json").out) == {"folder": str(folder)}
    assert held(folder) == PYODIDE
    (folder / "pyodide.mjs").unlink()
    (folder / "pyodide.asm.wasm").write_bytes(b"older")
    shutil.rmtree(cache_folder())
    ended = run("publish", tmp_path / "site", "--runtime", folder)
    assert ended.status == 2
    assert "pyodide.mjs: missing\n  pyodide.asm.wasm: damaged, or of another version" in ended.err
    assert host.asked == [RELEASE]
    assert not (tmp_path / "site").exists()
