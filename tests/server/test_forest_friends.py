import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from turnwright.forest.rules.ruleset import seated
from turnwright.packs.content import rebuild
from turnwright.play.forest import routes, table
from turnwright.play.forest.lineup import line_up, most_seats, seated_data
from turnwright.play.forest.seats import AWAY_SECONDS, INVITING_SECONDS
from turnwright.server import create_app

MATCHES = "/api/v1/forest/matches"
ATTACK = {"do": "choose", "choice": "attack"}


class Friend:
    def __init__(self, client, match_id, token):
        self.client, self.path = client, f"{MATCHES}/{match_id}"
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, rest="", **query):
        return self.client.get(self.path + rest, headers=self.headers, params=query)

    def view(self, **query):
        return self.get(**query).json()

    def send(self, command, version=None, **query):
        version = self.view()["version"] if version is None else version
        body = {"version": version, "command": command}
        return self.client.post(
            f"{self.path}/commands", headers=self.headers, json=body, params=query
        )

    def end_turn(self):
        for verb in ("start_movement", "hide"):
            assert self.send({"do": verb}).status_code == 200


def gather(client, players=("Ann", "Bo"), **request):
    ticket = client.post(MATCHES, json={"players": list(players), **request}).json()
    tokens = [ticket["token"], *(guest["token"] for guest in ticket["invitations"])]
    return [Friend(client, ticket["id"], token) for token in tokens]


def play_until(friends, reached):
    """Roams and fights, and gives the views at which `reached` holds, or None at the end."""
    rng, views = random.Random(0), [friend.view(since=10**6) for friend in friends]
    while not reached(views):
        if views[0]["over"]:
            return None
        friend, view = next(pair for pair in zip(friends, views, strict=True) if pair[1]["legal"])
        plain = [c for c in view["legal"] if c["do"] in ("attack", "move") or c == ATTACK]
        command = rng.choice(plain or [c for c in view["legal"] if "item" not in c])
        sent = friend.send(command, view["version"], since=10**6)
        assert sent.status_code == 200
        views = [sent.json() if each is friend else each.view(since=10**6) for each in friends]
    return views


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    """One on which the roamers of `play_until` soon meet."""
    monkeypatch.setattr(routes, "secret_seed", lambda: 9)


@pytest.fixture
def clock(monkeypatch):
    """Its one entry is the time."""
    now = [time.time()]
    monkeypatch.setattr(table, "now", lambda: now[0])
    return now


def test_eight_people_each_get_a_seat_and_names_stay_as_typed(client):
    names = ["{who}", "<b>Bo</b>", " 小林 ", "", "ash", "%s", "F", "G"]
    views = [friend.view() for friend in gather(client, names)]
    assert [view["me"]["id"] for view in views] == list(range(8))
    shown = [c["name"]["en"] for c in views[0]["characters"] if not c["wanderer"]]
    assert shown == ["{who}", "<b>Bo</b>", "小林", "Birch", "ash", "%s", "F", "G"]
    assert [bool(view["legal"]) for view in views] == [True] + [False] * 7


def test_each_ruleset_seats_as_many_as_it_says(client):
    for card in client.get("/api/v1/forest/rulesets").json():
        for bots in (0, card["most_seats"] - 2):
            view = gather(client, ruleset=card["id"], bots=bots)[1].view()
            assert sum(not c["wanderer"] for c in view["characters"]) == 2 + bots


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"players": ["A", "B"], "seed": 0}, "seed_not_allowed"),
        ({"players": ["A", "a "]}, "repeated_name"),
        ({"players": ["A\x1b[2J"]}, "bad_name"),
        ({"players": ["A\u202eB"]}, "bad_name"),
        ({"players": ["A", "B"], "bots": 7}, "bad_seat_count"),
        ({"bots": 0}, "bad_seat_count"),
        ({"players": []}, "invalid_request"),
        ({"players": [""] * 9}, "invalid_request"),
        ({"players": ["A" * 21]}, "invalid_request"),
        ({"turn_seconds": 0}, "invalid_request"),
    ],
)
def test_a_bad_lineup_is_explained(client, request_, code):
    assert refusal(client.post(MATCHES, json=request_)) == (422, code)


def test_a_wait_ends_only_when_the_seats_own_view_changes(client):
    ann, bo = gather(client, turn_seconds=60)
    before = bo.view()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bo.view, seen=before["tag"])
        ann.send({"do": "start_movement"})
        assert bo.view() == before
        assert not waiting.done()
        ann.send({"do": "hide"})
        assert waiting.result(timeout=20)["legal"]
    assert bo.view(seen=before["tag"])["tag"] != before["tag"]


