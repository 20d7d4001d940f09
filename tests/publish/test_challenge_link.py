"""A challenge made on a server, taken up on a published site inside another's page."""

from playwright.sync_api import expect

from tests.browser.support import control
from tests.play.test_challenges import Site


def test_a_servers_challenge_opens_in_a_portals_frame(browser, host, address, content):
    server = Site(content)
    ticket = server.ask("/api/v1/autochess/runs", {"difficulty": "easy", "seed": 2**63 - 5})
    server.play(ticket, ("choose_relic", "fight", "buy"))
    link = f"{address}autochess/index.html#challenge={server.code(ticket, 'Ann')['code']}"
    host.changed["/portal.html"] = (
        f'<iframe src="{link}" width="400" height="700"></iframe>'.encode()
    )
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.origin}/portal.html")
        game = page.frame_locator("iframe")
        expect(game.locator("main h2")).to_have_text("Ann challenges you", timeout=120_000)
        control(game, "accept").click()
        control(game, "lesson-skip").click(timeout=120_000)
        expect(game.locator("h1")).to_have_text("Against Ann", timeout=120_000)
        expect(game.locator(".token.right")).to_have_count(1)
