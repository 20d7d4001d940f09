"""The way from screen to screen of a run, on a phone whose network fails."""

import json
import time

from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import TIGHTEST, assert_accessible, assert_fits
from tests.browser.support import control, settle
from tests.browser.unseen import seat_behind
from tests.browser.waiting import expect_soon

KEY = "turnwright.v1.autochess.run"
BROKEN = {"error": {"code": "internal_error", "message": {"en": "Broken", "zh": "坏了"}}}


class Player:
    def __init__(self, page):
        self.page, self.finger = page, Finger(page)

    def tap(self, *keys):
        for key in keys:
            self.finger.tap(control(self.page, key))
            settle(self.page)

    def ticket(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", KEY))

    def ask(self, path="", body=None):
        """Asks the server about the browser's run, behind the page's back."""
        return seat_behind(self.page, "run", self.ticket()).ask(path, body).json()

    def fight_unseen(self):
        view = self.ask()
        command = {"do": "fight"} if {"do": "fight"} in view["legal"] else view["legal"][0]
        return self.ask("/commands", {"version": view["version"], "command": command})

    def fits_in_both_languages(self, name, in_view):
        assert_fits(self.page, name, in_view, translated=TIGHTEST)
        assert_accessible(self.page)


def lose_the_answer(route):
    route.fetch()
    route.fulfill(body='{"vers')


def test_a_run_outlasts_lost_answers_double_taps_and_an_old_tab(open_page):
    page = open_page("/autochess/?seed=3", phone=True, refusals=[500])
    player = Player(page)
    settle(page)
    catalogs = (
        "performance.getEntriesByType('resource').filter(r => /(catalog|cards\\/.*)$/.test(r.name))"
    )
    assert page.evaluate(f"{catalogs}.length") == 0
    player.tap("begin-easy")

    page.route("**/commands", lose_the_answer, times=1)
    page.keyboard.type("1b")
    settle(page)
    expect(page.locator(".token.left")).to_have_count(1)
    assert player.ask()["version"] == 1

    page.route("**/battles/1", lambda route: route.fulfill(status=500, json=BROKEN), times=1)
    page.keyboard.press("f")
    player.tap("anyway")
    expect(control(page, "retry")).to_be_visible()
    assert player.ticket()["watched"] == 0
    player.tap("menu")
    expect(control(page, "resume")).to_have_text("Continue from day 1")
    player.tap("resume", "end")
    player.finger.double_tap(control(page, "onward"))
    expect_soon(page.locator(".camp")).to_be_visible()
    settle(page)
    assert player.ask()["version"] == 2

    player.tap("menu", "days", "day-1")
    expect(page.locator(".battle")).to_be_visible()
    player.tap("leave", "menu")
    player.fits_in_both_languages("menu", [".held-run", ".levels", ".byways"])
    page.route("**/runs/*", lambda route: time.sleep(0.1) or route.continue_(), times=1)
    player.finger.double_tap(control(page, "resume"))
    expect_soon(page.locator(".camp")).to_be_visible()
    settle(page)
    assert player.ask()["version"] == 2
    assert page.evaluate(f"{catalogs}.length") == 1

    player.fight_unseen()
    player.tap("menu", "resume", "end")
    newer = page.request.post("/api/v1/autochess/runs", data={"seed": 1, "difficulty": "easy"})
    page.evaluate("([key, ticket]) => localStorage.setItem(key, ticket)", [KEY, newer.text()])
    player.tap("onward", "menu")
    assert player.ticket()["id"] == newer.json()["id"]
    expect(control(page, "resume")).to_have_text("Continue from day 1")


def test_the_ending_shows_every_day_and_leads_to_the_same_run_again(open_page):
    page = open_page("/autochess/?seed=3", phone=True)
    player = Player(page)
    player.tap("begin-easy")
    first = player.ask()
    player.ask("/commands", {"version": 0, "command": {"do": "buy", "offer": 0}})
    while not (last := player.fight_unseen())["over"]:
        pass
    player.tap("menu", "resume", "menu")
    expect(control(page, "resume")).to_have_text(f"Continue from day {len(last['results'])}")
    player.tap("resume", "end", "onward")
    expect(page.locator(".days button")).to_have_count(len(last["results"]))
    player.fits_in_both_languages("ending", [".next-runs", ".days", ".byways"])
    player.tap("day-2", "leave", "rematch")
    again = player.ask()
    assert (again["day"], again["offers"], again["teams"]) == (1, first["offers"], first["teams"])
