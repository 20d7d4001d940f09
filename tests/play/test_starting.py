"""A host that has the content's data loads only what is played."""

import json
import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from turnwright.packs.content import Content, rebuild
from turnwright.play.directory import all_routes, routes_near

PROGRAM = """
import json, sys
sys.modules.update(dict.fromkeys(sys.argv[3:]))
from turnwright.publish.browser.storage import BrowserStorage
from turnwright.packs.content import Content
from turnwright.play.entry import Play
from turnwright.play.messages import Request

content = Content.from_data(json.load(sys.stdin))
play = Play(lambda: content, BrowserStorage())
print(play.answer(Request("POST", sys.argv[1], body=sys.argv[2].encode())).status)
"""


@pytest.mark.parametrize(
    ("games", "order", "other_rules"),
    [
        ("forest/matches", {"bots": 1}, "autochess.battle.catalog"),
        ("autochess/runs", {"difficulty": "easy"}, "forest.rules"),
    ],
)
def test_a_game_starts_without_yaml_sqlite_or_the_other_game(content, games, order, other_rules):
    missing = "ruamel", "sqlite3", f"turnwright.{other_rules}"
    child = subprocess.run(
        [sys.executable, "-c", PROGRAM, f"/api/v1/{games}", json.dumps(order), *missing],
        input=json.dumps(content.data),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert child.stdout == "200\n", child.stderr


def test_each_route_is_found_from_its_path():
    assert [route.line for route in all_routes() if route not in routes_near(route.path)] == []


def test_content_from_data_is_whole_however_it_is_reached(content):
    data = content.data
    whole = Content(data).built_as({game: rebuild(game, data[game]) for game in data})
    assert replace(Content.from_data(data), sources={}).forest == whole.forest
    assert pickle.loads(pickle.dumps(Content.from_data(data))) == whole
    assert Content.from_data(data).warnings == whole.warnings
