import json

import pytest
from fastapi.testclient import TestClient

from tests.packs.drawing import illustrated, mouse, png, svg
from turnwright.packs.pictures.limits import MAX_BYTES
from turnwright.server import create_app
from turnwright.server.access import OWNER_HEADER, Access

OWNER = {OWNER_HEADER: "owner"}
UPLOAD = "/internal/workbench/picture"


@pytest.fixture
def guest(content, tmp_path):
    illustrated(tmp_path / "pack", mouse("picture: art/pip.png"), {"art/pip.png": png()})
    app = create_app(content, tmp_path, access=Access("owner", "player"))
    with TestClient(app, base_url="http://127.0.0.1") as client:
        yield client


def pips_picture(guest):
    guest.app.state.live.refresh()
    module = guest.get("/shell/picture-list.js")
    assert module.headers["cache-control"] == "no-cache"
    (listed,) = json.loads(module.text.partition("=")[2].strip(" ;\n"))
    return guest.get(f"/pictures/{listed['picture']}")


def test_a_guest_gets_a_picture_as_its_file_now_is(guest, tmp_path):
    first = pips_picture(guest)
    assert (first.content, first.headers["content-type"]) == (png(), "image/png")
    (tmp_path / "pack/art/pip.png").write_bytes(svg("<script>run()</script><rect/>"))
    second = pips_picture(guest)
    assert second.url != first.url
    assert second.headers["content-type"] == "image/svg+xml"
    assert "<rect" in second.text
    assert "script" not in second.text
    assert guest.get("/pictures/pack.yaml").status_code == 404


def test_only_the_owner_adds_a_picture_and_only_a_sound_one(guest, tmp_path):
    def upload(raw, headers=OWNER):
        return guest.post(UPLOAD, params={"name": "pip.png"}, content=raw, headers=headers)

    blue = png((0, 0, 255)) + b"[" * 99  # A file's bytes are not taken for JSON.
    assert upload(blue, {}).json()["error"]["code"] == "owner_only"
    for raw, why in ((b"words", "not a PNG"), (blue.ljust(MAX_BYTES + 1), "over 2 MB")):
        message = upload(raw).json()["error"]["message"]["en"]
        assert message.startswith("pip.png: ")
        assert why in message
    added = upload(blue).json()
    assert added["file"] == "art/pip-2.png"
    assert guest.get(f"/pictures/{added['picture']}").content == blue
    art = {file.name: file.read_bytes() for file in (tmp_path / "pack/art").iterdir()}
    assert art == {"pip.png": png(), "pip-2.png": blue}
