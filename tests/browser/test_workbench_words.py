"""A designer writes chance, groups, the shop and traits with the forms alone."""

from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen
from tests.browser.test_workbench import create, save, saved
from tests.browser.waiting import expect_soon

RESULT = {"scope": "piece", "field": "max_hp", "add": "bonus", "mode": "accumulate", "lasts": "run"}


def begin(page, section, entry_id):
    page.evaluate("section => location.hash = `autochess/${section}`", section)
    expect_soon(page.locator(".welcome")).to_be_attached()
    create(page, "New", entry_id)


def choose(page, *choices, inside=""):
    """Each is a menu's key and the word chosen there."""
    for choice in choices:
        key, word = choice.split()
        control(page, inside + key).select_option(word)


def grow(page):
    choose(page, "steps.+ modify")
    parts = ("scope.name piece", "field max_hp", "add add", "add.amount bonus")
    choose(page, *parts, "mode accumulate", "lasts run", inside="steps.0.modify.")


def shows(page, words):
    expect_soon(page.locator(".card-text")).to_contain_text(words)
    assert fits_the_screen(page)


def test_a_dodge_and_steps_inside_steps(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/", phone=True)
    begin(page, "behaviors", "duck")
    choose(page, "kind passive", "when.+ before_damage", "steps.+ adjust")
    choose(page, "add cancel", "+ chance", "chance chance", inside="steps.0.adjust.")
    shows(page, "50%")
    expect(control(page, "try")).to_be_enabled()

    begin(page, "behaviors", "gamble")
    groups = control(page, "steps.+").locator("optgroup")
    assert groups.evaluate_all("all => all.map(g => [g.label, g.children.length])") == [
        ["Battle verbs", 23],
        ["Shop verbs", 5],
        ["Groups", 2],
    ]
    choose(page, "steps.+ one_of")
    choose(page, "+ push", "+ all_of", inside="steps.0.one_of.steps.")
    inner = "steps.0.one_of.steps.1.all_of.steps."
    choose(page, "+ damage", "0.damage.amount damage", "+ buff", inside=inner)
    heading = "Steps › 1 › One of › Steps › 2 › All of › Steps › 2 › Buff › Recipe"
    expect_soon(page.locator(".faults strong")).to_have_text(heading)
    expect_soon(page.locator(".faulty")).to_have_attribute("data-path", f"{inner}1.buff.behavior")
    choose(page, "1.buff.behavior poison", inside=inner)
    shows(page, "Poison")
    assert control(page, f"{inner}0.damage.amount").bounding_box()["width"] > 80

    save(page)
    dodge = saved(tmp_path / "pack", "duck")
    assert dodge["steps"] == [{"adjust": {"cancel": True, "chance": "chance"}}]
    assert (dodge["terms"], "tags" in dodge) == ({"chance": 50}, False)
    assert saved(tmp_path / "pack", "gamble")["steps"] == [
        {"one_of": ["push", {"all_of": [{"damage": "damage"}, {"buff": "poison"}]}]}
    ]


def test_growth_a_consumable_and_a_trait(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/")
    begin(page, "behaviors", "welcome_gift")
    choose(page, "kind passive", "when.+ bought", "target.side other_allies")
    grow(page)
    shows(page, "bought")
    expect(control(page, "try")).to_be_disabled()

    begin(page, "behaviors", "plum")
    choose(page, "kind passive", "tags.+ consumable", "target.side self")
    grow(page)
    expect_soon(page.locator(".warnings")).to_contain_text("nothing sells or gives")
    control(page, "tier").fill("1")
    expect_soon(page.locator(".findings .sound")).to_be_visible()

    begin(page, "traits", "prickly")
    for level, passive in enumerate(["spikes", "far_sight"]):
        control(page, "levels.+").click()
        control(page, f"levels.{level}.count").fill(str(level + 1))
        choose(page, f"levels.{level}.passives.+ {passive}")
    shows(page, "(2)")
    expect_soon(page.locator(".warnings")).to_contain_text("no piece has the trait")
    for piece in ("bat", "mouse"):
        page.evaluate("piece => location.hash = `autochess/pieces/${piece}`", piece)
        expect_soon(page.locator(".entry h2")).to_contain_text(piece)
        choose(page, "traits.+ prickly")
    expect_soon(page.locator(".findings .sound")).to_be_visible()

    save(page)
    pack = tmp_path / "pack"
    assert (
        saved(pack, "welcome_gift")["steps"] == saved(pack, "plum")["steps"] == [{"modify": RESULT}]
    )
    assert saved(pack, "prickly")["levels"] == [
        {"count": 1, "passives": ["spikes"]},
        {"count": 2, "passives": ["far_sight"]},
    ]
    assert "prickly" in saved(pack, "bat")["traits"]


def test_a_bare_verbs_fault_is_headed_in_chinese(open_page):
    page = open_page("/workbench/#autochess/behaviors/claw", locale="zh-CN")
    choose(page, "steps.+ buff")
    expect_soon(page.locator(".faults strong")).to_have_text("步骤 › 2 › 施加 Buff › 配方")
