"""The home page, as the owner, a player and a guest meet it."""

import httpx
from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import SIZES, assert_accessible, assert_fits
from tests.browser.support import control, settle
from tests.browser.waiting import expect_soon
from turnwright.server.access import OWNER_HEADER, Access

LONG_NAME = "W" * 20


def start(site, games, **body):
    owner = {OWNER_HEADER: "mine"}
    return httpx.post(f"{site}/api/v1/{games}", json=body, headers=owner, trust_env=False).json()


def invitation(site, match):
    return f"{site}/forest/#match={match['id']}&token={match['invitations'][0]['token']}"


def test_a_browser_continues_only_its_own_seat(open_page, own_site, tmp_path):
    site = own_site()
    match = start(site, "forest/matches", players=["Ann", LONG_NAME])
    start(site, "autochess/runs", seed=1)
    (tmp_path / "run-broken.sqlite").write_text("not a save")
    page = open_page(site, phone=True)
    rows, continues = page.get_by_role("listitem"), page.get_by_role("link", name="Continue")
    expect_soon(rows.first).to_be_visible()
    expect(continues).to_have_count(0)

    rows.filter(has_text="Auto Chess").get_by_role("button", name="Take over").click()
    page.get_by_role("link", name="This run is mine").click()
    expect_soon(page.get_by_role("button", name="Reroll")).to_be_visible()
    page.goto(invitation(site, match))
    settle(page)
    page.goto(site)
    expect_soon(control(page, "own")).to_contain_text(f"Ann, {LONG_NAME} (you)")
    expect(continues).to_have_count(2)
    assert continues.first.evaluate("a => a.closest('ul').innerHTML").count(match["token"]) == 0
    assert_fits(page, "home", in_view=[".game-card"], scrolls=True, sizes=SIZES[::3])

    damaged = rows.filter(has_text="is damaged")
    expect(damaged.get_by_role("link")).to_have_count(0)
    for answer, left in (("Close", 3), ("Delete", 2)):
        damaged.get_by_role("button", name="Delete").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(rows).to_have_count(left)
    assert not (tmp_path / "run-broken.sqlite").exists()


def test_a_guest_becomes_a_player_and_then_the_owner(open_page, own_site, monkeypatch):
    home, other = "http://192.0.2.7:8000/", "http://192.0.2.8:8000/"  # only ever drawn
    monkeypatch.setattr("turnwright.server.sharing.network_addresses", lambda *_: [home, other])
    site = own_site(access=Access("mine", "shared"))
    match = start(site, "forest/matches", players=["Ann", "Bob"], bots=0)
    others = start(site, "forest/matches", players=["Cy", "Di"])
    # No refusal is expected, so any offer that ends in one fails the test.
    page = open_page(invitation(site, match), phone=True)
    settle(page)
    expect(control(page, "new")).to_have_count(0)
    page.goto(f"{site}/forest/?seed=1")
    expect_soon(page.locator(".status .name")).to_have_text("Bob")
    page.goto(f"{site}/autochess/", wait_until="commit")  # which sends a guest home
    rows, workbench = page.get_by_role("listitem"), page.get_by_role("link", name="Workbench")
    expect_soon(rows).to_contain_text("Ann, Bob (you)")
    assert page.get_by_role("link").all_inner_texts() == ["Continue", "Open a replay file"]
    assert_fits(page, "home-guest", in_view=[".ways"], sizes=SIZES[:1])

    page.goto(f"{site}/#player=shar")
    expect_soon(page.locator(".welcome")).to_contain_text("cut short")
    page.goto(f"{site}/#player=shared.")
    expect_soon(page.locator(".game-card.forest")).to_be_visible()
    assert "shared" not in page.url
    page.goto(f"{site}/forest/?seed=1")
    settle(page)
    page.goto(site)
    expect_soon(rows.get_by_role("button", name="Delete")).to_be_visible()
    expect(rows).to_have_count(2)
    expect(workbench.or_(control(page, "sharing"))).to_have_count(0)

    page.goto(f"{site}/#owner=mine")
    expect_soon(page.locator(".qr svg")).to_be_visible()
    expect(page.get_by_label("The player's link")).to_have_value(f"{home}#player=shared")
    expect(workbench).to_be_visible()
    assert_accessible(page)
    Finger(page).tap(control(page, "language"))
    expect(control(page, "own")).to_contain_text("你的游戏")
    assert_fits(page, "home-owner", in_view=[".game-card"], scrolls=True)
    control(page, f"take.forest.{others['id']}").click()
    href = page.get_by_role("link", name="我是Cy").get_attribute("href")
    assert href.endswith(others["token"])
    page.keyboard.press("Escape")
    page.locator(".sharing select").select_option(other)
    expect(page.locator(".sharing select")).to_have_value(other)
    page.reload()
    expect_soon(page.locator(".sharing input")).to_have_value(f"{other}#player=shared")


def test_a_save_goes_out_as_a_file_and_comes_back_as_another_game(open_page, own_site):
    site = own_site()
    start(site, "forest/matches", seed=1)
    page = open_page(site)
    page.get_by_role("button", name="Save to a file").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    page.set_input_files("input[type=file]", download.value.path())
    expect_soon(page.get_by_role("link", name="Continue")).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_count(2)
