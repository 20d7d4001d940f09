"""The pages work whatever the browser has kept for them, and when it keeps nothing."""

import json

from playwright.sync_api import expect

from tests.browser.support import SLOW, control
from tests.browser.waiting import expect_soon

BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
});"""
KEEP = """kept => {
    for (const key in kept) localStorage.setItem(`turnwright.v1.${key}`, kept[key]);
}"""
FIREBALL = {"game": "autochess", "section": "behaviors", "id": "fireball"}
DAMAGED = {
    "language": "{not json",
    "owner": '"钥匙\\n"',
    "forest.ticket": '{"id": "a", "token": 7}',
    "autochess.run": '{"id": "a", "token": []}',
    "workbench.draft": json.dumps(
        {
            "stamp": 7,
            "changes": [
                None,
                {**FIREBALL, "section": "gone", "entry": {}},
                {**FIREBALL, "entry": {"steps": [None]}},
            ],
        }
    ),
}


def start_both_games(page):
    page.goto("/forest/")
    control(page, "ruleset:classic").click()
    control(page, "hide").click()
    expect(page.locator(".status")).to_contain_text("Round 2/")
    page.goto("/autochess/")
    control(page, "begin-easy").click()
    control(page, "buy-0").click()
    expect(page.locator(".token.left")).to_have_count(1)


def test_both_games_play_with_storage_blocked(open_page):
    start_both_games(open_page("/", script=BLOCK))


def test_what_is_damaged_is_passed_over_or_can_be_discarded(open_page):
    page = open_page("/")
    page.evaluate(KEEP, DAMAGED)
    start_both_games(page)

    page.goto("/workbench/#autochess/behaviors/fireball")
    expect_soon(page.locator(".entry .fault")).to_contain_text("cannot be shown", timeout=SLOW)
    page.get_by_role("button", name="Discard changes").click()
    expect(control(page, "terms.damage")).to_have_value("3")
    expect(control(page, "save")).to_be_disabled()
