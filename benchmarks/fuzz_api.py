"""Runs Schemathesis against a server of its own on 127.0.0.1, and counts the answers by status.

    uv run --with schemathesis==4.32.5 python -m benchmarks.fuzz_api [EXAMPLES] [SEED]

It covers the internal routes too. Half of the requests are given real games, teams, entries and
files, so that they reach the rules. Exits with 1 if any answer is a 5XX or does not fit its
description, or if a lab job crashes.
"""

import json
import random
import sys
import time
from base64 import b64decode
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import httpx
import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.specs.openapi.checks import response_schema_conformance

from turnwright.packs.content import load_content
from turnwright.server import create_app
from turnwright.server.internal import internal_router
from turnwright.server.launch import server_of
from turnwright.server.listening import listen

GAMES = ("/api/v1/forest/matches", "/api/v1/autochess/runs")
WORKBENCH, JOB = "/internal/workbench", "/internal/lab/job"
# Enough for a job to check its arguments and begin.
JOB_SECONDS = 5
ODD_VALUES = (None, -1, 0, 2**70, 0.5, True, "", "{x}", "a/b", "名", [], [[]], {}, {"a": 1})


class Fuzzer:
    def __init__(self, client: httpx.Client, chance: random.Random) -> None:
        self.statuses: Counter[int] = Counter()
        self.faults: dict[str, str] = {}
        self._client = client
        self._chance = chance
        self._games = {root: [self._play(root, 60), self._play(root, 5_000)] for root in GAMES}
        self._teams = client.post("/api/v1/autochess/random-teams", json={"seed": 1}).json()
        self._replay = client.post(
            "/api/v1/autochess/battles/replay", json={**self._teams, "seed": 1}
        ).json()
        self._sheet = b64decode(client.get(f"{WORKBENCH}/sheet?kind=csv").json()["base64"])
        self._entries = {
            game: client.get(f"{WORKBENCH}/content/{game}").json()["entries"]
            for game in ("autochess", "forest")
        }

    def _play(self, root: str, commands: int) -> tuple[str, dict[str, str]]:
        ticket = self._client.post(root, json={"seed": 1}).json()
        game, seat = f"{root}/{ticket['id']}", {"Authorization": f"Bearer {ticket['token']}"}
        view = self._client.get(game, headers=seat).json()
        while not view["over"] and view["version"] < commands:
            order = {"version": view["version"], "command": self._chance.choice(view["legal"])}
            view = self._client.post(f"{game}/commands", json=order, headers=seat).json()
        return ticket["id"], seat

    def _make_real(self, case: Any) -> None:
        body = case.body if isinstance(case.body, dict) else {}
        for teams in (body, body.get("setup")):
            if isinstance(teams, dict) and "left" in teams:
                teams.update(self._teams)
        for root, games in self._games.items():
            if case.path.startswith(f"{root}/{{id}}"):
                game, seat = self._chance.choice(games)
                case.path_parameters["id"] = game
                case.headers.update(seat)
                if "day" in case.path_parameters and self._chance.random() < 0.5:
                    case.path_parameters["day"] = 1
                version = self._client.get(f"{root}/{game}", headers=seat).json()["version"]
                if "version" in body:
                    body["version"] = version

    def _make_real_for_pages(self, case: Any) -> None:
        pick, body = self._chance.choice, case.body if isinstance(case.body, dict) else {}
        if "changes" in body:
            game = pick(list(self._entries))
            section = pick(list(self._entries[game]))
            key, entry = pick(list(self._entries[game][section].items()))
            change = {"game": game, "section": section, "id": pick([key, "new"])}
            body["changes"] = [{**change, "entry": pick([None, entry, self._spoiled(entry)])}]
        if "stamp" in body:
            body["stamp"] = self._client.get(WORKBENCH).json()["stamp"]
        if "entry" in body:
            body["id"], entry = pick(list(self._entries["forest"]["maps"].items()))
            body["entry"] = self._spoiled(entry)
        if isinstance(study := body.get("study"), dict) and "recipe" in study:
            study.update(recipe="claw", term="damage", piece=None)
        if "fight" in body:
            fight = {key: self._replay["battle"][key] for key in ("left", "right", "seed")}
            body.update(content=self._replay["content"], fight=pick([fight, self._spoiled(fight)]))
        if case.path.endswith("/replays/read"):
            case.body = json.dumps(self._spoiled(self._replay)).encode()
        if case.operation.label == f"POST {WORKBENCH}/sheet":
            at = self._chance.randrange(len(self._sheet))
            case.body = self._sheet[:at] + pick([b"1", b",", b'"', b"\xff"]) + self._sheet[at + 1 :]

    def _spoiled(self, value: Any) -> Any:
        """A copy with one odd value, at any depth."""
        if not value or not isinstance(value, dict | list):
            return self._chance.choice(ODD_VALUES)
        key = self._chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = self._spoiled(value[key])
        return copy

    def _follow_job(self) -> None:
        deadline = time.monotonic() + JOB_SECONDS
        while (job := self._client.get(JOB).json())["state"] == "running":
            if job["total"] or time.monotonic() > deadline:
                self._client.delete(JOB)
            time.sleep(0.1)
        assert "unexpectedly" not in str(job["error"]), job

    def send(self, case: Any) -> None:
        if self._chance.random() < 0.5:
            self._make_real(case)
            self._make_real_for_pages(case)
        response = case.call(base_url=str(self._client.base_url))
        self.statuses[response.status_code] += 1
        try:
            assert response.status_code < 500, response.text
            case.validate_response(response, checks=[response_schema_conformance])
            if case.operation.label == f"POST {JOB}" and response.status_code == 200:
                self._follow_job()
        except (AssertionError, BaseExceptionGroup) as fault:
            self.faults[case.operation.label] = f"{fault!r:.600}\n  sent {case.body!r:.600}"


def operations_of(app: FastAPI) -> list[Any]:
    internal = FastAPI()
    internal.include_router(internal_router())
    schemas = (schemathesis.openapi.from_dict(each.openapi()) for each in (app, internal))
    return [found.ok() for schema in schemas for found in schema.get_all_operations()]


def fuzz(address: str, operations: list[Any], examples: int, first_seed: int) -> Fuzzer:
    client = httpx.Client(base_url=address, trust_env=False, timeout=60)
    fuzzer = Fuzzer(client, random.Random(first_seed))
    run = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    for operation in operations:
        valid, invalid = (operation.as_strategy(mode) for mode in schemathesis.GenerationMode)
        seed(first_seed)(run(given(valid | invalid)(lambda case: fuzzer.send(case))))()
        print(operation.label, file=sys.stderr)
    return fuzzer


def main(examples: int = 100, first_seed: int = 1) -> int:
    with TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        app = create_app(load_content(), Path(folder))
        server, operations = server_of(app), operations_of(app)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        fuzzer = fuzz(
            f"http://127.0.0.1:{listener.getsockname()[1]}", operations, examples, first_seed
        )
        server.should_exit = True
        thread.join()
    print(f"{fuzzer.statuses.total()} requests to {len(operations)} operations")
    print(dict(sorted(fuzzer.statuses.items())))
    for label, fault in fuzzer.faults.items():
        print(f"{label}: {fault}")
    return 1 if fuzzer.faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
