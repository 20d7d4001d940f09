import httpx
from playwright.sync_api import expect

from tests.browser.waiting import expect_soon
from turnwright.server.access import OWNER_HEADER, Access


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


def start_games(site, headers=None):
    for games in ("forest/matches", "autochess/runs"):
        httpx.post(f"{site}/api/v1/{games}", json={"seed": 1}, headers=headers, trust_env=False)


def test_home_continues_and_deletes_saved_games(open_page, own_site, tmp_path):
    site = own_site()
    start_games(site)
    (tmp_path / "run-broken.sqlite").write_text("not a save")
    page = open_page(site)
    rows = page.get_by_role("listitem")
    for game, control in (("Auto Chess", "Reroll"), ("DarkForest", "Explore")):
        rows.filter(has_text=game).get_by_role("link", name="Continue").click()
        expect(page.get_by_role("button", name=control)).to_be_visible()
        page.goto(site)

    damaged = rows.filter(has_text="is damaged")
    expect(damaged.get_by_role("link")).to_have_count(0)
    for answer, left in (("Close", 3), ("Delete", 2)):
        damaged.get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(rows).to_have_count(left)
    assert not (tmp_path / "run-broken.sqlite").exists()


def test_the_owners_link_opens_the_saves_from_then_on(open_page, own_site):
    site = own_site(access=Access("secret"))
    start_games(site, {OWNER_HEADER: "secret"})
    page = open_page(site, refusals=[403])
    expect_soon(page.get_by_role("status")).to_contain_text("invitation")
    page.goto(f"{site}/#owner=secret")
    expect(page.get_by_role("listitem")).to_have_count(2)
    assert "secret" not in page.url
    page.reload()
    expect(page.get_by_role("listitem")).to_have_count(2)
