"""A challenge made on a server, taken up on a published site inside another's page."""

from playwright.sync_api import expect

from tests.browser.support import control, settle
from tests.play.test_challenges import CHALLENGES, Site
from tests.publish.visiting import STARTING_MS, visit

LOSE_UNSEEN = """async () => {
  const { api } = await import(new URL("../shell/api.js", location.href));
  const { recall } = await import(new URL("../shell/storage.js", location.href));
  const { id, token } = recall("autochess.run");
  let view = await api("GET /autochess/runs/{id}", { path: { id }, token });
  while (!view.over) {
    const command = view.legal.find((each) => each.do === "fight") ?? view.legal[0];
    const body = { version: view.version, command };
    view = await api("POST /autochess/runs/{id}/commands", { path: { id }, token, body });
  }
}"""


def test_a_servers_challenge_is_answered_from_a_portals_frame(browser, host, address, content):
    server = Site(content)
    ticket = server.ask("/api/v1/autochess/runs", {"difficulty": "easy", "seed": 2**63 - 5})
    evenings, _ = server.play(ticket, ("choose_relic", "buy", "fight"))
    first_team = evenings[0]["teams"]["left"]["units"]
    link = f"{address}autochess/index.html#challenge={server.code(ticket, 'Ann')['code']}"
    host.changed["/portal.html"] = (
        f'<iframe src="{link}" width="400" height="700"></iframe>'.encode()
    )
    with visit(browser, service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.origin}/portal.html")
        game = page.frame_locator("iframe")
        expect(game.locator("main h2")).to_have_text("Ann challenges you", timeout=STARTING_MS)
        control(game, "accept").click()
        control(game, "lesson-skip").click()
        expect(game.locator("h1")).to_have_text("Against Ann", timeout=STARTING_MS)
        expect(game.locator(".token.right")).to_have_count(len(first_team))
        page.frames[1].evaluate(LOSE_UNSEEN)
        for key in ("menu", "resume", "end", "onward"):
            control(game, key).click()
            settle(page.frames[1], STARTING_MS)
        expect(game.locator("main h2")).to_have_text("Ann did better")
        control(game, "challenge").click()
        back = control(game, "link").input_value()
    assert back.startswith(f"{address}autochess/index.html#challenge=")
    assert server.ask(f"{CHALLENGES}/read", {"message": back})["challenger"]["wins"] == 0
