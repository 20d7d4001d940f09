"""What a site works out ahead must be what it would have worked out on the spot."""

import json
from dataclasses import replace

import pytest
from pydantic_core import to_json

from turnwright.autochess.bots.runs import SHOPPERS, start_run
from turnwright.autochess.run.command_data import command_to_data
from turnwright.autochess.run.commands import Buy, Fight, Lock, Place
from turnwright.autochess.shapes.cards import team_cards
from turnwright.core.rng import Rng
from turnwright.play.autochess import rehearsal
from turnwright.play.autochess.run_shapes import RunView
from turnwright.play.autochess.run_views import run_view
from turnwright.publish.browser.engine import Engine
from turnwright.records.battle_recorder import record_battle, recording
from turnwright.store import opponents
from turnwright.store.autochess import RunSitting

RUNS = "/api/v1/autochess/runs"


class Worker:
    def __init__(self, data):
        self.engine = Engine(json.dumps(data).encode())

    def ask(self, path, body=None, token=None, **query):
        method = "GET" if body is None else "POST"
        asked = {"method": method, "path": path, "token": token, "query": query}
        sent = b"" if body is None else json.dumps(body).encode()
        return json.loads(self.engine.answer(json.dumps(asked), sent).partition(b"\n")[2])

    def send(self, ticket, version, command):
        body = {"version": version, "command": command_to_data(command)}
        return self.ask(f"{RUNS}/{ticket['id']}/commands", body, ticket["token"])

    def look_ahead(self, ticket, second):
        while order := self.ask("/ahead/order", ticket):
            assert self.ask("/ahead/keep", ticket | second.ask("/ahead/build", order))


@pytest.fixture
def workers(content):
    return Worker(content.data), Worker(content.data)


def test_a_run_goes_the_same_however_much_was_done_ahead(content, workers, monkeypatch):
    (first, second), catalog = workers, content.autochess
    ticket = first.ask(RUNS, {"seed": 3})
    plain, shopper = RunSitting(start_run(catalog, 3)), SHOPPERS["reader"](Rng(1))
    monkeypatch.setattr(opponents, "build_opponent", None)  # No Fight builds its own.
    monkeypatch.setattr("turnwright.publish.browser.ahead._SPELL_SECONDS", -1)
    while (day := plain.run.camp.day) <= 7:
        version, command = len(plain.commands), shopper.choose(plain.run.view())
        first.look_ahead(ticket, second)
        # None of a rehearsal, a part of the fight, a part of the record, and all.
        for _ in range((0, 2, 150, 1000)[day % 4] if command == Fight() else 1):
            first.engine.work()
        view = first.send(ticket, version, command)
        plain.play(command)
        assert view == json.loads(run_view(plain.run, version + 1, plain.latest).body)
        fielded = [recruit["piece"] for recruit in view["recruits"] if recruit["at"]]
        assert fielded == json.loads(to_json(team_cards(catalog, plain.run.camp.lineup())))
        if command == Fight():
            bout = plain.run.bouts[-1]
            record = first.ask(f"{RUNS}/{ticket['id']}/battles/{day}", token=ticket["token"])
            expected = record_battle(catalog, bout.team, bout.opponent, bout.seed)
            assert record == json.loads(to_json(expected))
    assert RunView.model_validate(view).model_dump(mode="json") == view
    save = first.engine._storage.file("run", ticket["id"])
    stored = save.resume(lambda _, state, journal: [state["run"], journal])[1]
    assert stored == json.loads(to_json(plain.checkpoint()))


@pytest.mark.parametrize("spells", [3, 1000])
def test_a_record_is_begun_again_only_for_another_battle(content, workers, monkeypatch, spells):
    (first, second), begun = workers, []
    monkeypatch.setattr("turnwright.publish.browser.ahead._SPELL_SECONDS", -1)
    monkeypatch.setattr(rehearsal, "recording", lambda *given: begun.append(1) or recording(*given))
    ticket, run = first.ask(RUNS, {"seed": 4}), start_run(content.autochess, 4)
    first.look_ahead(ticket, second)
    for version, command in enumerate([Buy(0), Place(1, (0, 0)), Lock(1), Fight()]):
        run.apply(command)
        first.send(ticket, version, command)
        while command != Fight() and len(begun) < min(version + 1, 2):
            assert first.engine.work()
        for _ in range(0 if command == Fight() else spells):
            first.engine.work()
    (bout,) = run.bouts
    record = first.ask(f"{RUNS}/{ticket['id']}/battles/1", token=ticket["token"])
    expected = record_battle(run.catalog, bout.team, bout.opponent, bout.seed)
    assert (record, len(begun)) == (json.loads(to_json(expected)), 2)


def test_a_rehearsal_leaves_a_refusal_to_the_command(content, workers):
    first, second = workers
    ticket, run = first.ask(RUNS, {"seed": 4}), start_run(content.autochess, 4)
    for version, word in enumerate(("buy", "bench")):
        command = next(each for each in run.legal() if command_to_data(each)["do"] == word)
        run.apply(command)
        first.send(ticket, version, command)
    first.look_ahead(ticket, second)
    first.engine.work()
    assert first.send(ticket, 2, Fight())["error"]["code"] == "empty_team"


def test_a_run_from_an_earlier_site_meets_its_own_opponents(content, workers):
    first, second = workers
    ticket = first.ask(RUNS, {"seed": 5})
    economy = content.data["autochess"]["economy"]
    economy = economy | {"run": economy["run"] | {"team_size": [1]}}
    later = replace(content, data={"autochess": content.data["autochess"] | {"economy": economy}})
    for worker in workers:
        worker.engine._play.host.content = lambda: later
    first.look_ahead(ticket, second)
    run = start_run(content.autochess, 5)
    events = run.apply(Fight())
    assert len(run.opponent.members) > 1
    assert first.send(ticket, 0, Fight()) == json.loads(run_view(run, 1, events).body)


def test_a_run_from_an_earlier_site_has_its_own_odds(content, workers):
    first, _ = workers
    ticket = first.ask(RUNS, {"seed": 4})
    teams = first.send(ticket, 0, Buy(0))["teams"]
    expected = first.ask("/api/v1/autochess/odds", teams)
    assert first.ask("/ahead/pair", teams, ticket["token"], run=ticket["id"])["data"] is None
    data, retuned = content.data["autochess"], teams["left"]["units"][0]["piece"]
    pieces = data["pieces"] | {retuned: data["pieces"][retuned] | {"max_hp": 999}}
    later = replace(content, data={"autochess": data | {"pieces": pieces}})
    first.engine._play.host.content = lambda: later
    assert first.ask("/api/v1/autochess/odds", teams) != expected
    pair = first.ask("/ahead/pair", teams, ticket["token"], run=ticket["id"])
    assert Worker(later.data).ask("/ahead/odds", pair) == expected
