import re
import sys

import pytest
from fastapi import Depends, FastAPI
from fastapi.testclient import TestClient

from turnwright.server import create_app, limits
from turnwright.server.access import (
    GUEST_ROUTES,
    OWNER_HEADER,
    PLAYER_HEADER,
    Access,
    access_for,
    owner_only,
)
from turnwright.server.internal import internal_router

OWNER = {OWNER_HEADER: "the-owners-token"}
PLAYER = {PLAYER_HEADER: f"shared.{'k' * 16}"}


@pytest.fixture(scope="module")
def guest(content, tmp_path_factory):
    access = Access(OWNER[OWNER_HEADER], "shared")
    app = create_app(content, tmp_path_factory.mktemp("data"), access=access)
    app.get("/api/v1/added-later", include_in_schema=False)(lambda: "secret")
    app.get("/added-later", include_in_schema=False)(lambda: "secret")
    with TestClient(app, base_url="http://127.0.0.1") as client:
        yield client


def routes(client):
    paths = client.get("/openapi.json").json()["paths"]
    return {f"{verb.upper()} {path}": paths[path][verb] for path in paths for verb in paths[path]}


def test_a_guest_is_refused_every_route_that_is_not_listed(guest):
    described = routes(guest)
    assert {route for route in GUEST_ROUTES.routes if "/api/" in route} < set(described)
    for route, operation in described.items():
        method, path = re.sub(r"\{\w+\}", "1", route).split()
        refused = "owner_only" in guest.request(method, path).text
        assert refused == (route not in GUEST_ROUTES.routes), route
        assert refused == any("Owner" in way for way in operation.get("security", [])), route


@pytest.fixture(scope="module")
def internal_routes():
    app = FastAPI()
    app.include_router(internal_router())
    return routes(TestClient(app))


def test_the_workbench_and_the_lab_are_the_owners_alone(guest, internal_routes):
    designers = [route for route in internal_routes if re.search("/(workbench|lab)", route)]
    assert "POST /internal/workbench/save" in designers
    for route in internal_routes:
        asked = re.sub(r"\{\w+\}", "1", route).split()
        as_guest, as_player = (guest.request(*asked, headers=who).text for who in ({}, PLAYER))
        assert ("owner_only" in as_guest) == (route not in GUEST_ROUTES.routes), route
        is_owners = route in (*designers, "POST /internal/save-files")
        assert ("owner_only" in as_player) == is_owners, route


def test_a_player_has_every_public_route(guest):
    for route in routes(guest):
        asked = re.sub(r"\{\w+\}", "1", route).split()
        assert "owner_only" not in guest.request(*asked, headers=PLAYER).text, route
    assert guest.get("/api/v1/added-later", headers=PLAYER).status_code == 403


@pytest.mark.parametrize("shown", ["shared", "shared.short", f"other.{'k' * 16}", b"\xff.\xff"])
def test_a_player_needs_the_links_token_and_a_key(guest, shown):
    assert guest.get("/api/v1/saves", headers={PLAYER_HEADER: shown}).status_code == 403


def test_each_limit_names_a_route_that_exists(guest, internal_routes):
    known = {*routes(guest), *internal_routes}
    for limited in (limits.RAW_FILES, limits.LONG_WORK, *limits.LARGE_BODIES):
        assert set(limited.routes) <= known


@pytest.mark.parametrize("path", ["/api/v1/added-later", "/added-later", "/api/v1/saves"])
def test_only_the_owners_own_header_opens_a_route(guest, path):
    assert guest.get(path, headers=OWNER).status_code == 200
    as_bearer = {"Authorization": f"Bearer {OWNER[OWNER_HEADER]}"}
    for headers in ({}, {OWNER_HEADER: "wrong"}, {OWNER_HEADER: b"\xff"}, as_bearer):
        assert guest.get(path, headers=headers).status_code == 403


@pytest.mark.parametrize("path", ["/", "/index.html", "/forest/", "/forest", "/shell/api.js"])
def test_a_guest_gets_the_pages(guest, path):
    assert guest.get(path).status_code == 200


def test_a_guest_plays_only_the_match_whose_token_it_has(guest):
    matches = "/api/v1/forest/matches"
    mine, other = (guest.post(matches, json={}, headers=OWNER).json() for _ in range(2))
    seat = {"Authorization": f"Bearer {mine['token']}"}
    view = guest.get(f"{matches}/{mine['id']}", headers=seat).json()
    order = {"version": view["version"], "command": view["legal"][0]}
    assert guest.post(f"{matches}/{mine['id']}/commands", json=order, headers=seat).is_success
    assert guest.get(f"{matches}/{other['id']}", headers=seat).status_code == 401
    assert guest.post(matches, json={}, headers=seat).status_code == 403


def test_the_dependency_guards_a_route_that_is_listed_as_open(content, tmp_path):
    app = create_app(content, tmp_path, access=Access(OWNER[OWNER_HEADER]))
    app.router.routes.clear()
    app.get("/api/v1/health", dependencies=[Depends(owner_only)])(lambda: "secret")
    client = TestClient(app, base_url="http://localhost")
    assert client.get("/api/v1/health").status_code == 403
    assert client.get("/api/v1/health", headers=OWNER).status_code == 200


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost"])
def test_on_loopback_everyone_is_the_owner(host, tmp_path):
    assert access_for(host, tmp_path).is_owner(None)


@pytest.mark.parametrize("host", ["0.0.0.0", "", "::", "192.0.2.1", "games.test"])
def test_elsewhere_the_token_is_private_and_outlives_a_restart(host, tmp_path):
    access = access_for(host, tmp_path)
    assert not access.is_owner(None)
    assert access_for(host, tmp_path) == access != access_for(host, tmp_path / "other")
    assert not access.is_owner(access.player_token)
    for name in ("owner-token", "player-token"):
        assert sys.platform == "win32" or (tmp_path / name).stat().st_mode & 0o077 == 0


def test_an_emptied_token_file_lets_nobody_in(tmp_path):
    (tmp_path / "owner-token").write_text("")
    assert not access_for("0.0.0.0", tmp_path).is_owner("")
