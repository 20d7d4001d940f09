import json
import random

import pytest

from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run.command_data import command_from_data
from turnwright.autochess.run.commands import TABLE

API = "/api/v1/autochess"
SEED = 987654321987


class Player:
    def __init__(self, client):
        ticket = client.post(f"{API}/runs", json={"seed": SEED, "difficulty": "easy"}).json()
        self.client, self.path = client, f"{API}/runs/{ticket['id']}"
        self.headers = {"Authorization": f"Bearer {ticket['token']}"}
        self.view = self.get("").json()

    def get(self, path):
        return self.client.get(self.path + path, headers=self.headers)

    def post(self, path, body):
        return self.client.post(self.path + path, json=body, headers=self.headers)

    def do(self, **command):
        answer = self.post("/commands", {"version": self.view["version"], "command": command})
        assert answer.status_code == 200, answer.text
        self.view = answer.json()


@pytest.fixture
def player(client):
    return Player(client)


def code_of(answer):
    return answer.json()["error"]["code"]


def test_a_run_follows_the_rules_and_tells_its_seed_only_at_the_end(player, content):
    twin, rng = start_run(content.autochess, SEED, "easy"), random.Random(1)
    while not player.view["over"]:
        assert str(SEED) not in json.dumps(player.view)
        legal = player.view["legal"]
        assert [command_from_data(each) for each in legal] == twin.legal()
        kind = rng.choice(sorted({each["do"] for each in legal}))
        command = rng.choice([each for each in legal if each["do"] == kind])
        player.do(**command)
        twin.apply(command_from_data(command))
    assert (player.view["outcome"], player.view["seed"]) == (twin.outcome, str(SEED))
    winners = {"won": "left", "lost": "right", "drawn": "draw"}
    for day, result in enumerate(player.view["results"], 1):
        assert player.get(f"/battles/{day}").json()["winner"] == winners[result]


def test_the_description_names_every_command(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    assert set(schemas["RunCommand"]["properties"]["command"]["discriminator"]["mapping"]) == set(
        TABLE.by_word
    )


def test_tomorrow_brings_the_income_that_was_shown(player):
    player.do(do="buy", offer=0)
    gold, income = player.view["gold"], player.view["income"]
    player.do(do="fight")
    bonus = income["win_gold"] * player.view["wins"]
    assert player.view["gold"] == gold + income["base"] + income["interest"] + bonus


def test_a_fought_battle_has_previews_and_no_seed(player):
    assert code_of(player.get("/battles/1")) == "not_found"
    player.do(do="buy", offer=0)
    player.do(do="fight")
    assert "setup" not in player.get("/battles/1").json()
    assert player.post("/battles/1/previews", {"beat": 0, "piece": 0}).json()["can_act"]
    ours = player.get("/battles/1/debrief").json()["pieces"][0]
    assert any(entry["uses"] for entry in ours["entries"]) or ours["fell"]


@pytest.mark.parametrize(
    ("version", "command", "code"),
    [
        (1, {"do": "reroll"}, "stale_version"),
        (0, {"do": "buy", "offer": 99}, "no_such_offer"),
        (0, {"do": "buy"}, "invalid_request"),
    ],
)
def test_a_refused_command_changes_nothing(player, version, command, code):
    assert code_of(player.post("/commands", {"version": version, "command": command})) == code
    assert player.get("").json() == player.view


@pytest.mark.parametrize("path", ["", "/battles/1"])
def test_a_run_needs_its_own_token(client, player, path):
    for headers in ({}, Player(client).headers):
        assert code_of(client.get(player.path + path, headers=headers)) == "bad_token"


def test_an_unknown_difficulty_is_refused(client):
    assert code_of(client.post(f"{API}/runs", json={"difficulty": "?"})) == "invalid_setup"
