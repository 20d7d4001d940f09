import json

import anyio
import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnwright.server import create_app, limits

MATCHES = "/api/v1/forest/matches"


@given(st.text('[]{}"\\a'), st.integers(1, 2 * limits.MAX_NESTING))
def test_nesting_counts_only_brackets_outside_strings(text, depth):
    value = text
    for level in range(depth):
        value = [text, value] if level % 2 else {text: value}
    body = json.dumps(value).encode()
    if depth > limits.MAX_NESTING:
        with pytest.raises(limits.NestedTooDeep):
            limits.check_nesting(body)
    else:
        limits.check_nesting(body)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"[" * 100_000, "nested_too_deep"),
        (('["∀",' + "[" * 50_000).encode("utf-16"), "unreadable_body"),
        (b'{"seed": ' + b"9" * 100_000 + b"}", "unreadable_body"),
        (b"\xff\xfe\xfd", "unreadable_body"),
    ],
    ids=["deep", "deep in UTF-16", "long number", "not text"],
)
def test_a_body_that_would_break_the_parser(client, body, code):
    response = client.post(MATCHES, content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["error"]["code"]) == (400, code)


def test_each_address_has_its_own_rate_which_recovers():
    now = [0.0]
    rate = limits.RateLimit(10, lambda: now[0])
    for allowed in (20, 10):
        for _ in range(allowed):
            rate.count("a")
        with pytest.raises(limits.TooManyRequests):
            rate.count("a")
        rate.count("b")
        now[0] += 1


def in_process(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")


def test_a_flood_is_told_when_to_come_back(content, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    response = anyio.run(in_process(create_app(content, tmp_path)).get, "/api/v1/health")
    assert (response.status_code, response.headers["retry-after"]) == (429, "1")
    assert response.json()["error"]["code"] == "too_many_requests"
