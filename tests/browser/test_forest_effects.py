"""The example pack's items, played on the page."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen, settle

TRICKS = Path(__file__).parents[2] / "examples/packs/tricks"
TOLD_TO_ALL = """async () => {
    const { Playback } = await import("/forest/playback.js");
    const texts = ["one side", "its other side", "another passage", "its other side"];
    const lines = texts.map((text) => ({ frame: 0, type: "passage_changed", text, witnesses: [] }));
    return new Playback({ lines, rounds: [1] }, () => {}).lines.map(({ text }) => text);
}"""


def test_items_are_aimed_by_keys_and_by_touch_and_show_what_they_did(open_page, own_site, tmp_path):
    shutil.copytree(TRICKS, tmp_path / "pack")
    page = open_page(f"{own_site()}/forest/?ruleset=tricks&seed=1", phone=True)

    def tap(key):
        settle(page)
        control(page, "tab:bag").tap()
        control(page, key).tap()
        settle(page)

    expect(page.locator(".item", has_text="Oil lantern").first).to_contain_text("Fuel 8/8")
    expect(page.locator(".item", has_text="Flare").locator(".effect").first).to_be_attached()
    tap("throw:flare")
    expect(page.locator(".map")).to_be_in_viewport()
    expect(page.locator(".map .step")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(".map .target")).to_have_count(0)

    tap("throw:flare")
    way = page.locator(".pad :enabled").first.get_attribute("data-key")
    page.keyboard.press({"north": "w", "west": "a", "south": "s", "east": "d"}[way])
    expect(page.locator(".aiming")).to_contain_text(f"1 {way}")
    page.keyboard.press("Enter")
    expect(page.locator('.log [data-type="threw"]')).to_have_count(1)

    settle(page)
    held, digit = control(page, "use_on:wedge").get_attribute("aria-keyshortcuts").split("+")
    page.keyboard.press(f"{held}+Digit{digit}")
    settle(page)
    page.locator(".map .target").last.tap()
    expect(page.locator(".map .bar").first).to_be_attached()
    tap("use:stimulant")
    expect(page.locator(".senses")).to_contain_text("Rush · 3 turns")
    assert fits_the_screen(page)
    assert page.evaluate(TOLD_TO_ALL) == ["one side", "another passage"]
