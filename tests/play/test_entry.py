import json
import subprocess
import sys
from pathlib import Path

import pytest

from turnwright.play.entry import Play
from turnwright.play.messages import NO_NEWS, Request
from turnwright.publish.browser.storage import BrowserStorage

MATCHES = "/api/v1/forest/matches"


@pytest.fixture
def play(content):
    return Play(lambda: content, BrowserStorage())


def test_whole_games_are_played_with_no_web_framework_no_thread_and_no_folder():
    command = [sys.executable, "-m", "tests.play.serverless"]
    child = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    told = json.loads(child.stdout)
    for games in ("/forest/matches", "/autochess/runs"):
        assert told[games]["commands"] > 3
        assert told[games]["read"]
    assert (told["units"], told["battle"]) == (5, "turnwright.battle")
    assert told["saves"] == [["forest", True]]


@pytest.mark.parametrize(
    ("request_", "status", "words"),
    [
        (Request("GET", "/api/v1/none"), 404, "not_found"),
        (Request("GET", f"{MATCHES}/1", token="t"), 404, "unknown_game"),
        (Request("GET", f"{MATCHES}/1", {"since": "-1"}), 401, "bad_token"),
        (Request("GET", f"{MATCHES}/1", {"since": "-1"}, "t"), 422, "query.since: "),
        (Request("DELETE", "/api/v1/saves/other/1"), 422, "path.kind: "),
        (Request("POST", MATCHES), 422, "body: Field required"),
        (Request("POST", MATCHES, body=b'{"players": [1]}'), 422, "body.players.0: "),
        (Request("POST", MATCHES, body=b"{"), 400, "unreadable_body"),
        (Request("POST", MATCHES, body=b'"\xff"'), 400, "unreadable_body"),
        (Request("POST", MATCHES, body=b"[" * 200_000), 400, "unreadable_body"),
        (Request("POST", MATCHES, body=b"{}", content_type="text/plain"), 400, "unreadable_body"),
    ],
)
def test_a_bad_request_is_answered_with_its_place_and_cause(play, request_, status, words):
    answer = play.answer(request_)
    assert answer.status == status
    assert words in answer.body.decode()


def test_a_wrong_method_is_told_the_right_one(play):
    answer = play.answer(Request("GET", MATCHES))
    assert (answer.status, answer.headers) == (405, {"Allow": "POST"})


def test_a_bug_is_answered_too_and_only_the_log_has_its_details(caplog):
    answer = Play(lambda: {}["secret"], BrowserStorage()).answer(
        Request("GET", "/api/v1/forest/rulesets")
    )
    assert (answer.status, json.loads(answer.body)["error"]["code"]) == (500, "internal_error")
    assert b"secret" not in answer.body
    assert "KeyError: 'secret'" in caplog.text


def test_only_a_host_that_can_wait_is_told_that_there_is_no_news(play):
    ticket = json.loads(play.answer(Request("POST", MATCHES, body=b'{"seed": 1}')).body)
    path, token = f"{MATCHES}/{ticket['id']}", ticket["token"]
    first = play.answer(Request("GET", path, token=token, can_wait=True))
    seen = {"seen": json.loads(first.body)["tag"]}
    assert play.answer(Request("GET", path, seen, token)) == first
    held = play.answer(Request("GET", path, seen, token, can_wait=True))
    assert (held.status, held.body, held.pulse) == (NO_NEWS, b"", first.pulse)
