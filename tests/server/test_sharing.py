"""Getting a link onto a phone. The interfaces here are stand-ins, and no socket is opened."""

import io
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno
from fastapi.testclient import TestClient
from rich.console import Console
from rich.text import Text

from turnwright.server import create_app, qr
from turnwright.server.access import OWNER_HEADER, PLAYER_HEADER, Access
from turnwright.server.greeting import greet
from turnwright.server.network import network_addresses

ACCESS = Access("mine", "shared")
LINK = "http://192.168.1.23:8000/#player=shared"
SQUARES = [[bool(dark) for dark in row] for row in segno.make_qr(LINK).matrix_iter(border=4)]


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    """A laptop's, by name. Ethernet is unplugged."""
    found = {
        "lo0": ["127.0.0.1", "::1"],
        "vEthernet (WSL)": ["172.20.0.1"],
        "Ethernet": ["192.168.0.9"],
        "Ethernet 2": ["192.168.56.1"],
        "Bluetooth": ["169.254.3.4"],
        "Wi-Fi": ["fe80::5%en0", "fd00::23", "192.168.1.23"],
    }

    def entry(ip):
        return SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)

    hardware = SimpleNamespace(family=psutil.AF_LINK, address="00-11-22-33-44-55")
    states = {name: SimpleNamespace(isup=name != "Ethernet") for name in found}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {n: [hardware, *map(entry, found[n])] for n in found}
    )
    return found


@pytest.mark.parametrize(
    ("host", "names"),
    [
        ("0.0.0.0", ["192.168.1.23", "192.168.56.1", "172.20.0.1"]),
        ("::", ["192.168.1.23", "[fd00::23]", "192.168.56.1", "172.20.0.1"]),
        ("games.test", ["games.test"]),
        ("localhost", []),
    ],
)
def test_the_address_that_a_phone_can_reach_comes_first(host, names):
    assert network_addresses(host, 81) == [f"http://{name}:81/" for name in names]


def test_the_terminal_shows_both_links_and_the_players_code(capsys, monkeypatch, interfaces):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    assert greet("en", "0.0.0.0", 8000, ACCESS) == "http://127.0.0.1:8000/#owner=mine"
    _, owners, players, *code, others = capsys.readouterr().err.splitlines()
    assert (owners.endswith("#owner=mine"), players.endswith(LINK)) == (True, True)
    assert [[sign in " ▄" for sign in line] for line in code] == SQUARES[::2]
    assert "192.168.56.1" in others
    interfaces.clear()
    greet("en", "0.0.0.0", 8000, ACCESS)
    assert "on no network" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "gbk", "ascii"])
def test_a_terminals_code_sets_every_colour_in_any_encoding(encoding, monkeypatch):
    for name, value in {"TERM": "xterm-256color", "NO_COLOR": "1", "COLUMNS": "30"}.items():
        monkeypatch.setenv(name, value)
    terminal = io.TextIOWrapper(io.BytesIO(), encoding)
    terminal.isatty = lambda: True
    qr.print_qr(LINK, terminal)
    terminal.seek(0)
    seen, console = [], Console()
    for line in map(Text.from_ansi, terminal.read().splitlines()):
        styles = [line.get_style_at_offset(console, at) for at in range(len(line))]
        upper = [style.bgcolor for style in styles]
        lower = [
            s.color if c == "▄" else s.bgcolor for s, c in zip(styles, line.plain, strict=True)
        ]
        seen += [upper, lower] if len(line) == len(SQUARES) else [upper[::2]]
    is_dark = {(0, 0, 0): True, (255, 255, 255): False}
    squares = [[is_dark[colour.get_truecolor()] for colour in row] for row in seen]
    assert squares[: len(SQUARES)] == SQUARES


def test_a_page_learns_what_its_visitor_may_do_and_gets_codes(content, tmp_path):
    app = create_app(content, tmp_path, "0.0.0.0", ACCESS)
    client = TestClient(app, base_url="http://127.0.0.1:8000/internal")
    player = {PLAYER_HEADER: f"shared.{'k' * 16}"}
    owners = client.get("/access", headers={OWNER_HEADER: "mine", **player}).json()
    assert owners["role"] == "owner"
    assert f"{owners['addresses'][0]}#player={owners['player_token']}" == LINK
    for role, headers in (("player", player), ("guest", {})):
        told = client.get("/access", headers=headers).json()
        assert told == {"role": role, "addresses": [], "player_token": None}
    rows = client.post("/qr", json={"link": LINK}, headers=player).json()["rows"]
    assert [[square == "1" for square in row] for row in rows] == SQUARES
    for link in ("", "x" * (qr.MAX_LINK_LENGTH + 1)):
        assert client.post("/qr", json={"link": link}, headers=player).status_code == 422
