import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from tests.server.test_forest_friends import gather, refusal
from turnwright.play.forest import table
from turnwright.server import create_app


def begin(friend):
    return friend.client.post(f"{friend.path}/begin", headers=friend.headers)


@pytest.mark.parametrize("timer", [60, None])
def test_nobody_plays_and_no_clock_runs_until_the_host_begins(client, monkeypatch, timer):
    ann, bo, cy = gather(client, ["Ann", "Bo", "Cy"], turn_seconds=timer, waiting_room=True)
    much_later = time.time() + 9999
    alone = ann.view()
    assert (alone["waiting_room"]["joined"], alone["legal"]) == ([0], [])
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ann.view, seen=alone["tag"])
        arrived = cy.view()
        assert waiting.result(timeout=20)["waiting_room"]["joined"] == [0, 2]
        assert refusal(ann.send({"do": "explore"})) == (409, "match_not_begun")
        assert refusal(begin(cy)) == (403, "host_only")
        monkeypatch.setattr(table, "now", lambda: much_later)
        assert (ann.view()["missed"], ann.view()["seconds_left"]) == (0, None)
        waiting = pool.submit(cy.view, seen=arrived["tag"])
        begun = begin(ann).json()
        assert waiting.result(timeout=20)["waiting_room"] is None
    assert (begun["waiting_room"], begun["seconds_left"]) == (None, timer)
    assert begun["legal"]
    # Neither a latecomer nor a repeated request shows.
    assert bo.view()["waiting_room"] is None
    assert begin(ann).json() == ann.view() == begun


def test_the_waiting_room_and_its_end_outlive_the_server(content, tmp_path):
    def server():
        return TestClient(create_app(content, tmp_path), base_url="http://127.0.0.1")

    with server() as first:
        ann, bo = gather(first, waiting_room=True)
        bo.view()
    with server() as ann.client:
        assert ann.view()["waiting_room"]["joined"] == [0, 1]
        begun = begin(ann).json()
    with server() as ann.client:
        assert ann.view() == begun
