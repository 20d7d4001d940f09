import random
import re
from functools import cache

import pytest

from turnwright.forest.bots.driver import play_one, seat_npcs
from turnwright.forest.rules.match import start_match
from turnwright.forest.rules.view_data import view_to_data
from turnwright.forest.shapes.legend import legend_of
from turnwright.forest.shapes.primer import primer_of
from turnwright.forest.text.journal import journal_line
from turnwright.play.forest.views import SeatView
from turnwright.records.forest import ForestRecord
from turnwright.records.forest_sight import sight_of

MATCHES = "/api/v1/forest/matches"
LARGE_SEED = 18_446_744_073_709_551_557


class Player:
    def __init__(self, client, **request):
        self.client = client
        self.ticket = client.post(MATCHES, json=request).json()
        self.path = f"{MATCHES}/{self.ticket['id']}"
        self.headers = {"Authorization": f"Bearer {self.ticket['token']}"}

    def view(self, **query):
        return self.client.get(self.path, headers=self.headers, params=query).json()

    def send(self, version, command):
        body = {"version": version, "command": command}
        return self.client.post(f"{self.path}/commands", headers=self.headers, json=body)

    def play_to_the_end(self, seed):
        """Every view on the way. Few commands go on gear, to keep the test short."""
        rng, views = random.Random(seed), [self.view()]
        while not views[-1]["over"]:
            legal = views[-1]["legal"]
            [command] = rng.choices(legal, [1 if "item" in c else 8 for c in legal])
            response = self.send(views[-1]["version"], command)
            assert response.status_code == 200, response.text
            views.append(response.json())
        return views


@pytest.fixture(scope="module")
def played(client):
    """Gives the player of a seed's finished match, and every view on the way."""

    @cache
    def play(seed):
        player = Player(client, seed=seed)
        return player, player.play_to_the_end(seed)

    return play


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_an_empty_request_starts_a_secret_match_of_its_own(client):
    first, second = Player(client), Player(client)
    assert set(first.ticket) == {"id", "token"}
    assert first.ticket["token"] != second.ticket["token"]
    assert first.view()["over"] is False
    assert {"do": "explore"} in first.view()["legal"]


@pytest.mark.parametrize("seed", [2, 4, LARGE_SEED])
def test_legal_commands_lead_to_the_end(played, seed):
    player, views = played(seed)
    assert [view["version"] for view in views] == list(range(len(views)))
    assert views[-1]["legal"] == []
    assert views[-1]["events"][-1]["data"]["type"] == "match_ended"
    assert player.view() == views[-1]
    assert refusal(player.send(len(views) - 1, {"do": "hide"})) == (409, "match_over")


def test_one_seed_gives_one_match_and_is_never_sent_back(client, played):
    _, views = played(LARGE_SEED)
    assert views == Player(client, seed=str(LARGE_SEED)).play_to_the_end(LARGE_SEED)
    assert str(LARGE_SEED) not in str(views)


def test_a_seat_learns_only_what_it_witnesses(played):
    for view in played(4)[1]:
        events = [event["data"] for event in view["events"]]
        mine = [event for event in events if event.get("who") == view["me"]["id"]]
        entered = {
            tuple(e["at" if e["type"] == "spawned" else "to"])
            for e in mine
            if e["type"] in ("spawned", "moved")
        }
        assert {tuple(room["at"]) for room in view["rooms"] if room["visited"]} == entered
        assert not [e for e in events if e["type"] in ("map_laid", "loot_placed")]
        assert all(e in mine for e in events if e["type"] in ("spawned", "heard", "turn_began"))
        assert [event["number"] for event in view["events"]] == list(range(len(events)))


def test_the_api_declares_all_that_the_rules_put_in_a_view(client, content):
    from_rules = view_to_data(start_match(content.forest.standard, 5, players=1).view(0))
    view = Player(client, seed=5).view()
    assert {key: view.get(key) for key in from_rules} == from_rules


def test_since_leaves_out_earlier_events(client):
    player = Player(client, seed=1)
    assert player.view(since=2)["events"] == player.view()["events"][2:] != []


