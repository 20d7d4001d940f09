import json

from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import TIGHTEST, assert_accessible, assert_fits
from tests.browser.support import control
from tests.browser.waiting import expect_soon

ALWAYS = [".board", ".transport"]
ROOMY = ((768, 1024), (1280, 800))
FILLERS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2)]
TEAMS = {
    "left": {
        "units": [
            {"piece": "tiger", "at": [2, 1], "actives": ["claw"], "passives": ["spikes"]},
            {"piece": "panda", "at": [1, 1], "actives": ["whirlpool"], "passives": []},
            *[{"piece": "salamander", "at": at} for at in FILLERS],
        ],
        "relics": ["rattle_drum"],
    },
    "right": {
        "units": [
            {"piece": "panda", "at": [3, 1]},
            {"piece": "tabby", "at": [3, 0]},
            *[{"piece": "tiger", "at": [5 - x, y]} for x, y in FILLERS],
        ]
    },
}
STORE = "teams => localStorage.setItem('turnwright.v1.autochess.sandbox', teams)"


def cell(page, x, y):
    return page.locator(f'.cell[data-x="{x}"][data-y="{y}"]')


def test_a_full_battle_fits_is_asked_about_and_outlasts_failures(open_page):
    page = open_page("/shell/tokens.css", phone=True, refusals=[409, 503])
    page.evaluate(STORE, json.dumps(TEAMS))
    finger, slider = Finger(page), page.get_by_role("slider")

    def fail(route, status, times):
        error = {"error": {"code": "busy", "message": {"en": "Not now", "zh": "稍后"}}}
        page.route(route, lambda asked: asked.fulfill(status=status, json=error), times=times)

    fail("**/odds", 409, 1)
    page.goto("/autochess/sandbox/?seed=1")
    expect_soon(page.locator(".odds")).to_contain_text("Not now")
    finger.tap(control(page, "odds-again"))
    expect_soon(page.locator(".odds", has_text="%")).to_be_visible()
    finger.tap(cell(page, 2, 1))
    expect_soon(page.locator(".actives .granted")).to_contain_text("Jabfrom the relic Rattle Drum")
    finger.tap(control(page, "close-panel"))

    finger.tap(control(page, "fight"))
    slider.fill("0")
    fail("**/previews", 503, 3)  # As often as `api` tries by itself.
    finger.tap(cell(page, 2, 1))
    preview = page.locator(".preview")
    expect_soon(preview.locator(".choice")).to_contain_text("Uses Jab")
    expect(preview).to_contain_text("If it acted now")
    expect(preview.locator(".side-effect").first).to_contain_text("Spikes→🐼1 damage")
    expect(page.locator(".actives .entry-name").first).to_contain_text("Jab")
    assert_fits(page, "battle-piece", [*ALWAYS, ".queue"], sizes=TIGHTEST)
    assert_accessible(page)

    fail("**/previews", 409, 1)
    finger.tap(cell(page, 1, 1))
    expect_soon(control(page, "preview-again")).to_be_visible()
    finger.tap(control(page, "preview-again"))
    expect_soon(preview.locator(".aim.sure")).to_contain_text("on both")
    expect_soon(page.locator(".token.targeted.surely")).to_have_count(2)

    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(slider).to_have_value("2")
    finger.tap(control(page, "close-panel"))
    finger.tap(control(page, "language"))
    page.keyboard.press("Space")
    expect(control(page, "play")).to_have_attribute("aria-label", "暂停")
    slider.fill("20")
    expect(page.locator(".fired-strip")).to_contain_text("刚行动")
    assert_fits(page, "battle", [*ALWAYS, ".queue", ".fired-strip"])

    fail("**/debriefs", 503, 3)
    finger.double_tap(control(page, "end"))
    page.set_viewport_size({"width": 375, "height": 667})
    ours, theirs = (cell(page, x, 0).bounding_box() for x in (0, 5))
    assert ours["x"] == theirs["x"], "The board stays upright"
    assert_fits(page, "battle-report", [*ALWAYS, ".outcome"], sizes=TIGHTEST)
    assert_fits(page, "battle-report", [*ALWAYS, ".outcome", ".report"], sizes=ROOMY)
    finger.tap(control(page, "read-debrief"))
    expect_soon(page.locator(".piece-work")).not_to_have_count(0)
    finger.tap(control(page, "language"))
    assert_fits(page, "battle-debrief", [*ALWAYS, ".outcome"], sizes=TIGHTEST)
    assert_accessible(page)


def test_an_entry_that_a_passive_will_bring_is_in_the_list(open_page, own_site, write):
    arm = "arm: {kind: passive, when: battle_start, target: self, steps: [insert: fireball]}"
    write("pack/autochess/behaviors.yaml", arm)
    address = own_site()
    page = open_page(address + "/shell/tokens.css")
    units = {
        "left": {"piece": "tabby", "at": [2, 1], "actives": ["claw"], "passives": ["arm"]},
        "right": {"piece": "panda", "at": [4, 1]},
    }
    page.evaluate(STORE, json.dumps({side: {"units": [unit]} for side, unit in units.items()}))
    page.goto(address + "/autochess/sandbox/")
    cell(page, 2, 1).click()
    expect_soon(page.locator(".actives .granted")).to_contain_text("Fireballjoins the list")
