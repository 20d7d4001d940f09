"""A game that starts from nothing, as its players and its designer see it."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import assert_accessible, assert_fits
from tests.browser.support import SLOW, control
from tests.browser.test_workbench import create, save
from tests.browser.waiting import expect_soon
from turnwright.packs.content import load_content
from turnwright.packs.starter import start_game

SIZES = ((360, 640), (800, 360), (1280, 800))


@pytest.mark.parametrize(
    ("game", "locale", "title", "first"),
    [
        ("autochess", "en-US", "Midnight Pantry", "begin-easy"),
        ("forest", "zh-CN", "午夜粮仓", "ruleset:standard"),
    ],
)
def test_the_front_page_is_the_only_game(open_page, own_site, tmp_path, game, locale, title, first):
    start_game(tmp_path / "pack", {}, [game])
    page = open_page(f"{own_site()}/", phone=True, locale=locale)
    expect_soon(control(page, first)).to_be_visible()
    assert page.title() == title
    expect(page.locator("h1, h2")).to_have_text([title, title])
    expect(page.locator("html")).to_have_css("--accent", "#ffd23f")
    assert_fits(page, f"own-{game}", [f'[data-key="{first}"]', ".game-cover"], sizes=SIZES)
    assert_accessible(page)
    control(page, "credits").tap()
    expect(page.locator("dialog .credits")).to_contain_text(f"{title} 0.1")
    page.keyboard.press("Escape")
    page.locator(".top-bar a").click()
    expect_soon(page.locator(".game-card h2")).to_have_text([title])
    assert_fits(page, f"own-home-{game}", scrolls=True, sizes=SIZES)


def test_a_designer_names_an_empty_game_and_begins_it(open_page, own_site, write):
    pack = write("pack/pack.yaml", "base: none # mine\ngames: [autochess]\n").parent
    page = open_page(f"{own_site()}/workbench/")
    control(page, "#pack").click()
    control(page, "title.en").fill("Moles")
    control(page, "credits.en").fill("Ann\nBob")
    control(page, "colours.accent").fill("#000080")
    expect_soon(page.locator(".warnings")).to_contain_text("hard to read")
    page.reload()
    expect_soon(control(page, "credits.en")).to_have_value("Ann\nBob")
    control(page, "colours.accent.↺").click()
    page.go_back()
    expect(page.get_by_text("DarkForest")).to_have_count(0)
    create(page, "New recipe", "dig")
    page.get_by_label("Add a step").select_option("damage")
    control(page, "steps.0.damage.amount").select_option("damage")
    page.evaluate("location.hash = ''")
    create(page, "New piece", "mole")
    control(page, "actives.+").select_option("dig")
    save(page)
    identity = load_content(pack).identity
    assert (identity["title"]["zh"], identity["credits"]["en"]) == ("Moles", "Ann\nBob")
    assert (identity["games"], identity["colours"]) == (["autochess"], {})
    control(page, "history").click()
    step = page.locator("dialog .compared > li", has_text="changed pack.yaml")
    expect(step).to_contain_text("Title not set → {en: Moles")
    step.get_by_role("button", name="Undo").click()
    expect_soon(page.get_by_text("Undone: changed pack.yaml")).to_be_visible()
    assert (pack / "pack.yaml").read_text("utf-8") == "base: none # mine\ngames: [autochess]\n"
    control(page, "try").click()
    expect(page.locator(".board .token")).to_have_count(2, timeout=SLOW)
