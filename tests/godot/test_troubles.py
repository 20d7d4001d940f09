"""Whatever goes wrong, the client says what it was and can go on."""

import socket

import pytest
from fastapi import FastAPI
from fastapi.responses import HTMLResponse, JSONResponse

from tests.godot.seats import Seat
from turnwright.packs.content import load_content
from turnwright.server import create_app

EXPLORE = {"do": "explore"}
MARKUP = "[b]%s[/b] {0} [img]res://x[/img]"


@pytest.fixture
def held_port():
    """Refuses connections, until it is told to listen. It never answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def test_a_wrong_address_is_told_and_can_be_mended(launch, site, serve, held_port):
    address = f"http://127.0.0.1:{held_port.getsockname()[1]}"
    window = launch(address)
    assert f"No answer from {address}." in window.text

    def start_at(server):
        window.fill("Server", server)
        window.press("Enter")
        return window.text

    for bad in (" ", "http://127.0.0.1:99999", "http://127.0.0.1:port", f"{address}/forest/"):
        assert "is not an address like" in start_at(bad)

    stranger = FastAPI()
    stranger.get("/api/v1/forest/rulesets")(lambda: HTMLResponse("<h1>Hello</h1>"))
    assert "is not a Turnwright server" in start_at(str(serve(stranger).base_url))
    window.fill("Server", str(site.base_url))
    window.click("Start")
    assert EXPLORE in window.commands


def test_a_silent_server_is_given_up_on(launch, held_port):
    window = launch("")
    held_port.listen()
    window.hurry(100)
    window.fill("Server", f"127.0.0.1:{held_port.getsockname()[1]}")
    window.press("Enter")
    assert "No answer from" in window.text


def test_refusals_are_told_in_the_servers_words(launch, site):
    def refusal(**options):
        return site.post("/api/v1/forest/matches", json=options).json()["error"]["message"]

    window = launch(site.base_url, "--ruleset=nowhere")
    assert refusal(ruleset="nowhere")["en"] in window.labels
    window.fill("Seed", str(2**64))
    window.press("Enter")
    window.press("F2")
    assert refusal(seed=str(2**64))["zh"] in window.labels


def test_a_stale_view_and_a_lost_answer_are_caught_up_with(launch, serve, content, tmp_path):
    app, losing = create_app(content, tmp_path / "data"), []

    async def unreliable(scope, receive, send):
        async def nowhere(message):
            pass

        if scope["type"] == "http" and losing:
            await app(scope, receive, nowhere)
            await JSONResponse(losing.pop(), 502)(scope, receive, send)
        else:
            await app(scope, receive, send)

    site = serve(unreliable)
    window = launch(site.base_url, "--seed=1")
    seat = Seat.last_played(site)
    seat.send(0, EXPLORE)
    window.press("Space")
    assert "The match had moved on" in window.text
    assert EXPLORE not in window.commands
    assert seat.get()["version"] == 1

    losing.append("Bad gateway")
    window.press("Space")
    assert {"do": "hide"} not in window.commands
    window.click("Try again")
    assert window.commands == seat.get()["legal"]
    assert {"do": "hide"} in window.commands
    assert "not a Turnwright server" not in window.text

    site.delete(f"/api/v1/saves/forest/{site.get('/api/v1/saves').json()[0]['id']}")
    window.press("H")
    with pytest.raises(Exception, match="404") as gone:
        seat.get()
    assert gone.value.response.json()["error"]["message"]["en"] in window.labels


def test_the_owners_link_is_an_address_and_a_packs_names_stay_text(launch, serve, tmp_path):
    (tmp_path / "pack/forest").mkdir(parents=True)
    (tmp_path / "pack/forest/items.yaml").write_text(f"dagger: {{name: {{en: '{MARKUP}', zh: x}}}}")
    # The app believes that it is open to a network, but it is served on loopback.
    site = serve(create_app(load_content(tmp_path / "pack"), tmp_path / "data", host="0.0.0.0"))
    window = launch(site.base_url, "--seed=1")
    assert "That needs the player's link." in window.text
    token = (tmp_path / "data/owner-token").read_text().strip()
    window.fill("Server", str(site.base_url.join(f"/#owner={token}")))
    window.press("Enter")
    assert MARKUP in window.labels
    assert f"You wake in the dark, with: {MARKUP}, Compass." in window.labels


def test_without_a_chinese_font_it_says_so_and_stays_in_english(launch, site, tmp_path):
    window = launch(site.base_url, f"--font={tmp_path}/none.ttf", "--language", "zh")
    assert "No Chinese font was found." in window.text
    window.press("Enter")
    window.click("Chinese")
    assert "No Chinese font was found." in window.text
    assert "You are Ash" in window.labels
