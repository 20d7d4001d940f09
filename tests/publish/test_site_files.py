"""What is in a site."""

import posixpath
import re
from html import unescape
from pathlib import Path

import pytest

from turnwright.publish.pages import for_static_hosts, players_files
from turnwright.publish.policy import PAGE_POLICY
from turnwright.publish.runtime.pins import WHEELS, release_of

NEEDS = {
    ".html": r'\b(?:href|src)="([^"#]+)"',
    ".js": r'(?m)^(?:import|export)\b[^;("]*"(\.[^"]+)"',
    ".css": r'@import (?:url\()?"([^"]+)"',
}


def broken_links(files):
    return [
        (path, needed)
        for path, data in files.items()
        if (pattern := NEEDS.get(Path(path).suffix)) and not path.startswith("runtime/")
        for needed in re.findall(pattern, data.decode())
        if posixpath.normpath(posixpath.join(posixpath.dirname(path), needed)).split("?")[0]
        not in files
    ]


@pytest.fixture(scope="module")
def files(published):
    paths = (path for path in published.rglob("*") if path.is_file())
    return {path.relative_to(published).as_posix(): path.read_bytes() for path in paths}


def test_the_site_suits_any_host(files):
    assert "index.html" in files
    assert broken_links(files) == []
    assert [path for path in files if not re.fullmatch(r"([a-z0-9][\w.-]*/?)+", path)] == []
    assert [path for path in files if path.endswith((".mjs", ".wasm"))] == []
    assert [path for path in files if path.startswith(("workbench", "lab"))] == []


def test_each_page_has_the_servers_policy_before_anything_loads(files):
    for page in (data.decode() for path, data in files.items() if path.endswith(".html")):
        assert page.index(f'content="{PAGE_POLICY}') < re.search("<link|<script", page).start()


def test_the_licences_are_whole(files):
    page = unescape(files["licences/index.html"].decode())
    for words in (
        Path("LICENSE").read_text("utf-8"),
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Samuel Colvin",
        *(f"<summary>{' '.join(release_of(wheel))}</summary>" for wheel in WHEELS),
    ):
        assert words in page


@pytest.mark.parametrize(("game", "other"), [("forest", "autochess"), ("autochess", "forest")])
def test_with_one_game_the_site_opens_on_it_and_lacks_the_other(runtime, game, other):
    files = for_static_hosts(players_files([game]), [game], runtime)
    assert broken_links(files) == []
    assert re.search(rf'src="{game}/[\w/]*main.js"', files["index.html"].decode())
    assert b'src="../home/main.js"' in files["home/index.html"]
    assert [path for path in files if other in path] == []
