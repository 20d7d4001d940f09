"""The API as a client sees it whose every JSON number is a float. These tests need no Godot."""

import json
import random

import pytest
from fastapi.testclient import TestClient

from turnwright.server import create_app

LARGEST_EXACT = 2**53
SEED = str(2**64 - 2)


def whole(digits):
    return int(float(digits)) if digits.endswith(".0") else float(digits)


class FloatClient:
    """Reads each integer as a float, so that it goes back as `3.0`. None may lose a digit."""

    def __init__(self, client):
        self._client = client
        self.token = "none"

    def __call__(self, path, body=None):
        def as_float(digits):
            assert abs(int(digits)) <= LARGEST_EXACT, f"{path} gave {digits} as a number"
            return float(digits)

        answer = self._client.request(
            "GET" if body is None else "POST",
            f"/api/v1{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.token}"},
        )
        assert answer.is_success, answer.text
        return json.loads(answer.text, parse_int=as_float)

    def reopen(self, replay):
        """A replay is a file, and goes back with its integers as they were written."""
        self("/replays/read", json.loads(json.dumps(replay), parse_float=whole))

    def begin(self, path, body):
        ticket = self(path, body)
        self.token = ticket["token"]
        return f"{path}/{ticket['id']}"


@pytest.fixture(scope="module")
def api(content, tmp_path_factory):
    app = create_app(content, tmp_path_factory.mktemp("data"))
    with TestClient(app, base_url="http://127.0.0.1") as client:
        yield FloatClient(client)


def test_a_whole_match(api):
    api("/forest/rulesets")
    match = api.begin("/forest/matches", {"seed": SEED, "ruleset": "classic"})
    view, fields, rng = api(match), set(), random.Random(9)
    while not view["over"]:
        attacks = [command for command in view["legal"] if "target" in command]
        command = rng.choice(attacks or view["legal"])
        fields |= set(command)
        since = view["events"][-1]["number"]
        view = api(
            f"{match}/commands?since={since}", {"version": view["version"], "command": command}
        )
        assert view["events"][0]["number"] == since
    assert {"to", "target"} <= fields
    assert api(f"{match}/record")["seed"] == SEED
    api.reopen(api(f"{match}/replay"))
    api("/saves")


def test_a_whole_run(api):
    run = api.begin("/autochess/runs", {"seed": SEED, "difficulty": "easy"})
    api(f"{run}/catalog")
    view, tried = api(run), set()
    while not view["over"]:
        untried = [c for c in view["legal"] if c["do"] not in tried | {"fight", "sell", "bench"}]
        command = next(iter(untried), {"do": "fight"})
        tried.add(command["do"])
        day = view["day"]
        view = api(f"{run}/commands", {"version": view["version"], "command": command})
    assert {"buy", "place", "reorder"} <= tried
    assert view["seed"] == SEED
    api(f"{run}/battles/{day}")
    api(f"{run}/battles/{day}/previews", {"beat": 0.0, "piece": 0.0})
    api.reopen(api(f"{run}/replay"))
    api("/saves")


def test_the_sandbox(api):
    api("/autochess/catalog")
    teams = api("/autochess/random-teams", {"seed": SEED})
    setup = {**teams, "seed": SEED}
    api("/autochess/battles", setup)
    api("/autochess/previews", {"setup": setup, "beat": 0.0, "piece": 0.0})
    api("/autochess/odds", teams)
    api("/autochess/teams/inspect", {"team": teams["left"]})
    api("/autochess/teams/decode", api("/autochess/teams/encode", {"team": teams["left"]}))
    api.reopen(api("/autochess/battles/replay", setup))
