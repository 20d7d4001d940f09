import json
import re
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from turnwright.server import create_app
from turnwright.server.limits import MAX_BODY_BYTES

HEALTH = "/api/v1/health"


def refusal(response):
    error = response.json()["error"]
    assert error["message"]["en"] != error["message"]["zh"]
    return response.status_code, error["code"]


def test_health(client):
    assert client.get(HEALTH).json()["status"] == "ok"


def test_every_route_describes_its_answer_and_its_errors(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert HEALTH in paths
    for path, methods in paths.items():
        assert path.startswith("/api/v1/")
        for operation in methods.values():
            schemas = {
                status: answer["content"]["application/json"]["schema"]
                for status, answer in operation["responses"].items()
            }
            assert schemas.pop("4XX") == {"$ref": "#/components/schemas/ErrorBody"}
            assert schemas.pop("5XX") == {"$ref": "#/components/schemas/ErrorBody"}
            assert list(schemas) == ["200"]
            assert schemas["200"]


@pytest.mark.parametrize(
    "path", ["/api/v1/none", "/shell/none.js", "/shell/%2e%2e/%2e%2e/py.typed"]
)
def test_an_unknown_address(client, path):
    assert refusal(client.get(path)) == (404, "not_found")


def test_a_wrong_method(client):
    assert refusal(client.post(HEALTH)) == (405, "method_not_allowed")


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST", "127.0.0.1:1", "[::1]:8000"])
def test_own_names_are_answered(client, host):
    assert client.get(HEALTH, headers={"Host": host, "Origin": f"http://{host}"}).is_success


@pytest.mark.parametrize("host", ["other.test", "127.0.0.1.other.test", "[", ""])
def test_other_names_are_refused(client, host):
    assert refusal(client.get(HEALTH, headers={"Host": host})) == (403, "unknown_host")


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:9", "null"])
def test_other_pages_are_refused(client, origin):
    assert refusal(client.get(HEALTH, headers={"Origin": origin})) == (403, "foreign_origin")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(client, chunked):
    body = b" " * (MAX_BODY_BYTES + 1)
    response = client.post(HEALTH, content=iter([body]) if chunked else body)
    assert refusal(response) == (413, "body_too_large")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("workbench/maps/reach", {"entry": {"drawing": "\ud800"}}),
        ("lab/job", {"study": {"kind": "sweep", "recipe": "\ud800", "term": "", "values": [1, 2]}}),
    ],
)
def test_text_that_no_answer_could_quote_is_refused(client, route, body):
    headers = {"Content-Type": "application/json"}
    response = client.post(f"/internal/{route}", content=json.dumps(body), headers=headers)
    assert refusal(response) == (422, "invalid_request")


def test_pages_may_load_only_their_own_files(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]


def test_a_bug_keeps_the_error_shape_and_its_details(content, tmp_path):
    app = create_app(content, tmp_path)
    app.get("/broken")(lambda: {}["secret"])
    client = TestClient(app, base_url="http://localhost", raise_server_exceptions=False)
    response = client.get("/broken")
    assert refusal(response) == (500, "internal_error")
    assert "secret" not in response.text


@pytest.mark.parametrize("route", [HEALTH, "/internal/lab/job"])
def test_another_site_may_link_to_a_page_but_not_embed_the_api(client, route):
    assert client.get(route).headers["cache-control"] == "no-store"
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert client.get("/forest/", headers=elsewhere).is_success
    assert refusal(client.get(route, headers=elsewhere)) == (403, "foreign_origin")


def test_the_manual_lists_just_the_described_routes(client):
    manual = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text("utf-8")
    paths = client.get("/openapi.json").json()["paths"]
    described = {
        f"{method.upper()} {path.removeprefix('/api/v1')}": operation["operationId"]
        for path in paths
        for method, operation in paths[path].items()
    }
    assert set(re.findall(r"^\| `((?:GET|POST|DELETE) /\S+)`", manual, re.M)) == set(described)
    assert len(set(described.values())) == len(described)
