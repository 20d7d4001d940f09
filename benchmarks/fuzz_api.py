"""Runs Schemathesis against a server of its own on 127.0.0.1, and counts the answers by status.

    uv run --with schemathesis==4.32.5 python benchmarks/fuzz_api.py [EXAMPLES] [SEED]

Half of the requests that name a game are given a real one's id, token and version, so that they
reach the rules. Exits with 1 if any answer is a 5XX, or does not fit the API's description.
"""

import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import httpx
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.specs.openapi.checks import response_schema_conformance

from turnwright.packs.content import load_content
from turnwright.server import create_app
from turnwright.server.launch import listen, server_of

GAMES = ("/api/v1/forest/matches", "/api/v1/autochess/runs")


class Fuzzer:
    def __init__(self, client: httpx.Client, chance: random.Random) -> None:
        self.statuses: Counter[int] = Counter()
        self.faults: dict[str, str] = {}
        self._client = client
        self._chance = chance
        self._games = {root: [self._play(root, 60), self._play(root, 5_000)] for root in GAMES}
        self._teams = client.post("/api/v1/autochess/random-teams", json={"seed": 1}).json()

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

    def send(self, case: Any) -> None:
        if self._chance.random() < 0.5:
            self._make_real(case)
        response = case.call()
        self.statuses[response.status_code] += 1
        try:
            assert response.status_code < 500, response.text
            case.validate_response(response, checks=[response_schema_conformance])
        except (AssertionError, BaseExceptionGroup) as fault:
            self.faults[case.operation.label] = f"{fault!r:.600}\n  sent {case.body!r:.600}"


def fuzz(address: str, examples: int, first_seed: int) -> Fuzzer:
    schema = schemathesis.openapi.from_url(f"{address}/openapi.json")
    client = httpx.Client(base_url=address, trust_env=False, timeout=60)
    fuzzer = Fuzzer(client, random.Random(first_seed))
    run = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    for found in schema.get_all_operations():
        operation = found.ok()
        valid, invalid = (operation.as_strategy(mode) for mode in schemathesis.GenerationMode)
        seed(first_seed)(run(given(valid | invalid)(lambda case: fuzzer.send(case))))()
        print(operation.label, file=sys.stderr)
    return fuzzer


def main(examples: int = 100, first_seed: int = 1) -> int:
    with TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        server = server_of(create_app(load_content(), Path(folder)))
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        fuzzer = fuzz(f"http://127.0.0.1:{listener.getsockname()[1]}", examples, first_seed)
        server.should_exit = True
        thread.join()
    print(f"{fuzzer.statuses.total()} requests: {dict(sorted(fuzzer.statuses.items()))}")
    for label, fault in fuzzer.faults.items():
        print(f"{label}: {fault}")
    return 1 if fuzzer.faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
