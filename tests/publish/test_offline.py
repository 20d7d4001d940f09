"""The shipped games in a portal's frame, with the network and then without."""

from playwright.sync_api import expect

from tests.browser.support import control
from tests.publish.hosting import hosting
from tests.publish.little_site import wait_until_kept
from tests.publish.visiting import STARTING_MS, visit

PORTAL = """<!doctype html><link rel="icon" href="data:,"><body style="height: 3000px">
<iframe sandbox="allow-scripts allow-same-origin" width="800" height="450" src="{}"></iframe>"""
FORM = """() => {
  const form = document.body.appendChild(document.createElement("form"));
  form.onsubmit = (event) => { event.preventDefault(); form.dataset.sent = "yes"; };
  form.appendChild(document.createElement("button")).click();
  form.remove();
  return form.dataset.sent;
}"""


def test_after_one_visit_in_a_frame_both_games_play_offline(browser, host, address):
    asked, errors = [], []
    with hosting() as portal, visit(browser) as context:
        portal.changed["/page.html"] = PORTAL.format(f"{address}licences/index.html").encode()
        # Another name makes it another site, as well as another origin.
        around = f"http://localhost:{portal.server_port}/page.html"
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda thrown: errors.append(thrown.error.message))
        page = context.new_page()
        page.goto(around)
        game = page.frames[1]
        wait_until_kept(game)
        host.is_down = True

        game.goto(f"{address}autochess/?seed=7#from-a-link")
        game.locator("[data-key^=begin-]").first.click()
        expect(game.locator("#app .board").first).to_be_visible(timeout=STARTING_MS)
        expect(game.locator("#loading")).to_be_hidden()
        assert game.evaluate(FORM) == "yes"

        game.goto(f"{address}forest/index.html?seed=7")
        expect(game.locator("#app svg").first).to_be_visible(timeout=STARTING_MS)
        control(game, "language").click()
        game.evaluate("addEventListener('keydown', (event) => (window.key = event))")
        page.keyboard.press("PageDown")
        assert game.evaluate("[key.key, key.defaultPrevented]") == ["PageDown", True]
    assert errors == []
    assert {url for url in asked if not url.startswith((address, "blob:", "data:"))} == {around}
