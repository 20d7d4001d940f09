import json
import random
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.support import control
from tests.browser.waiting import expect_soon
from turnwright.records.forest import ForestRecord

NAMES = ["<b>Ann</b>", "小林 {who}"]
CAN_ACT = '#app[aria-busy="false"] :is(.controls, .encounter .verbs) button:enabled'
# Runs before the page's own scripts. Playwright's events miss bodies that a kill cuts off.
WIRETAP = """{
  const plainFetch = window.fetch;
  window.fetch = async (address, request) => {
    const response = await plainFetch(address, request);
    const sent = [address, [...request.headers], request.body];
    await window.overhear(JSON.stringify(sent), await response.clone().text());
    return response;
  };
}"""


class Server:
    """A process of its own, so that it can be killed."""

    def __init__(self, data, pack):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.address = f"http://127.0.0.1:{port}"
        self._command = [sys.executable, "-m", "turnwright", "serve", f"--port={port}"]
        self._command += [f"--data={data}", f"--pack={pack}"]

    def start(self):
        self.process = subprocess.Popen(self._command, stderr=subprocess.PIPE, text=True)
        assert self.address in self.process.stderr.readline()

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def server(tmp_path):
    rulesets = tmp_path / "pack" / "forest" / "rulesets.yaml"
    rulesets.parent.mkdir(parents=True)
    rulesets.write_text("classic: {match: {round_limit: 10}}")
    server = Server(tmp_path / "data", tmp_path / "pack")
    server.start()
    yield server
    if server.process.returncode is None:
        server.kill()


@pytest.fixture
def visit(profiles):
    """Opens an address in an empty profile. Gives the page, and its requests with their answers."""
    errors = []

    def opened(address):
        profile = borrowed.enter_context(profiles.borrowed(False, "en-US"))
        page, traffic = profile.context.new_page(), []
        page.expose_function("overhear", lambda *exchange: traffic.append(exchange))
        page.add_init_script(WIRETAP)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(address)
        return page, traffic

    with ExitStack() as borrowed:
        yield opened
    assert errors == []


def invite(page):
    """Gives the friend's link."""
    page.click('[data-key="friends"]')
    page.select_option('[data-key="forest"]', label="Classic")
    page.select_option('[data-key="bots"]', "0")
    page.select_option('[data-key="timer"]', "300")
    for place, name in enumerate(NAMES):
        page.fill(f'[data-key="name:{place}"]', name)
    page.click('[data-key="submit"]')
    expect_soon(page.get_by_role("note")).to_contain_text("only on this computer")
    return page.locator(".invitation input").input_value()


def hide(page):
    page.locator(CAN_ACT).first.wait_for()
    page.keyboard.press("h")


def play_out(api, match, tokens):
    rng = random.Random(0)
    while True:
        for token in tokens:
            api.headers["Authorization"] = f"Bearer {token}"
            view = api.get(f"{match}?since=99999").json()
            if view["over"]:
                return ForestRecord.model_validate(api.get(f"{match}/record").json())
            while legal := [c for c in view["legal"] if "item" not in c]:
                body = {"version": view["version"], "command": rng.choice(legal)}
                view = api.post(f"{match}/commands?since=99999", json=body).json()


def test_two_browsers_play_through_a_restart_and_hear_no_secrets(server, visit):
    ann, anns_traffic = visit(f"{server.address}/forest/")
    link = invite(ann)
    assert ann.title().startswith("1 of 2 joined")
    lin, lins_traffic = visit(link)
    expect_soon(lin.locator(".waiting-room footer")).to_contain_text(f"Waiting for {NAMES[0]}")
    expect_soon(ann.locator(".invitation.joined h3")).to_have_text(NAMES[1])
    control(ann, "begin").click()
    for page, name in zip((ann, lin), NAMES, strict=True):
        expect(page.locator(".status .name")).to_have_text(name)
        assert page.url == f"{server.address}/forest/"
    expect(lin.locator(".senses")).to_contain_text("Waiting")
    hide(ann)
    clock = lin.get_by_role("timer")
    expect(clock).to_have_text(re.compile(r"[45]:\d\d"))
    expect(clock).not_to_have_text(clock.inner_text())  # It runs between redraws.
    assert ["Your turn" in page.title() for page in (ann, lin)] == [False, True]

    server.kill()
    hide(lin)  # The page holds on to this until the server is back.
    for page in (ann, lin):
        expect_soon(page.locator(".reconnecting")).to_contain_text("Reconnecting")
    server.start()
    hide(ann)
    lin.locator(CAN_ACT).first.wait_for()
    lin.reload()
    hide(lin)
    expect(ann.locator(".status")).to_contain_text("Round 3")

    ticket = next(json.loads(answer) for _, answer in anns_traffic if "invitations" in answer)
    tokens = [ticket["token"], ticket["invitations"][0]["token"]]
    with httpx.Client(base_url=f"{server.address}/api/v1/forest/matches", timeout=60) as api:
        record = play_out(api, ticket["id"], tokens)
    for seat, (page, traffic) in enumerate([(ann, anns_traffic), (lin, lins_traffic)]):
        expect(page.locator(".ending")).to_be_visible()
        assert record.seed not in str(traffic)
        # Only the answer that gives the creator the links holds another's token.
        holding = [json.loads(answer) for _, answer in traffic if tokens[1 - seat] in answer]
        assert holding == ([ticket] if seat == 0 else [])
        views = [json.loads(answer) for _, answer in traffic if '"legal"' in answer]
        assert_only_its_own(views, record, seat)


def assert_only_its_own(views, record, seat):
    witnessed = [line.type for line in record.lines if seat in line.witnesses]
    heard = {e["number"]: e["data"] for view in views for e in view["events"]}
    assert [heard[number]["type"] for number in sorted(heard)] == witnessed
    private = [e for e in heard.values() if e["type"] in ("spawned", "turn_began", "heard")]
    assert {event["who"] for event in private} == {seat}
    last = record.sight(len(record.rounds) - 1, seat)
    for view in views:
        assert view["me"]["id"] == seat
        assert all(room["at"] in [r["at"] for r in last["rooms"]] for room in view["rooms"])
        not_its_own = [e for e in view["events"] if e["data"].get("who") != seat]
        assert '"bag"' not in json.dumps({**view, "me": None, "events": not_its_own})


def test_a_waiting_page_does_not_keep_the_server_from_stopping(server, visit):
    ann, _ = visit(f"{server.address}/forest/")
    with ann.expect_request(re.compile("seen=")):
        invite(ann)
    server.process.terminate()
    # A wait that ran its course would take 25 seconds.
    assert server.process.communicate(timeout=15)[1] == ""


def test_a_broken_link_is_explained_and_the_last_match_is_kept(open_page):
    page = open_page("/forest/?seed=1", refusals=[404])
    name = page.locator(".status .name").inner_text()
    page.goto("/forest/#match=0123456789abcdef&token=none")
    expect_soon(page.locator(".toast")).to_contain_text("does not lead to a seat")
    page.reload()
    expect_soon(page.locator(".status .name")).to_have_text(name)