def test_a_repeated_command_applies_once(client):
    player = Player(client, seed=1)
    view = player.send(0, {"do": "explore"}).json()
    assert refusal(player.send(0, {"do": "explore"})) == (409, "stale_version")
    assert player.view() == view


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ({"do": "hide"}, (409, "wrong_phase")),
        ({"do": "equip", "item": "{sword}"}, (409, "not_in_bag")),
        ({"do": "attack", "target": -1}, (409, "target_not_seen")),
        ({"do": "set_trap", "item": "{net}"}, (409, "not_in_bag")),
        ({"do": "fly"}, (422, "invalid_request")),
        ({"do": "explore", "twice": True}, (422, "invalid_request")),
        ({"do": "move", "to": [1e30, 0]}, (422, "invalid_request")),
        ("explore", (422, "invalid_request")),
    ],
)
def test_a_bad_command_changes_nothing(client, command, expected):
    player = Player(client, seed=1)
    before = player.view()
    assert refusal(player.send(0, command)) == expected
    assert player.view() == before


def test_whole_numbers_may_come_as_floats(client):
    player = Player(client, seed=1)
    x, y = player.send(0.0, {"do": "start_movement"}).json()["legal"][0]["to"]
    assert player.send(1.0, {"do": "move", "to": [float(x), float(y)]}).json()["me"]["at"] == [x, y]


def test_only_the_seats_own_token_opens_it(client):
    player, stranger = Player(client), Player(client)
    for headers in ({}, stranger.headers, {"Authorization": "Bearer é".encode()}):
        player.headers = headers
        assert refusal(client.get(player.path, headers=headers)) == (401, "bad_token")
        assert refusal(player.send(0, {"do": "explore"})) == (401, "bad_token")
    assert refusal(client.get(f"{MATCHES}/none", headers=stranger.headers)) == (404, "unknown_game")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"\xff\xfe\xfd", 400),
        (b"[" * 100_000, 400),
        (b'{"seed": -1}', 422),
        (b'{"seed": NaN}', 422),
        (b'{"\\ud800": 1}', 422),
    ],
    ids=["cut short", "not text", "deep", "negative", "nan", "surrogate"],
)
def test_a_bad_body_is_explained(client, body, status):
    response = client.post(MATCHES, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert set(response.json()["error"]["message"]) == {"en", "zh"}


def test_a_missing_content_type_is_named(client):
    response = client.post(MATCHES, content=b"{}", headers={"Content-Type": "text/plain"})
    assert "Content-Type" in response.json()["error"]["message"]["en"]


def test_the_record_is_kept_from_a_seat_until_the_end_and_from_strangers_always(client, played):
    early = Player(client, seed=2)
    answer = client.get(f"{early.path}/record", headers=early.headers)
    assert refusal(answer) == (409, "match_not_over")
    player, (*_, last) = played(2)
    path = f"{player.path}/record"
    assert refusal(client.get(path)) == (401, "bad_token")
    record = ForestRecord.model_validate(client.get(path, headers=player.headers).json())
    assert record.seed == "2"
    assert record.sight(len(record.rounds) - 1, eyes=0)["me"] == last["me"]


def test_each_listed_ruleset_starts_and_no_other(client):
    ids = [card["id"] for card in client.get("/api/v1/forest/rulesets").json()]
    assert ids[0] == Player(client).view()["ruleset"] == "standard"
    assert [Player(client, ruleset=id).view()["ruleset"] for id in ids] == ids
    assert refusal(client.post(MATCHES, json={"ruleset": "{none}"})) == (422, "unknown_ruleset")


@pytest.mark.parametrize("ruleset", ["standard", "map_a", "classic"])
def test_the_journal_speaks_to_the_seat_and_nothing_in_a_view_is_lost(content, ruleset):
    match = start_match(content.forest.rulesets[ruleset], 1)
    bots = seat_npcs(match, 1)
    legend = {**vars(legend_of(match.world.ruleset)), "primer": primer_of(match.world.ruleset)}
    seat = {"tag": "", "players": 1, "seconds_left": None, "missed": 0}
    seat |= {"missed_from": None, "waiting_room": None}
    sight = None
    while play_one(match, bots):
        last, sight = sight, sight_of(match.view(0))
        if sight == last:
            continue
        sent = SeatView(**sight, **legend, version=0, ruleset=ruleset, events=[], **seat)
        assert sent.model_dump(mode="json", include=set(sight)) == sight
    for who, known in enumerate(match.world.knowledge):
        view = match.view(who)
        for event in known.events:
            line = journal_line(event, view)
            assert not re.search(r"\(\d+, \d+\)", line.en)
            if event.as_data().get("who") == who:
                assert "you" in line.en.lower()
                assert "你" in line.zh
