import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import fits_the_screen, settle
from tests.browser.waiting import expect_soon

MOST_INPUTS = 400
KEYS = {"north": "ArrowUp", "west": "a", "south": "s", "east": "ArrowRight"}
ACTS = {".encounter .danger": "f", ".controls .primary:enabled": "e"}
OWL = "{name: Owl, icon: 🦉, life: 3, bag: {claws: 1}, equip: [claws]}"
# Each ruleset's, and the icons that its whole map then shows.
CHANGES = {
    "standard": (f"{{wanderers: [{OWL}]}}", ["🦉"]),
    "map_a": ("{match: {round_limit: 12}}", []),
}
# All that a step goes by, in one question to the page.
LOOK = """([wanted, ways]) => ({
  shown: wanted.filter(selector => document.querySelector(selector)),
  ways: [...document.querySelectorAll(ways)].map(way => way.dataset.key),
})"""


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def journal(page):
    return page.locator(".log .line").all_inner_texts()


def play_to_the_end(page, phone):
    """Fights whoever it meets, explores each new room, and otherwise wanders."""
    rng, ways = random.Random(1), ".map .step" if phone else ".pad :enabled"
    for _ in range(MOST_INPUTS):
        settle(page)
        seen = page.evaluate(LOOK, [[".ending", *ACTS], ways])
        if ".ending" in seen["shown"]:
            return
        if seen["shown"]:
            button = seen["shown"][0]
            page.tap(button) if phone else page.keyboard.press(ACTS[button])
        elif seen["ways"]:
            index, key = rng.choice(list(enumerate(seen["ways"])))
            page.locator(ways).nth(index).tap() if phone else page.keyboard.press(KEYS[key])
        else:
            page.keyboard.press("h")


def watch_the_match(page, creatures):
    mine = page.locator(".map .room").count()
    page.click('[data-key="watch"]')
    slider = page.get_by_role("slider")
    expect(slider).not_to_have_value("0")  # It plays by itself.
    slider.fill("0")
    assert page.locator(".map .someone").count() == page.locator(".cast .name").count() > 1
    expect(page.locator(".map .creature")).to_contain_text(creatures)

    page.click('[data-key="eyes:0"]')
    expect(page.locator(".map .room")).to_have_count(1)
    page.click('[data-key="ArrowRight"]')
    expect(slider).not_to_have_value("0")
    slider.fill(slider.get_attribute("max"))
    expect(page.locator(".map .room")).to_have_count(mine)
    expect(page.locator('.log [data-type="match_ended"]')).to_have_count(1)
    page.click('[data-key="leave"]')
    settle(page)


@pytest.mark.parametrize(
    ("ruleset", "phone", "locale", "again"),
    [("standard", False, "en-US", "Play again"), ("map_a", True, "zh-CN", "再来一局")],
)
def test_a_match_is_played_to_its_end(open_page, own_site, write, ruleset, phone, locale, again):
    changes, creatures = CHANGES[ruleset]
    write("pack/forest/rulesets.yaml", f"{ruleset}: {changes}")
    page = open_page(f"{own_site()}/forest/?seed=3&ruleset={ruleset}", phone=phone, locale=locale)
    play_to_the_end(page, phone)
    expect(page.locator('.log [data-type="match_ended"]')).to_have_count(1)
    assert fits_the_screen(page)

    watch_the_match(page, creatures)

    page.get_by_role("button", name=again).click()
    expect(page.locator(".ending")).to_have_count(0)
    expect(page.locator(".map .room")).to_have_count(1)


def test_one_tap_takes_a_turn_which_outlives_a_reload_and_a_change_of_language(open_page):
    page = open_page("/forest/?seed=3")
    page.locator(".map .step").first.click()
    expect(page.locator(".status")).to_contain_text("Round 2/")
    expect(page.locator(".map .room")).to_have_count(2)
    expect(page.locator("main")).not_to_contain_text(re.compile("false|undefined|null|NaN"))
    before = journal(page)

    page.reload()
    settle(page)
    assert journal(page) == before

    page.get_by_role("button", name="中文").click()
    expect(page.locator(".status")).to_contain_text("第 2/")
    assert len(journal(page)) == len(before)
    assert not set(journal(page)) & set(before)


def test_the_bag_changes_equipment(open_page):
    page = open_page("/forest/?seed=3")
    page.get_by_role("button", name="Stow").click()
    expect(page.locator(".item.worn")).to_have_count(0)
    settle(page)
    press(page, "1")
    expect(page.locator(".item.worn")).to_contain_text("Dagger")


def test_a_tab_that_fell_behind_catches_up(open_page):
    page = open_page("/forest/?seed=3", refusals=[409])
    settle(page)
    other_tab = page.context.new_page()
    other_tab.goto("/forest/")
    settle(other_tab)
    press(other_tab, "h")

    press(page, "e")
    expect(page.locator(".toast")).to_contain_text("moved on")
    assert journal(page) == journal(other_tab)
    press(page, "h")
    assert page.locator(".toast").count() == 0


def test_a_match_that_the_server_lost_gives_way_to_a_new_one(open_page):
    page = open_page("/", refusals=[404])
    page.evaluate(
        "async ticket => (await import('/shell/storage.js')).remember('forest.ticket', ticket)",
        {"id": "gone", "token": "gone"},
    )
    page.get_by_role("link", name="DarkForest").click()
    expect(page.locator(".toast")).to_contain_text("last match is no longer saved")
    page.click('[data-key="ruleset:classic"]')
    expect(page.get_by_role("button", name="Explore")).to_be_enabled()


def test_sound_is_off_until_asked_for_and_is_remembered(open_page):
    page = open_page("/forest/?seed=3")
    switch = page.get_by_role("button", name="Sound")
    expect(switch).to_have_attribute("aria-pressed", "false")
    switch.click()
    page.reload()
    expect_soon(switch).to_have_attribute("aria-pressed", "true")
    page.evaluate(
        "() => { window.notes = 0; AudioScheduledSourceNode.prototype.stop = () => notes++; }"
    )
    press(page, "e")
    assert page.evaluate("notes") > 0


def test_someone_elses_turn_offers_nothing_until_the_view_changes(open_page):
    page = open_page("/")
    ticket = page.request.post("/api/v1/forest/matches", data={"players": ["A", "B"]}).json()
    page.goto(f"/forest/#match={ticket['id']}&token={ticket['invitations'][0]['token']}")
    expect_soon(page.locator(".senses")).to_contain_text("Waiting")
    expect(page.locator("main .button:enabled:not(.quiet), .map .step")).to_have_count(0)
    for version, verb in enumerate(["start_movement", "hide"]):
        page.request.post(
            f"/api/v1/forest/matches/{ticket['id']}/commands",
            headers={"Authorization": f"Bearer {ticket['token']}"},
            data={"version": version, "command": {"do": verb}},
        )
    expect(page.get_by_role("button", name="Explore")).to_be_enabled()
