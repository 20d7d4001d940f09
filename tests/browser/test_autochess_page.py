import re

import pytest
from playwright.sync_api import expect

from tests.autochess.run.test_team_code import FORMAT_1_SAMPLE
from tests.browser.fingers import Finger
from tests.browser.layout import assert_accessible, assert_fits
from tests.browser.support import control, fits_the_screen
from tests.browser.waiting import expect_soon

SANDBOX = "/autochess/sandbox/?seed=1"


def cell(page, x, y):
    return page.locator(f'.cell[data-x="{x}"][data-y="{y}"]')


def place(page, piece, x, y, press="click"):
    getattr(control(page, f"recruit-{piece}"), press)()
    getattr(cell(page, x, y), press)()


def expect_on(page, x, y, label):
    expect(cell(page, x, y)).to_have_attribute("aria-label", re.compile(f"^{label}"))


@pytest.mark.parametrize(
    ("phone", "locale", "victory"), [(False, "en-US", "Blue wins!"), (True, "zh-CN", "蓝方获胜！")]
)
def test_two_teams_are_placed_and_watched_to_the_end(open_page, phone, locale, victory):
    page = open_page(SANDBOX, phone=phone, locale=locale)
    for piece, x, y in [("tiger", 2, 1), ("salamander", 1, 0), ("tabby", 4, 1)]:
        place(page, piece, x, y, "tap" if phone else "click")
    board = page.locator(".board").bounding_box()
    assert (board["height"] > board["width"]) == phone
    control(page, "fight").click()
    for _ in range(2):  # Every beat still plays, at four times the speed.
        page.locator(".transport .button").last.click()
    expect_soon(page.locator(".outcome h2")).to_have_text(victory, timeout=30_000)
    expect(page.locator(".report tbody tr")).to_have_count(3)
    expect(page.locator(".token.right.dead")).to_have_count(1)
    assert fits_the_screen(page)
    assert page.locator(".outcome").evaluate("box => box.scrollHeight <= box.clientHeight + 4")


def test_pieces_are_dragged_moved_by_keyboard_and_kept_over_a_reload(open_page):
    page = open_page(SANDBOX)
    control(page, "recruit-tiger").drag_to(cell(page, 1, 1))
    cell(page, 1, 1).drag_to(cell(page, 4, 2))
    expect_on(page, 4, 2, "Red Tiger")
    page.get_by_role("searchbox").fill("熊猫")
    control(page, "recruit-panda").press("Enter")
    for key in ("ArrowUp", "Enter", "Shift+ArrowRight"):
        page.keyboard.press(key)
    page.reload()
    expect(page.locator(".token")).to_have_count(2)
    expect(page.locator(".cell.held").first).to_have_attribute("aria-label", re.compile("Panda"))
    cell(page, 4, 2).press("Delete")
    expect(page.locator(".token")).to_have_count(1)
    control(page, "undo").click()
    expect_on(page, 4, 2, "Red Tiger")


def test_editing_a_list_changes_the_preview(open_page, own_site, write):
    write("pack/autochess/pieces.yaml", "tabby: {actives: [claw, approach]}")
    page = open_page(own_site() + SANDBOX)
    place(page, "tabby", 2, 1)
    place(page, "panda", 4, 1)
    cell(page, 2, 1).click()
    expect(page.locator(".preview .skip")).to_contain_text("Skips Claw")
    control(page, "add-actives").click()
    page.locator("dialog input").fill("fireball")
    page.locator("dialog .entry > button").first.click()
    expect(page.locator(".preview .choice")).to_contain_text("Uses Fireball")
    page.locator(".actives .grip").first.drag_to(page.locator(".actives .entry").last)
    expect(page.locator(".preview .choice")).to_contain_text("Uses Approach")
    page.get_by_label("Move Fireball up").click()
    expect(page.locator(".actives .entry-name")).to_have_text(["Claw", "Fireball", "Approach"])


def test_a_battle_can_be_sought_stepped_and_asked(open_page, own_site, write):
    write("pack/autochess/pieces.yaml", "salamander: {actives: [fireball], passives: [quench]}")
    page = open_page(own_site() + SANDBOX)
    place(page, "salamander", 2, 1)
    place(page, "panda", 4, 1)
    control(page, "fight").click()
    page.get_by_label("Skip to the end").click()
    expect(page.locator(".report")).to_be_visible()
    slider = page.get_by_role("slider")
    slider.fill("1")
    expect(page.locator(".token.dead")).to_have_count(0)
    page.get_by_label("Step forward").click()
    expect(slider).to_have_value("2")
    cell(page, 2, 1).click()
    expect(page.locator(".preview .sum")).to_have_text("3 + 1 Quench = 4")
    control(page, "language").click()
    expect(page.locator(".battle-log li").last).to_contain_text("第 1 轮")


def test_stored_teams_keep_what_the_content_still_has(open_page):
    page = open_page(SANDBOX)
    units = [{"piece": "gone", "at": [0, 0]}, None, {"piece": "tiger", "at": [1, 1], "actives": 3}]
    store = (
        "teams => localStorage.setItem('turnwright.v1.autochess.sandbox', JSON.stringify(teams))"
    )
    page.evaluate(store, {"left": {"units": units, "relics": ["gone"]}, "right": 7})
    page.reload()
    expect_on(page, 1, 1, "Blue Tiger")
    expect(page.locator(".token")).to_have_count(1)


def test_a_friends_team_from_a_chat_gets_rivals_and_stays(open_page):
    page = open_page("/autochess/", phone=True)
    finger = Finger(page)
    finger.tap(control(page, "fight-code"))
    page.locator("input.code").fill(f"来打我 {FORMAT_1_SAMPLE} if you dare")
    page.keyboard.press("Enter")
    expect_soon(page.locator(".token.left")).to_have_count(1)
    page.reload()
    expect_soon(control(page, "random")).to_have_text("Random Blue")
    with page.expect_response("**/random-teams"):
        finger.tap(control(page, "random"))
    finger.drag(page.locator(".recruit").first, page.locator(".cell.left:not(.held)").first)
    expect(page.locator(".token.left")).to_have_count(2)
    expect(page.locator(".token.right .stars")).to_have_text(["★★"])
    in_view = [".board", ".odds", '[data-key="fight"]']
    assert_fits(page, "sandbox", in_view)
    assert_accessible(page)
    finger.tap(page.locator(".cell.right.held"))
    finger.tap(control(page, "language"))
    assert_fits(page, "sandbox-piece", in_view)


def test_a_trial_leads_back_to_its_entry_in_the_workbench(open_page):
    page = open_page("/autochess/sandbox/?try=tiger")
    back = "/workbench/#autochess/pieces/tiger"
    expect_soon(control(page, "workbench")).to_have_attribute("href", back)
    control(page, "fight").click()
    expect_soon(control(page, "edit")).to_be_visible()
    expect(control(page, "workbench")).to_have_attribute("href", back)
