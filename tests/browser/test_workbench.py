from playwright.sync_api import expect
from ruamel.yaml import YAML

from tests.browser.support import SLOW, control
from tests.browser.waiting import expect_soon
from turnwright.autochess.text.cards import card_text


def press(page, button):
    page.get_by_role("button", name=button, exact=True).click()


def save(page):
    control(page, "save").click()
    expect(control(page, "save")).to_have_text("Save", timeout=SLOW)
    expect(control(page, "balance")).to_be_enabled(timeout=SLOW)


def create(page, button, entry_id):
    press(page, button)
    dialog = page.locator("dialog[open]")
    dialog.get_by_label("ID", exact=True).fill(entry_id)
    dialog.get_by_role("button", name="Create").click()
    expect_soon(page.locator(".entry h2")).to_contain_text(entry_id)


def saved(pack, entry_id):
    files = [YAML(typ="safe").load(path) or {} for path in pack.rglob("*.yaml")]
    return next(file[entry_id] for file in files if entry_id in file)


def test_a_designer_makes_tries_and_weighs_a_piece(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/")
    expect_soon(page.locator(".guide")).to_contain_text("the recipe, and then Approach")
    create(page, "New recipe", "venom_palm")
    for verb in ("damage", "buff", "push"):
        page.get_by_label("Add a step").select_option(verb)
    expect_soon(page.locator(".faulty").first).to_be_visible()
    page.get_by_role("button", name="Move up").last.click()
    control(page, "steps.0.damage.amount").select_option("damage")
    control(page, "steps.2.buff.behavior").select_option("poison")
    control(page, "steps.2.buff.+").select_option("rounds")
    control(page, "steps.2.buff.rounds").select_option("duration")
    control(page, "terms.duration").fill("3")
    control(page, "terms.damage").fill("７")
    expect_soon(page.locator(".card-text")).to_contain_text("7 damage")

    page.get_by_role("link", name="Pieces", exact=True).click()
    expect(page.get_by_role("button", name="New piece")).to_be_visible()
    create(page, "New", "toad_monk")
    control(page, "actives.+").select_option("venom_palm")
    control(page, "actives.+").select_option("approach")
    page.reload()
    expect_soon(page.locator(".findings .sound")).to_be_visible()
    page.get_by_role("button", name="Save (2)").click()
    expect(page.get_by_role("button", name="Undo save")).to_be_enabled(timeout=SLOW)
    assert saved(tmp_path / "pack", "venom_palm")["steps"] == [
        {"damage": "damage"},
        "push",
        {"buff": {"behavior": "poison", "rounds": "duration"}},
    ]
    assert saved(tmp_path / "pack", "toad_monk")["actives"] == ["venom_palm", "approach"]

    workbench = page.url
    page.get_by_role("button", name="Try it").click()
    with page.expect_response(lambda answer: answer.url.endswith("/battles")) as fought:
        control(page, "fight").click()
    assert "venom_palm" in fought.value.text()

    page.goto(workbench)
    page.get_by_role("button", name="Balance").click()
    page.get_by_label("Games", exact=True).fill("10")
    page.get_by_role("button", name="Compare").click()
    expect_soon(page.locator(".report h2").first, 90_000).to_be_visible()
    expect_soon(page.locator(".report")).to_contain_text("Toad Monk")


def test_a_draft_outlasts_a_broken_file_and_a_save_is_undone(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/#autochess/behaviors/fireball", phone=True)
    control(page, "terms.damage").fill("8")
    control(page, "save").click()
    expect(control(page, "undo")).to_be_enabled(timeout=SLOW)
    control(page, "terms.damage").fill("9")
    broken = tmp_path / "pack" / "autochess" / "relics.yaml"
    broken.write_text("charm: [", encoding="utf-8")
    expect(page.locator(".notices")).to_contain_text("relics.yaml", timeout=SLOW)
    broken.write_text("charm: {name: Lucky Charm, passives: [sharp_claws]}", encoding="utf-8")
    expect(page.locator(".notices .faults")).to_have_count(0, timeout=SLOW)
    page.get_by_role("button", name="Load the files").click()
    expect(page.locator(".notices")).to_be_empty(timeout=SLOW)
    page.evaluate("location.hash = 'autochess/relics/charm'")
    expect_soon(page.locator(".entry h2")).to_contain_text("Lucky Charm")
    page.go_back()
    expect(control(page, "terms.damage")).to_have_value("9")
    page.get_by_role("button", name="Discard changes").click()
    expect(control(page, "terms.damage")).to_have_value("8")
    control(page, "undo").click()
    expect(control(page, "terms.damage")).to_have_value("3", timeout=SLOW)


def test_an_entry_is_found_duplicated_and_removed(open_page, own_site, tmp_path, content):
    card = card_text(content.autochess, content.autochess.recipes["hook"])
    page = open_page(f"{own_site()}/workbench/")
    page.get_by_role("searchbox").fill(card.zh)
    expect_soon(control(page, "#autochess/behaviors/hook")).to_be_visible()
    page.get_by_role("searchbox").fill("钩拽")
    page.get_by_role("link", name="Hook").first.click()
    expect_soon(page.locator(".card-text")).to_have_text(card.en)
    create(page, "Duplicate", "long_hook")
    page.get_by_role("button", name="Save (1)").click()
    expect(page.get_by_role("button", name="Undo save")).to_be_enabled(timeout=SLOW)
    assert saved(tmp_path / "pack", "long_hook")["steps"] == [{"damage": "damage"}, "pull"]

    page.get_by_role("button", name="Remove", exact=True).first.click()
    with page.expect_response(lambda answer: answer.url.endswith("/save")):
        page.get_by_role("button", name="Save (1)").click()
    assert not any("long_hook" in file.read_text("utf-8") for file in tmp_path.rglob("*.yaml"))