def test_a_wait_without_news_gives_the_same_view(client, monkeypatch):
    monkeypatch.setattr(routes, "LONGEST_WAIT_SECONDS", 0.01)
    _, bo = gather(client)
    assert bo.view(seen=bo.view()["tag"]) == bo.view()


def test_a_choice_is_secret_until_both_are_in_and_makes_no_version_stale(client):
    friends = gather(client, ruleset="classic", bots=0)
    views = play_until(friends, lambda views: all(view["legal"] for view in views))
    ann, bo = friends
    before = bo.view()
    assert ann.send(ATTACK).json()["encounter"]["choice"] == "attack"
    assert bo.view() == before
    assert refusal(ann.send(ATTACK, views[0]["version"])) == (409, "stale_version")
    events = bo.send(ATTACK, before["version"]).json()["events"][len(before["events"]) :]
    assert [event["data"]["type"] for event in events].count("choices_shown") == 1


def test_the_dead_learn_only_what_is_announced_to_all(client):
    friends = gather(client, ["A", "B", "C"], ruleset="classic", bots=0)
    views = play_until(friends, lambda views: any(view["me"]["life"] == 0 for view in views))
    dead = next(f for f, view in zip(friends, views, strict=True) if view["me"]["life"] == 0)
    at_death = dead.view()
    assert refusal(dead.get("/record")) == (409, "match_not_over")
    public = {"round", "characters", "tag", "events"}

    def check(views):
        view = dead.view(since=len(at_death["events"]))
        if not view["over"]:
            assert {key for key in view if view[key] != at_death[key]} <= public
            assert {e["data"]["type"] for e in view["events"]} <= {"round_began", "death_announced"}

    play_until([friend for friend in friends if friend is not dead], check)
    assert dead.get("/record").json()["seed"] == "9"


def test_a_bot_stands_in_when_time_runs_out_and_the_player_can_return(client, clock):
    ann, bo = gather(client, bots=0, turn_seconds=60)
    assert [ann.view()["seconds_left"], bo.view()["seconds_left"]] == [60 + INVITING_SECONDS, None]
    for missed, allowed in enumerate([60, 60, AWAY_SECONDS]):
        ann.end_turn()
        late = bo.view()
        assert (late["missed"], late["seconds_left"]) == (missed, allowed)
        assert ann.view()["seconds_left"] is None
        clock[0] += allowed
        assert ann.view()["seconds_left"] == 60
        assert refusal(bo.send(late["legal"][0], late["version"])) == (409, "stale_version")
    ann.end_turn()
    away = bo.view()
    missed = [event["data"] for event in away["events"][away["missed_from"] :]]
    assert sum(event["type"] in ("moved", "hid") and event["who"] == 1 for event in missed) == 3
    assert missed[0]["type"] not in ("spawned", "turn_began")
    back = bo.send({"do": "start_movement"}).json()
    assert (back["missed"], back["missed_from"]) == (0, None)


def test_commands_within_a_turn_buy_no_time(client, clock):
    ann, bo = gather(client, bots=0, turn_seconds=60)
    ann.end_turn()
    clock[0] += 45
    assert bo.send({"do": "explore"}).json()["seconds_left"] == 15


def test_a_waiting_seat_is_woken_by_a_stand_in(client):
    ann, _ = gather(client, bots=0, turn_seconds=1)
    ann.end_turn()
    view = ann.view()
    while view["round"] == 1:
        view = ann.view(seen=view["tag"])
    assert view["legal"]


def test_seats_names_and_clocks_outlive_the_server(content, tmp_path, clock):
    def server():
        return TestClient(create_app(content, tmp_path), base_url="http://127.0.0.1")

    with server() as first:
        ann, bo = gather(first, bots=6, turn_seconds=60)
        ann.end_turn()
        before = [ann.view(), bo.view()]
    with server() as ann.client:
        bo.client = ann.client
        assert [ann.view(), bo.view()] == before
        clock[0] += 60
        stood_in = bo.view()
        assert stood_in["missed"] == 1
    with server() as bo.client:
        assert bo.view() == stood_in


def test_a_replays_content_builds_the_seats_that_were_played(content):
    for ruleset in content.forest.rulesets.values():
        names = line_up(ruleset, ["{who}", "<b>小林"], most_seats(ruleset) - 2)
        played = seated(ruleset, names)
        again = rebuild("forest", seated_data(content.data["forest"], played))
        assert again.rulesets[ruleset.id].match == played.match
