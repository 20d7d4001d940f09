"""What Windows and macOS do differently, with stand-ins."""

import asyncio
import errno
import mimetypes
import socket
import sys
from pathlib import Path
from unittest.mock import MagicMock

import httpx
import pytest
from fastapi.testclient import TestClient

from tests.serving import serving
from turnwright.server import create_app, launch, listening, pages
from turnwright.server.access import OWNER_HEADER, access_for
from turnwright.server.event_loop import KeepsAccepting


class Ports:
    """Binds nothing. As on Windows, only the very same address is in use."""

    def __init__(self):
        self.refusals, self.last = {}, None

    def __call__(self, address, family, dualstack_ipv6):
        if address in self.refusals:
            raise OSError(self.refusals[address], "refused")
        self.last = (*address, dualstack_ipv6)
        return MagicMock()


@pytest.fixture
def ports(monkeypatch):
    monkeypatch.setattr(socket, "create_server", stand_in := Ports())
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    return stand_in


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_a_reserved_port_is_passed_over_or_named(ports, number):
    ports.refusals = {("127.0.0.1", 8000): number}
    listening.listen("127.0.0.1", None)
    assert ports.last == ("127.0.0.1", 8001, False)
    with pytest.raises(listening.PortReserved, match="Port 8000 is reserved"):
        listening.listen("127.0.0.1", 8000)


@pytest.mark.parametrize(
    ("host", "takes_both", "link"),
    [
        ("::", True, "[::1]"),
        ("0::0", True, "[::1]"),
        ("::1", False, "[::1]"),
        ("0.0.0.0", False, "127.0.0.1"),
        ("", False, "127.0.0.1"),
    ],
)
def test_only_the_ipv6_wildcard_takes_both_kinds_of_address(ports, host, takes_both, link):
    listening.listen(host, 9000)
    assert ports.last == (host, 9000, takes_both)
    assert listening.address_of(host, 9000) == f"http://{link}:9000/"


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_a_wildcard_does_not_share_a_port_with_a_program_on_loopback(ports, host):
    ports.refusals = {("127.0.0.1", 8000): errno.EADDRINUSE, ("::1", 8001): errno.EADDRNOTAVAIL}
    listening.listen(host, None)
    assert ports.last[:2] == (host, 8001)


@pytest.mark.parametrize("sender", ["::ffff:127.0.0.1", "::ffff:192.0.2.7", "::1"])
def test_on_both_kinds_of_address_only_the_token_makes_an_owner(content, tmp_path, sender):
    app = create_app(content, tmp_path, host="::")
    client = TestClient(app, base_url="http://192.0.2.1", client=(sender, 1))
    assert client.get("/api/v1/health", headers={"Host": "[::ffff:192.0.2.1]:8000"}).is_success
    assert client.get("/api/v1/saves").json()["error"]["code"] == "owner_only"
    owner = {OWNER_HEADER: access_for("::", tmp_path).owner_token}
    assert client.get("/api/v1/saves", headers=owner).is_success


def test_the_server_goes_on_accepting_after_dropped_connections(
    content, tmp_path, monkeypatch, caplog
):
    gone = OSError(errno.EINVAL, "The specified network name is no longer available")
    gone.winerror = 64
    troubles = [gone, OSError(errno.EMFILE, "no handles"), ConnectionResetError()]

    class Dropping(KeepsAccepting, asyncio.SelectorEventLoop):
        async def sock_accept(self, listener):
            connection, address = await super().sock_accept(listener)
            if troubles:
                connection.close()
                raise troubles.pop()
            return connection, address

    monkeypatch.setattr(launch, "new_loop", Dropping)
    with serving(create_app(content, tmp_path)) as address, httpx.Client(trust_env=False) as client:
        for _ in range(len(troubles)):
            with pytest.raises(httpx.TransportError):
                client.get(address, timeout=60)
        assert client.get(address, timeout=60).is_success
    assert [record.exc_info[1].errno for record in caplog.records] == [errno.EMFILE]


@pytest.mark.parametrize("name", ["C:/x.js", "%5C%5Chost%5Cx.js", "dom.js::$DATA", "*.js", "%00"])
def test_a_name_that_is_special_to_windows_never_reaches_the_disk(client, monkeypatch, name):
    monkeypatch.setattr(pages.StaticFiles, "lookup_path", None)
    assert client.get(f"/shell/{name}").json()["error"]["code"] == "not_found"


def test_no_shipped_file_takes_its_type_from_the_registry(content, tmp_path):
    web = Path(pages.__file__).parents[1] / "web"
    samples = {file.suffix: file for file in web.glob("*/**/[!.]*.*")}
    for suffix in samples:
        mimetypes.add_type("text/wrong", suffix)
    client = TestClient(create_app(content, tmp_path), base_url="http://localhost")
    for file in samples.values():
        answer = client.get(f"/{file.relative_to(web).as_posix()}").raise_for_status()
        assert "wrong" not in answer.headers["content-type"]


@pytest.mark.skipif(sys.platform == "win32", reason="has no such limit")
@pytest.mark.parametrize(
    ("limits", "raised"),
    [((256, 2**63 - 1), [10_240]), ((256, 4096), [4096]), ((65_536, 65_536), [])],
)
def test_a_low_limit_on_open_files_is_raised(monkeypatch, limits, raised):
    asked = []
    monkeypatch.setattr("resource.getrlimit", lambda _: limits)
    monkeypatch.setattr("resource.setrlimit", lambda _, pair: asked.append(pair[0]))
    launch._allow_many_connections()
    assert asked == raised
