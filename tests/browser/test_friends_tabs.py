"""The screens for friends on a phone, and many seats in one browser."""

import time

import httpx
from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import TIGHTEST, assert_accessible, assert_fits
from tests.browser.support import control, settle
from tests.browser.waiting import expect_soon
from tests.server.test_forest_friends import gather, play_until
from turnwright.play.forest import routes, table

TABS = 6
# A stalled request would wait for another's 25 seconds.
SOON = 15_000
# A tab's connection to its seat, without the cost of the page around it.
FOLLOW = """async (link) => {
  const { Seat } = await import("/forest/seat.js");
  const { match, token } = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
  window.seat = await Seat.take({ id: match, token });
  seat.follow();
}"""


def test_a_full_waiting_room_fits_and_six_tabs_hold_each_other_up_in_nothing(
    open_page, monkeypatch
):
    monkeypatch.setattr(routes, "secret_seed", lambda: 9)
    page = open_page("/forest/", phone=True)
    finger = Finger(page)
    control(page, "friends").click()
    control(page, "people").select_option("8")
    control(page, "name:1").fill("W" * 20)
    assert_fits(page, "friends-form", ['[data-key="submit"]'], sizes=TIGHTEST)
    finger.double_tap(control(page, "submit"))
    expect_soon(page.locator(".invitation svg")).to_have_count(7)
    links = [field.input_value() for field in page.locator(".invitation input").all()]
    tabs = [page.context.new_page() for _ in range(TABS)]
    for tab, link in zip(tabs, links, strict=False):
        tab.goto("/shell/tokens.css")
        tab.evaluate(FOLLOW, link)
    expect(page.locator(".arrivals .joined")).to_have_count(1 + TABS, timeout=SOON)
    needed = ['[data-key="begin"]', ".arrivals li", ".invitation:first-of-type svg"]
    assert_fits(page, "waiting-room", needed)
    assert_accessible(page)
    finger.tap(control(page, "language"))
    assert_fits(page, "waiting-room", needed)

    finger.double_tap(control(page, "begin"))
    expect_soon(page.locator(".presence"), SOON).to_have_text("轮到你了")
    settle(page)
    assert page.title().startswith("🔔 轮到你了")
    page.keyboard.press("h")
    tabs[0].wait_for_function("() => seat.view.legal.length > 0", polling=50, timeout=SOON)
    expect(page).to_have_title("黑暗森林 · Turnwright")


def test_a_returning_friend_is_told_what_a_bot_did_and_sees_a_choice_made(
    open_page, site, monkeypatch
):
    monkeypatch.setattr(routes, "secret_seed", lambda: 9)
    with httpx.Client(base_url=site, timeout=60) as client:
        ann, bo = friends = gather(client, ruleset="classic", bots=0, turn_seconds=300)
        ann.end_turn()
        monkeypatch.setattr(table, "now", lambda: time.time() + 301)
        away = bo.view()
        ann.end_turn()
        match, token = bo.path.split("/")[-1], bo.headers["Authorization"].split()[1]
        page = open_page(f"/forest/#match={match}&token={token}", phone=True)
        expect_soon(page.locator(".absence")).to_contain_text("a bot played for you")
        deeds = away["events"][away["missed_from"] :]
        last = next(event for event in deeds if event["data"]["type"] in ("moved", "hid"))
        expect(page.locator(".absence ol")).to_contain_text(last["text"]["en"])
        assert_fits(page, "absence", [".absence [role=timer]"], sizes=TIGHTEST)
        Finger(page).tap(page.get_by_role("button", name="Close"))
        expect(page.locator("dialog")).to_have_count(0)
        page.reload()
        settle(page)
        assert page.locator("dialog").count() == 0

        page.goto("/shell/tokens.css")
        play_until(friends, lambda views: all(view["legal"] for view in views))
        bo.send({"do": "choose", "choice": "attack"})
        page.go_back()
        expect_soon(page.locator(".choice-made")).to_have_text(
            "You chose to attack. Waiting for Ann…"
        )
        expect(page.locator('.encounter [aria-pressed="true"]')).to_contain_text("Attack")
        assert_fits(page, "choice-made", [".choice-made"], sizes=TIGHTEST)
