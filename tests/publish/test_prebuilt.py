"""The games as a site reads them, ready built, and what its second worker does with them."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from turnwright.autochess.battle.named_measures import MEASURES
from turnwright.autochess.bots.runs import build_opponent
from turnwright.autochess.growth import NO_GROWTH
from turnwright.autochess.run.stock import Stock
from turnwright.autochess.text.memory import all_remembered
from turnwright.forest.rules.stats import NO_STATS
from turnwright.play.autochess.catalog import catalog_view
from turnwright.publish.baking import built_games
from turnwright.publish.browser.engine import Engine
from turnwright.publish.browser.pickles import pickled, unpickled
from turnwright.publish.browser.prebuilt import Prebuilt
from turnwright.store.camp import lineup_to_data

ODDS = "/api/v1/autochess/odds"
SECOND_WORKER = """
import json, sys
from pathlib import Path
from turnwright.publish.browser.engine import Engine

engine = Engine(b"", Path("built").read_bytes())
engine.start_over("{}")
for step, given in json.load(sys.stdin).items():
    made = engine.answer(json.dumps({"path": f"/ahead/{step}"}), json.dumps(given).encode())
    print(made.partition(b"\\n")[2].decode())
print(json.dumps([name for name in sys.modules if name.startswith("pydantic")]))
"""


@pytest.fixture(scope="module")
def site(content):
    return json.dumps(content.data).encode(), built_games(content)


def post(engine, path, body):
    asked = json.dumps({"method": "POST", "path": path})
    head, _, answer = engine.answer(asked, json.dumps(body).encode()).partition(b"\n")
    return json.loads(head)["status"], json.loads(answer)


def test_constants_keep_their_identity():
    constants = [NO_GROWTH, NO_STATS, MEASURES["hp"]]
    [read] = unpickled(pickled(constants))
    assert list(map(id, read)) == list(map(id, constants))


def test_a_site_knows_what_its_game_is_called(content):
    identity = content.identity | {"title": {"en": "Moles", "zh": "鼹鼠"}, "version": "1.10"}
    built = built_games(replace(content, data={}, identity=identity))
    assert Prebuilt(b"{}", built).content().identity == identity


def test_nothing_is_checked_or_worded_again(content, site, monkeypatch):
    cards = catalog_view(content.autochess)
    monkeypatch.setattr("turnwright.packs.building._remembered._kept", {})
    monkeypatch.setattr("turnwright.packs.building._built_elsewhere._kept", {})
    monkeypatch.setattr("turnwright.packs.building.sections_of", None)
    read = Prebuilt(*site).content()
    assert read.forest.rulesets.keys() == content.forest.rulesets.keys()
    assert read.autochess is not content.autochess
    assert read.autochess.appraisals == content.autochess.appraisals != {}
    worded = all_remembered(read.autochess)
    assert catalog_view(read.autochess) == cards
    assert all_remembered(read.autochess) == worded


def test_the_second_worker_answers_as_the_first_would_without_pydantic(content, site, tmp_path):
    first, catalog = Engine(site[0]), content.autochess
    _, teams = post(first, "/api/v1/autochess/random-teams", {"seed": 1})
    teams = {side: {"units": team["units"][:2]} for side, team in teams.items()}
    order = {"data": None, "difficulty": "easy", "day": 6, "seed": "5"}
    steps = {"odds": post(first, "/ahead/pair", teams)[1], "build": order}
    (tmp_path / "built").write_bytes(site[1])
    said = subprocess.check_output(
        [sys.executable, "-c", SECOND_WORKER], input=json.dumps(steps), cwd=tmp_path, text=True
    )
    odds, built, imported = map(json.loads, said.splitlines())
    assert (200, odds) == post(first, ODDS, teams)
    opponent = build_opponent(Stock(catalog), catalog.economy.difficulties["easy"], 6, 5)
    assert built == {"day": 6, "opponent": lineup_to_data(opponent)}
    assert imported == []


@pytest.mark.parametrize("teams", [{}, {"left": {"units": []}, "right": {"units": []}}])
def test_teams_that_the_route_refuses_are_not_paired(site, teams):
    first = Engine(site[0])
    status, refusal = post(first, "/ahead/pair", teams)
    assert (status, refusal) == post(first, ODDS, teams)
    assert status == 422
