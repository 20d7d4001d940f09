import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import control, exported, fits_the_screen, settle
from tests.browser.waiting import expect_soon

RUN = "/autochess/?seed=3"
SHORT = "run: {wins_needed: 2, lives: 2, team_size: [2, 6], relic_days: [2]}"


def press(page, key):
    control(page, key).click()
    settle(page)


def begin(open_page, site="", **device):
    page = open_page(site + RUN, **device)
    press(page, "begin-easy")
    return page


def play_day(page):
    """Fills the board from the shop, and fights."""
    if control(page, "choice-0").count():
        press(page, "choice-0")
    affordable = page.locator('.offer.piece .price[aria-disabled="false"]')
    while affordable.count() and page.locator(".token.left").count() < 2:
        affordable.first.click()
        settle(page)
    press(page, "fight")
    if control(page, "anyway").count():
        press(page, "anyway")
    page.locator(".transport .button:has(.end)").click()
    expect(page.locator(".report")).to_be_visible()
    press(page, "onward")


@pytest.mark.parametrize(
    ("economy", "phone", "locale", "ending"),
    [(SHORT, False, "en-US", "Champion!|The run is over"), ("", True, "zh-CN", "夺冠！|本局结束")],
    ids=["short on a desktop", "as shipped on a phone"],
)
def test_a_run_is_played_to_its_end(open_page, own_site, write, economy, phone, locale, ending):
    if economy:
        write("pack/autochess/economy.yaml", economy)
    page, days = begin(open_page, own_site(), phone=phone, locale=locale), 0
    while not page.locator(".ending").count():
        assert fits_the_screen(page)
        play_day(page)
        days += 1
    expect(page.locator(".ending h2")).to_have_text(re.compile(ending))
    expect(page.locator(".days li")).to_have_count(days)
    expect(page.locator(".code")).to_have_value(re.compile("^TW1-"))
    replay = json.loads(exported(page).path().read_bytes())
    assert (replay["kind"], replay["seed"], len(replay["days"])) == ("run", "3", days)
    press(page, "again")
    expect(page.locator(".day")).to_contain_text("1")


def test_dragging_buys_places_teaches_and_sells(open_page):
    page = begin(open_page)
    corner = page.locator('.cell[data-x="0"][data-y="0"]')
    control(page, "offer-0").drag_to(corner)
    expect(corner).to_have_class(re.compile("held"))
    card = page.locator(".offer.card").last
    name = card.locator(".wares b").inner_text()
    card.locator(".price").click()
    control(page, "card-0").drag_to(corner)
    expect(page.locator(".own .entry-name", has_text=name)).to_be_visible()
    corner.drag_to(page.locator(".shop"))
    expect(page.locator(".token.left")).to_have_count(0)
    expect(control(page, "card-0")).to_have_attribute("aria-label", name)


def test_the_keyboard_shops_and_a_reload_loses_nothing(open_page):
    page = begin(open_page)
    expect(page.locator(".hint-bubble")).to_contain_text("Hire")
    for key in "1b2lr":
        page.keyboard.press(key)
        settle(page)
    stock = page.locator(".shop").inner_text()
    page.reload()
    expect(page.locator(".token.left")).to_have_count(1)
    expect(control(page, "lock-1")).to_have_attribute("aria-pressed", "true")
    assert page.locator(".shop").inner_text() == stock
    expect_soon(page.locator(".odds")).to_contain_text("%", timeout=20_000)
    page.keyboard.press("f")
    press(page, "anyway")
    page.reload()
    expect_soon(page.locator(".battle")).to_be_visible()


def test_a_shared_code_is_fought_in_the_sandbox(open_page):
    owner = open_page("/autochess/sandbox/")
    control(owner, "recruit-tiger").click()
    owner.locator(".cell.left").first.click()
    owner.locator(".cell.held").click()
    control(owner, "stars-2").click()
    control(owner, "code-left").click()
    code = owner.locator("textarea.code").input_value()
    friend = open_page("/autochess/", refusals=[422])
    control(friend, "fight-code").click()
    field = friend.locator("input.code")
    field.fill(code[:-3])
    field.press("Enter")
    expect(friend.locator("dialog [role=alert]")).to_contain_text("cut short")
    field.fill(code)
    field.press("Enter")
    expect(friend.locator(".token.right .stars")).to_have_text("★★")


@pytest.mark.parametrize(
    ("phone", "locale", "notice"),
    [(False, "en-US", "Only 1 can fight today"), (True, "zh-CN", "今天最多上场 1 枚棋子")],
)
def test_a_smaller_team_is_explained(open_page, own_site, write, phone, locale, notice):
    write("pack/autochess/economy.yaml", "run: {team_size: [2, 1], bench_size: 0}")
    page = begin(open_page, own_site(), phone=phone, locale=locale)
    play_day(page)
    expect(page.locator(".lesson")).to_contain_text(notice)
    expect(page.locator(".token.left")).to_have_count(1)
    expect(page.locator(".token.right")).to_have_count(1)
    expect(page.locator(".bench button")).to_have_count(1)
    assert fits_the_screen(page)
