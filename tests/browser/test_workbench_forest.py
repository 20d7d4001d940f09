"""A designer makes DarkForest's content with the forms and brushes alone."""

from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen
from tests.browser.test_workbench import create, save, saved
from tests.browser.test_workbench_words import choose
from tests.browser.waiting import expect_soon
from turnwright.packs.content import load_forest


def begin(page, section, entry_id):
    page.evaluate("section => location.hash = `forest/${section}`", section)
    expect_soon(page.locator(".welcome")).to_be_attached()
    create(page, "New", entry_id)


def paint(page, brush, *parts):
    control(page, f"brush.{brush}").click()
    for part in parts:
        page.locator(f'[data-at="{part}"]').click()


def test_a_painted_map_is_played_at_once(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/")
    begin(page, "maps", "glade")
    expect_soon(page.locator(".map-verdict")).to_contain_text("Every room can be reached")
    paint(page, "locked", "2,1")
    expect(page.locator(".map-contents")).to_contain_text("A door needs")
    paint(page, "key", "1,3")
    paint(page, "trap", "3,3")
    paint(page, "place", "5,5", "7,5")
    paint(page, "loot")
    choose(page, "map.item bandage")
    control(page, "map.count").fill("2")
    paint(page, "loot", "3,3", "7,7", "7,7")
    expect(page.locator(".map-contents li")).to_contain_text(["×2 [1, 1]", "center [3, 2]"])
    page.get_by_role("button", name="Play this map").click()
    page.wait_for_url("**/forest/**")
    expect(control(page, "new")).to_be_visible()
    glade = load_forest(tmp_path / "pack").rulesets["glade"]
    assert glade.drawn.loot == {5: {"iron_key": 1}, 6: {"bandage": 2}}
    assert (list(glade.drawn.traps), glade.drawn.places) == ([6], {"center": 13})
    assert (glade.match.humans, glade.story, glade.blurb.en) == (2, None, "")


def test_a_ruleset_inherits_and_an_override_is_edited(open_page, own_site, tmp_path, content):
    standard = content.data["forest"]["rulesets"]["standard"]
    page = open_page(f"{own_site()}/workbench/#forest/items/long_knife")
    control(page, "weapon.hit").fill("90")
    expect_soon(page.locator(".played")).to_contain_text("Standard · Weapon › Hit 90 →")
    control(page, "rulesets.standard.weapon.hit").fill("70")

    begin(page, "rulesets", "mine")
    choose(page, "story none")
    page.locator('[data-path="match"] > details > summary').click()
    expect(control(page, "match.humans")).to_have_value(str(standard["match"]["humans"]))
    control(page, "match.round_limit").fill("")
    control(page, "match.round_limit").press_sequentially("45")
    control(page, "match.humans").fill("3")
    control(page, "match.humans.↺").click()
    expect(control(page, "match.humans")).to_have_value(str(standard["match"]["humans"]))
    page.locator('[data-path="items"] > details > summary').click()
    for inherited in ("match.traps.pit", "match.traps.snare", "items.revolver"):
        control(page, f"{inherited}.×").click()
    control(page, "match.traps.snare.↺").click()
    expect(page.locator(".left-out")).to_have_count(2)
    control(page, "match.loot.+").click()
    choose(page, f"match.loot.{len(standard['match']['loot'])}.items.+ torch")
    save(page)
    pack, mine = tmp_path / "pack", saved(tmp_path / "pack", "mine")
    assert saved(pack, "standard") == {"items": {"long_knife": {"weapon": {"hit": 70}}}}
    loot = [*standard["match"]["loot"], {"items": {"torch": 1}}]
    match = {"round_limit": 45, "traps": {"pit": 0}, "loot": loot}
    assert (mine["story"], mine["match"]) == ("none", match)
    hit = content.forest.items["revolver"].weapon.hit
    assert mine["items"] == {"revolver": {"weapon": {"hit": hit}}}

    page.route("**/forest/?ruleset=item_trial", lambda route: route.fulfill(body=""))
    page.evaluate("location.hash = 'forest/items/revolver'")
    page.get_by_role("button", name="Play with it").click()
    page.wait_for_url("**/forest/?ruleset=item_trial")
    assert saved(pack, "item_trial")["human"] == {"bag": {"revolver": 1, "bullet": 5}}


def test_an_effect_offers_only_what_fits(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/", phone=True)
    begin(page, "statuses", "itch")
    expect(control(page, "effects.+").locator("[value=thrown]")).to_have_count(0)
    choose(page, "effects.+ turn", "effects.0.steps.+ wound", "effects.0.steps.0.+ amount")
    choose(page, "effects.0.steps.0.do light")
    expect(control(page, "effects.0.steps.0.+").locator("option")).to_have_text(
        ["+ More", "Within", "Rounds"]
    )
    expect_soon(page.locator(".card-text")).to_contain_text("Lasts 3 turns")
    expect(page.locator(".card-other")).to_contain_text("持续 3 回合")
    assert fits_the_screen(page)
    save(page)
    assert saved(tmp_path / "pack", "itch")["effects"] == [
        {"when": "turn", "steps": [{"do": "light"}]}
    ]
