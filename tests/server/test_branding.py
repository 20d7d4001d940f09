"""The pages carry the pack's identity, and the workbench edits it."""

import pytest
from fastapi.testclient import TestClient

from turnwright.packs.pack_folder import mark_of
from turnwright.server import create_app

ROUTE = "/internal/workbench/manifest"
HISTORY = "/internal/workbench/history"
MANIFEST = """\
# Mine.
base: none
version: 1.10  # soon
Title: '</title><b>"\\1'
colors: {background: '#101010'}
"""


@pytest.fixture
def file(write):
    return write("pack/pack.yaml", MANIFEST)


@pytest.fixture
def own(content, file, tmp_path):
    app = create_app(content, tmp_path)
    with TestClient(app, base_url="http://127.0.0.1:8000") as client:
        yield client


def save(client, **changes):
    base = client.get(ROUTE).json()["entry"]
    return client.post(ROUTE, json={"base": base, "entry": base | changes}).json()


@pytest.mark.parametrize("path", ["/", "/forest/", "/autochess/sandbox/index.html", "/replay/"])
def test_a_page_arrives_with_the_title_as_text(own, path):
    page = own.get(path).text
    assert "<title>&lt;/title&gt;&lt;b&gt;&quot;\\1</title>" in page
    assert "<b>" not in page
    assert "Turnwright" not in page
    assert "shell/colours.css" in page
    assert "--night: #101010;" in own.get("/shell/colours.css").text


def test_a_save_changes_only_its_keys(own, file):
    changes = {"title": {"en": "Mice", "zh": ""}, "colours": {"background": "#202020"}}
    assert save(own, **changes) == []
    wanted = MANIFEST.replace('</title><b>"\\1', "Mice").replace("101010", "202020")
    assert file.read_text("utf-8") == wanted
    assert "<title>Mice</title>" in own.get("/").text
    assert save(own, version="1.1") == []
    assert own.get(ROUTE).json()["entry"]["version"] == "1.1"


@pytest.mark.parametrize("changes", [{"needs": ["other"]}, {"games": []}, {"cover": "../a.png"}])
def test_a_save_that_would_break_the_pack_leaves_it(own, file, changes):
    untouched = mark_of(file)
    [fault] = save(own, **changes)
    assert fault["path"][0] in changes
    assert mark_of(file) == untouched
    assert file.read_text("utf-8") == MANIFEST


def test_a_key_that_changed_on_disk_is_not_overwritten(own, file):
    base = own.get(ROUTE).json()["entry"]
    file.write_text(MANIFEST.replace("1.10", "2"), "utf-8")
    refused = own.post(ROUTE, json={"base": base, "entry": base | {"version": "3"}})
    assert refused.json()["error"]["code"] == "manifest_changed"
    assert own.post(ROUTE, json={"base": base, "entry": base | {"name": "mice"}}).json() == []
    assert own.get(ROUTE).json()["entry"] == base | {"version": "2", "name": "mice"}


def turn(client, number, undone, **more):
    return client.post(HISTORY, json={"number": number, "undone": undone, **more}).json()


def test_a_save_is_undone_and_redone_to_the_byte(own, file):
    assert save(own, version="2.0", title="Mice") == []
    saved = file.read_bytes()
    [[entry]] = [step["entries"] for step in own.get(HISTORY).json()]
    assert entry["name"] == "pack.yaml"
    assert {"path": ["version"], "old": "1.10", "new": "2.0"} in entry["fields"]
    assert turn(own, 1, True) == []
    assert file.read_text("utf-8") == MANIFEST
    assert "Mice" not in own.get("/").text
    assert turn(own, 1, False) == []
    assert file.read_bytes() == saved


def test_an_undo_keeps_later_changes_and_asks_about_its_own_keys(own, file):
    save(own, version="2.0", name="mice")
    save(own, version="3.0", tagline="Squeak")
    [conflict] = turn(own, 1, True)
    assert [field["path"] for field in conflict["fields"]] == [["version"]]
    assert turn(own, 1, True, prefer="change") == []
    stated = own.get(ROUTE).json()["entry"]
    assert (stated["version"], stated["tagline"]["en"]) == ("1.10", "Squeak")
    assert "name" not in stated


def test_the_first_save_of_a_new_pack_is_undone(content, tmp_path):
    with TestClient(create_app(content, tmp_path), base_url="http://127.0.0.1:8000") as client:
        assert save(client, title="Mice") == []
        assert "<title>Mice</title>" in client.get("/").text
        assert turn(client, 1, True) == []
        assert "Mice" not in client.get("/").text
