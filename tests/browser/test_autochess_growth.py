"""The shop shows traits, growth and what recipes do between battles."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen, settle
from tests.browser.test_autochess_run import begin, press
from tests.browser.waiting import expect_soon
from tests.market import market_files


@pytest.fixture
def market(own_site, content, tmp_path):
    market_files(tmp_path, content)
    return own_site()


def buy(page, name):
    page.locator(".offer", has_text=name).first.locator(".price").click()
    settle(page)


def test_a_day_in_the_shop_is_shown_as_it_happens(open_page, market):
    page = begin(open_page, market)
    buy(page, "Peddler")
    expect(page.locator(".offer.consumable .cheaper").first).to_have_text("12")
    expect(page.locator(".trait-row")).to_contain_text(re.compile("Guild 1/2.*cancel that"))
    buy(page, "Porter")
    expect(control(page, "trait-left-guild")).to_have_class(re.compile("reached"))
    first = page.locator(".cell.left.held").first
    page.locator(".offer.consumable .wares").first.drag_to(first)
    expect(page.locator(".happening.mark", has_text="damage +1")).to_be_visible()
    first.click()
    expect(page.locator(".growth")).to_contain_text("6 + 1 Bun = 7")
    expect(page.locator(".granted")).to_have_text([re.compile("next battle"), re.compile("Guild")])
    expect(page.locator(".own .actions")).to_contain_text("Card slots 0/2")

    press(page, "sell")
    expect(page.locator(".happening.gone")).to_be_visible()
    expect(page.locator(".happenings")).to_contain_text("Tip")
    first.click()
    expect(page.locator(".preview .chance").first).to_contain_text("%")

    control(page, "fight").click()
    control(page, "anyway").click()
    expect(page.locator(".happening.cause", has_text="Supper")).to_be_visible()
    assert page.locator(".status").all_inner_texts()[0].startswith("Day 1")
    page.locator(".transport .button:has(.end)").click()
    press(page, "onward")
    expect(page.locator(".happening.mark", has_text="lives +2")).to_be_visible()


def test_a_consumable_is_tapped_on_and_its_growth_reaches_the_sandbox(open_page, market):
    page = begin(open_page, market, phone=True, locale="zh-CN")
    buy(page, "货郎")
    buy(page, "包子")
    control(page, "card-0").tap()
    control(page, "teach-1").tap()
    expect(page.locator(".token.left .grown-mark")).to_be_visible()
    assert fits_the_screen(page)

    page.goto(f"{market}/autochess/sandbox/?left={page.locator('textarea.code').input_value()}")
    expect_soon(page.locator(".grown-mark")).to_be_visible()
    page.reload()
    page.locator(".cell.left.held").tap()
    expect(page.locator(".growth")).to_contain_text("包子")
    control(page, "clear-growth").tap()
    expect(page.locator(".grown-mark")).to_have_count(0)
