"""A page that lists the parts that it holds gets the same view, and no other client sees a tag."""

import json

import pytest

from tests.store.playing import server_on
from turnwright.play.parts import HELD_HEADER


def filled(text, held):
    def put_back(data):
        if "\t" not in data:
            return data
        return held.setdefault(data["\t"], data["is"]) if "is" in data else held[data["\t"]]

    return json.loads(text, object_hook=put_back)


@pytest.mark.parametrize("games", ["/api/v1/autochess/runs", "/api/v1/forest/matches"])
def test_a_view_without_the_parts_held_is_the_same_view(content, tmp_path, games):
    server, held = server_on(content, tmp_path), {}
    ticket = server.post(games, json={"seed": 3}).json()
    game, token = f"{games}/{ticket['id']}", {"Authorization": f"Bearer {ticket['token']}"}
    view = server.get(game, headers=token).json()
    for turn in range(6):
        body = {"version": view["version"], "command": view["legal"][-1 - turn % 2]}
        listing = token | {HELD_HEADER: " ".join(["-", *held])}
        brief = server.post(f"{game}/commands", json=body, headers=listing).text
        plain = server.get(game, headers=token).text
        view = json.loads(plain)
        assert filled(brief, held) == view
        assert '"\\t"' not in plain
    assert len(server.get(game, headers=listing).text) < len(plain) / 2
