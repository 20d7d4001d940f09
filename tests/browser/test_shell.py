from playwright.sync_api import expect

from tests.browser.waiting import expect_soon


def test_home_offers_both_games(open_page):
    page = open_page("/")
    expect_soon(page.get_by_role("link", name="DarkForest")).to_have_attribute("href", "/forest/")
    expect(page.get_by_role("link", name="Auto Chess")).to_have_attribute("href", "/autochess/")


def test_language_follows_the_browser_until_one_is_chosen(open_page):
    page = open_page("/", phone=True, locale="zh-CN")
    expect_soon(page.get_by_role("heading", name="黑暗森林")).to_be_visible()
    page.get_by_role("button", name="English").tap()
    expect(page.get_by_role("heading", name="DarkForest")).to_be_visible()
    page.reload()
    expect_soon(page.get_by_role("heading", name="DarkForest")).to_be_visible()


def test_markup_in_a_name_stays_text(open_page):
    page = open_page("/")
    name = "<img src=x><b>Ann</b>"
    page.evaluate("async name => (await import('/shell/ui.js')).dialog(name, name)", name)
    expect(page.locator("dialog h2")).to_have_text(name)
    expect(page.locator("dialog img, dialog b")).to_have_count(0)
