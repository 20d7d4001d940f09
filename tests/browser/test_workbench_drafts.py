"""Nothing that a designer typed, in the page or in the files, is lost."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.support import SLOW, control, fits_the_screen
from tests.browser.test_workbench import create, press, save, saved
from tests.browser.waiting import expect_soon
from turnwright.packs.merging import merge

TABBY = "/workbench/#autochess/pieces/tabby"


@pytest.fixture
def pieces(tmp_path):
    file = tmp_path / "pack/autochess/pieces.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("tabby:\n  tier: 2\n", "utf-8")
    return file


@pytest.fixture
def shipped_hp(content):
    return str(content.autochess.pieces["tabby"].max_hp)


def add(file, lines):
    file.write_text(file.read_text("utf-8") + lines, "utf-8")


def test_a_draft_is_merged_with_the_files_and_a_conflict_is_asked(
    open_page, own_site, pieces, shipped_hp
):
    page = open_page(own_site() + TABBY, phone=True)
    control(page, "max_hp").fill("33")
    control(page, "tier").fill("4")
    pieces.write_text("tabby:\n  tier: 3\n  speed: 9  # mine\n", "utf-8")
    control(page, "save").tap()
    expect_soon(page.locator(".conflicts .value")).to_have_text(["4", "3"])
    expect(control(page, "speed")).to_have_value("9")
    assert fits_the_screen(page)
    control(page, "max_hp").fill("34")
    page.reload()
    press(page, "Use theirs")
    save(page)
    assert pieces.read_text("utf-8") == "tabby:\n  tier: 3\n  speed: 9  # mine\n  max_hp: 34\n"

    control(page, "icon").fill("🐯")
    pieces.write_text(pieces.read_text("utf-8").replace("34", "40"), "utf-8")
    control(page, "undo").tap()
    expect_soon(page.locator("dialog .value")).to_have_text(["40", shipped_hp])
    press(page, "Replace them")
    expect(control(page, "max_hp")).to_have_value(shipped_hp, timeout=SLOW)
    expect(control(page, "icon")).to_have_value("🐯")
    control(page, "redo").tap()
    expect_soon(page.locator(".toast")).to_have_text("Redone: changed Tabby.")
    expect(control(page, "max_hp")).to_have_value("34")


def test_an_import_goes_under_the_draft(open_page, own_site, pieces, tmp_path, shipped_hp):
    page = open_page(own_site() + TABBY)
    control(page, "max_hp").fill("33")
    page.get_by_role("link", name="Pieces", exact=True).click()
    sheet = tmp_path / "numbers.csv"
    sheet.write_text("game,section,id,field,value\nautochess,pieces,tabby,speed,9\n", "utf-8")
    page.locator("input[accept*=csv]").set_input_files(sheet)
    expect(control(page, "undo")).to_be_enabled(timeout=SLOW)
    save(page)
    assert saved(tmp_path / "pack", "tabby") == {"tier": 2, "speed": 9, "max_hp": 33}
    control(page, "history").click()
    steps = page.locator("dialog ol > li")
    expect(steps).to_contain_text([f"Max hp {shipped_hp} → 33", "Spreadsheet import"])
    steps.last.get_by_role("button", name="Undo").click()
    expect(control(page, "redo")).to_be_enabled(timeout=SLOW)
    assert saved(tmp_path / "pack", "tabby") == {"tier": 2, "max_hp": 33}


def test_tabs_keep_each_others_drafts(open_page, own_site, pieces, tmp_path):
    first = open_page(own_site() + TABBY)
    second = first.context.new_page()
    second.goto(first.url)
    control(second, "speed").fill("9")
    control(first, "max_hp").fill("33")
    save(second)
    assert saved(tmp_path / "pack", "tabby") == {"tier": 2, "speed": 9}
    control(second, "max_hp").fill("34")
    second.close()
    first.reload()
    expect_soon(first.locator(".conflicts .value")).to_have_text(["34", "33"])
    press(first, "Keep mine")
    first.reload()
    save(first)
    assert saved(tmp_path / "pack", "tabby") == {"tier": 2, "speed": 9, "max_hp": 34}


def test_a_draft_of_whole_entries_carries_over(open_page, own_site, pieces, content):
    def whole(name, **fields):
        entry = {**content.data["autochess"]["pieces"].get(name, {}), **fields}
        return {"game": "autochess", "section": "pieces", "id": name, "entry": entry}

    untouched = list(content.data["autochess"]["pieces"])[1]
    changes = [whole("tabby"), whole(untouched, max_hp=33), whole("mole", max_hp=9)]
    page = open_page(own_site() + "/")
    draft = json.dumps({"changes": changes, "stamp": "of older files"})
    page.evaluate("draft => localStorage.setItem('turnwright.v1.workbench.draft', draft)", draft)
    page.goto(page.url + f"workbench/#autochess/pieces/{untouched}")
    expect(control(page, "max_hp")).to_have_value("33", timeout=SLOW)
    page.reload()
    expect(control(page, "save")).to_have_text("Save (3)", timeout=SLOW)
    expect_soon(page.locator(".conflicts .value")).to_have_text(["1", "2"])


def test_resetting_and_restoring(open_page, own_site, pieces, tmp_path, shipped_hp):
    add(pieces, "  speed: 9\n  max_hp: 30\nmole: {max_hp: 9}\n")
    page = open_page(own_site() + TABBY)
    page.get_by_role("button", name="Reset Speed").dblclick()
    expect(page.locator(".comparison li")).to_contain_text(
        ["Tier 1 → 2", f"Max hp {shipped_hp} → 30"]
    )
    expect(control(page, "speed")).to_have_value("5")
    press(page, "Reset to shipped")
    page.get_by_role("link", name="mole").last.click()
    expect_soon(page.locator(".entry h2")).to_contain_text("mole")
    press(page, "Remove")
    save(page)
    assert "tabby" not in pieces.read_text("utf-8")
    expect(page.locator(".found [aria-current=true] .mark")).to_have_text("removed")
    press(page, "Restore")
    save(page)
    assert saved(tmp_path / "pack", "mole") == {"max_hp": 9}


def test_ids_that_every_object_seems_to_hold(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/")
    create(page, "New piece", "constructor")
    control(page, "actives.+").select_option("claw")
    expect_soon(page.locator(".warnings")).to_be_visible()
    save(page)
    expect_soon(page.locator(".warnings")).to_be_visible()
    control(page, "actives.+").select_option("approach")
    expect_soon(page.locator(".findings .sound")).to_be_visible()
    assert saved(tmp_path / "pack", "constructor")["actives"] == ["claw"]
    page.evaluate("location.hash = 'autochess/economy/difficulties'")
    for key in ("__proto__", "toString"):
        page.get_by_label("+ New id").first.fill(key)
        page.keyboard.press("Enter")
        expect(page.locator(f'.row[data-path="{key}"]')).to_be_visible()
    answer = "import('/shell/api.js').then(it => it.api('GET /health'))"
    seen = page.evaluate(answer + ".then(it => ['constructor' in it, [][it] === undefined])")
    assert seen == [False, True]


def test_the_page_merges_as_the_server_does(open_page):
    rng = random.Random(1)

    def mapping(depth):
        keys = rng.sample(["a", "constructor", "__proto__"], rng.randrange(4))
        return {key: rng.choice([1, True, [1], mapping(depth - 1) if depth else 2]) for key in keys}

    cases = [[mapping(1) if rng.random() < 0.9 else None for _ in range(3)] for _ in range(500)]
    merging = """async (cases) => {
        const { merge } = await import("/workbench/fields.js");
        return JSON.stringify(JSON.parse(cases).map((sides) => Object.values(merge(...sides))));
    }"""
    expected = json.dumps([merge(*sides) for sides in cases], separators=(",", ":"))
    assert open_page("/").evaluate(merging, json.dumps(cases)) == expected
