"""The pages carry the pack's identity, and the workbench edits it."""

import pytest
from fastapi.testclient import TestClient

from turnwright.server import create_app

ROUTE = "/internal/workbench/manifest"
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
    [fault] = save(own, **changes)
    assert fault["path"][0] in changes
    assert file.read_text("utf-8") == MANIFEST


def test_a_key_that_changed_on_disk_is_not_overwritten(own, file):
    base = own.get(ROUTE).json()["entry"]
    file.write_text(MANIFEST.replace("1.10", "2"), "utf-8")
    refused = own.post(ROUTE, json={"base": base, "entry": base | {"version": "3"}})
    assert refused.json()["error"]["code"] == "manifest_changed"
    assert own.post(ROUTE, json={"base": base, "entry": base | {"name": "mice"}}).json() == []
    assert own.get(ROUTE).json()["entry"] == base | {"version": "2", "name": "mice"}
