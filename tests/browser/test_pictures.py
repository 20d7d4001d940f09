"""A pack's pictures, on the pages and in the editor."""

import json

from playwright.sync_api import expect

from tests.browser.layout import SIZES, assert_accessible, assert_fits
from tests.browser.support import SLOW, control, exported, fits_the_screen, settle
from tests.browser.test_autochess_page import place
from tests.browser.test_workbench import press, save, saved
from tests.browser.waiting import expect_soon
from tests.packs.drawing import illustrated, png, svg

SIGN = "§"
ART = {"a.svg": svg('<circle r="4" cx="4" cy="4" fill="gold"/>'), "b.png": png(width=30, height=40)}
DROP = """async (target, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
KNOWS_THE_FILES = """async () => {
  const { store } = await import("/workbench/store.js");
  const { api } = await import("/shell/api.js");
  return store.stamp === (await api("GET /workbench")).stamp;
}"""


def all_pictured(content, game, *sections):
    """Every entry has a picture, over an icon that can be looked for."""
    look = {"icon": SIGN, "picture": "a.svg"}
    return {
        f"{game}/{each}.yaml": dict.fromkeys(content.data[game][each], look) for each in sections
    }


def write_pack(tmp_path, entries):
    illustrated(tmp_path / "pack", {path: json.dumps(each) for path, each in entries.items()}, ART)


def expect_no_icon(page):
    assert SIGN not in page.locator("body").inner_text()
    assert "\u2063" not in page.content()


def test_the_auto_chess_draws_pictures_and_its_replay_needs_none(
    open_page, own_site, content, tmp_path
):
    entries = all_pictured(content, "autochess", "pieces", "behaviors", "traits", "relics")
    entries["autochess/pieces.yaml"] |= {
        "tabby": {"name": "Tiger", "icon": SIGN, "picture": "b.png"},
        "tiger": {"name": "Tiger", "icon": SIGN, "picture": "a.svg"},
        "panda": {"icon": "art/gone.png"},
        "salamander": {"icon": "Salamander"},
    }
    write_pack(tmp_path, entries)
    page = open_page(f"{own_site()}/autochess/sandbox/?seed=1")
    for at, piece in enumerate(("tiger", "tabby", "panda", "salamander")):
        place(page, piece, 2 + at % 2 * 2, at // 2)
    assert sorted(page.locator(".token .figure").all_inner_texts()) == ["", "", "Sa", "◆"]
    control(page, "fight").click()
    slider = page.locator(".transport input")
    slider.fill("3")
    assert_fits(page, "battle", [".board"], sizes=SIZES[:1])
    for side, kind in (("left", "svg"), ("right", "png")):
        assert page.locator(f".token.{side} .figure img").get_attribute("src").endswith(kind)
    expect_no_icon(page)
    slider.fill(slider.get_attribute("max"))
    replay = exported(page).path()
    assert "\u2063" not in replay.read_text(encoding="utf-8")

    page.goto("/replay/")  # of the server that has no pack
    page.set_input_files("input[type=file]", replay)
    expect_soon(page.locator(".token .figure", has_text=SIGN)).to_have_count(2)


def test_darkforest_draws_pictures_and_icons_when_they_fail(open_page, own_site, content, tmp_path):
    entries = all_pictured(content, "forest", "items", "rooms", "traps", "statuses")
    field = {"drawing": "+-+-+\n|S S|\n+-+-+\n", "rooms": {"S": {"spawn": True}}}
    field["rooms"]["S"]["kind"] = next(iter(content.data["forest"]["rooms"]))
    entries["forest/maps.yaml"] = {"field": field | {"name": "Field"}}
    duel = {"name": "Duel", "based_on": "classic", "map": "field", "match": {"humans": 2}}
    entries["forest/rulesets.yaml"] = {"duel": duel | {"wanderers": []}}
    write_pack(tmp_path, entries)
    page = open_page(f"{own_site()}/forest/?ruleset=duel&seed=1", refusals=[404])
    settle(page)
    expect(page.locator(".map .kind image").first).to_be_visible()
    expect(page.locator(".item .icon img").first).to_be_visible()
    assert_fits(page, "match", [".map"], sizes=SIZES[-1:])
    expect_no_icon(page)

    page.route("**/pictures/*", lambda route: route.fulfill(status=404))
    page.reload()
    expect_soon(page.locator(".item .icon").first).to_have_text(SIGN)
    expect_soon(page.locator(".map .kind text").first).to_contain_text(SIGN)


def test_a_picture_is_dropped_picked_kept_in_a_draft_and_undone(open_page, own_site, tmp_path):
    page = open_page(f"{own_site()}/workbench/#autochess/pieces/tiger", phone=True, refusals=[422])
    shown, pack = page.locator(".picture-field img"), tmp_path / "pack"
    control(page, "max_hp").evaluate(DROP, ["notes.png", list(b"words")])
    expect_soon(page.locator(".toast")).to_contain_text("notes.png: the file is not a PNG")
    control(page, "max_hp").evaluate(DROP, ["Big Cat.png", list(ART["b.png"])])
    expect_soon(shown).to_have_js_property("naturalWidth", 30)
    assert page.evaluate(KNOWS_THE_FILES)
    page.reload()
    expect(shown).to_have_js_property("naturalWidth", 30, timeout=SLOW)
    expect(page.locator(".entry h2 img")).to_be_visible()
    assert_accessible(page)
    assert fits_the_screen(page)
    save(page)
    assert saved(pack, "tiger") == {"picture": "art/Big-Cat.png"}

    with page.expect_file_chooser() as asked:
        control(page, "picture").tap()
    asked.value.set_files({"name": "老虎.svg", "mimeType": "image/svg+xml", "buffer": ART["a.svg"]})
    expect_soon(page.locator(".picture-field")).to_contain_text("art/老虎.svg")
    press(page, "Remove the picture")
    expect(shown).to_have_count(0)
    save(page)
    control(page, "undo").tap()
    expect(shown).to_have_js_property("naturalWidth", 30, timeout=SLOW)
