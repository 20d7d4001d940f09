import json

from playwright.sync_api import expect

from tests.browser.waiting import expect_soon
from turnwright.scenarios.runner import run_files

MOUNT = """async (entries) => {
    const { mapEditor } = await import("/workbench/map/editor.js");
    const keep = (entry) => (window.edited = entry);
    document.body.replaceChildren(mapEditor(entries.maps.map_a, keep, { id: "map_a", entries }));
}"""


def test_painting_shows_what_is_cut_off_and_keeps_the_rest(open_page, content):
    page, forest = open_page("/"), content.data["forest"]
    page.evaluate(MOUNT, forest)
    expect_soon(page.get_by_role("status")).to_contain_text("Every room can be reached")

    page.locator('[data-at="13,8"]').click()
    expect_soon(page.locator(".is-unreachable")).to_have_attribute("data-at", "13,9")
    original = forest["maps"]["map_a"]
    walled = {**original, "drawing": original["drawing"].replace("L", "-")}
    assert page.evaluate("edited") == walled

    page.get_by_role("button", name="Passage").click()
    page.get_by_role("application").press("Space")
    expect(page.locator(".is-unreachable")).to_have_count(0)


def test_a_tried_recipe_is_ready_to_fight_and_to_save(open_page, own_site, tmp_path, content):
    page = open_page(f"{own_site()}/autochess/sandbox/?try_recipe=claw")
    page.get_by_role("button", name="Save as scenario").click()
    page.get_by_label("Title").fill("Claw first")
    page.keyboard.press("Enter")
    expect_soon(page.get_by_role("dialog")).to_contain_text("turnwright scenario")
    [outcome] = run_files([tmp_path / "pack/scenarios/claw-first.yaml"], content)
    assert outcome.passed
    teams = page.evaluate("Object.values(localStorage).find((kept) => kept.includes('units'))")
    assert json.loads(teams)["left"]["units"][0]["actives"][0] == "claw"
