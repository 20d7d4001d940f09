"""The browser's records, as Python writes and judges them."""

import json

import pytest

from turnwright.play.entry import Play
from turnwright.play.messages import Request
from turnwright.publish.browser import storage as browser
from turnwright.publish.browser.storage import BrowserStorage, NotFetched


@pytest.fixture
def stored(content):
    """The record of a match of two commits, and a function that opens a record anew."""
    storage = BrowserStorage()
    play = Play(lambda: content, storage)
    ticket = json.loads(play.answer(Request("POST", "/api/v1/forest/matches", body=b"{}")).body)
    path, token = f"/api/v1/forest/matches/{ticket['id']}", ticket["token"]
    look = Request("GET", path, token=token)
    order = {"version": 0, "command": json.loads(play.answer(look).body)["legal"][0]}
    view = play.answer(Request("POST", f"{path}/commands", {}, token, json.dumps(order).encode()))
    first, second = storage.writes
    record = {**first, **second, "commits": [first["appended"], second["appended"]]}

    def opened(record):
        storage.start_over({first["key"]: record.get("heading")})
        listed = json.loads(play.answer(Request("GET", "/api/v1/saves")).body)
        with pytest.raises(NotFetched):
            storage.file("forest", ticket["id"]).revision()
        storage.take(first["key"], record)
        return listed[0]["problem"], json.loads(play.answer(look).body)

    assert opened(record) == (None, json.loads(view.body))
    return record, opened


def test_a_record_that_has_lost_or_changed_any_part_is_damaged(stored):
    record, opened = stored
    changes = [{"commits": record["commits"][:1]}, {"commits": [record["commits"][0], 5]}]
    for part in ("heading", "state", "content"):
        whole = record[part]
        changes += [{part: bad} for bad in (None, {}, whole[:-1], whole.replace("e", "\ud800", 9))]
    for change in changes:
        problem, answer = opened(record | change)
        assert answer["error"]["code"] == "damaged_save"
        assert (problem is not None) == ("heading" in change)


def test_a_newer_record_names_both_formats(stored):
    record, opened = stored
    problem, answer = opened(record | {"heading": browser._sealed({"format": 9})})
    assert answer["error"] == {"code": "newer_save", "message": problem}
    assert "save format 9" in problem["en"]


def test_a_save_that_was_deleted_while_it_was_fetched_stays_deleted():
    storage = BrowserStorage()
    storage.take("run-1", {"commits": []})
    assert storage.listing() == []
