from playwright.sync_api import expect

from tests.browser.layout import TIGHTEST, assert_fits
from tests.browser.sites import AS_SHIPPED
from tests.browser.waiting import expect_soon
from turnwright.server.pages import WEB

FRAME = """async () => {
  const [{ h }, ui] = await Promise.all([import("/shell/dom.js"), import("/shell/ui.js")]);
  const screen = h("div", { id: "app", class: "screen" }, ui.topBar("Title"), h("main"));
  document.body.replaceChildren(screen);
  ui.dialog("Title", h("p", {}, "Many words. ".repeat(300)), [ui.button("Go on", () => {})]);
}"""


def test_every_page_starts_from_its_files_as_they_ship(open_page):
    """Joined, as the other tests get them, modules would forgive a circle or a loose address."""
    page = open_page(f"{AS_SHIPPED}/shell/tokens.css")
    for file in sorted(WEB.rglob("index.html")):
        page.goto(f"{AS_SHIPPED}/{file.relative_to(WEB).as_posix()}")
        page.locator("#app [data-key=language]").first.wait_for()
    # These two come only with a replay.
    for game in ("autochess", "forest"):
        page.evaluate("async path => { await import(path); }", f"{AS_SHIPPED}/replay/{game}.js")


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


def test_a_long_dialog_keeps_its_buttons_in_view_and_a_screen_keeps_clear_of_a_notch(open_page):
    page = open_page("/", phone=True, script=" ")  # A tab of its own, to give a notch.
    page.locator("main").wait_for()
    page.evaluate(FRAME)
    assert_fits(page, "dialog", ["dialog footer .button"], sizes=TIGHTEST)
    page.keyboard.press("Escape")
    insets = {"top": 47, "bottom": 34, "left": 5, "right": 7}
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert_fits(page, "frame", [".top-bar .button"], sizes=[(360, 640)])
    bar, rest = (page.locator(part).bounding_box() for part in (".top-bar", "main"))
    assert (bar["x"], bar["y"], bar["width"]) == (5, 47, 390 - 5 - 7)
    assert rest["y"] + rest["height"] == 780 - 34
