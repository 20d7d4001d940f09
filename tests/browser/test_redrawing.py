"""What a redraw keeps, and what it changes."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import control, settle

# `draw(changes)` redraws a small page of every kind of element that has a state of its own.
SPECIMEN = """async () => {
  const { h, lasting, render } = await import("/shell/dom.js");
  const root = document.body.appendChild(h("div", { id: "specimen" }));
  const tall = () => h("p", { style: { height: "500px" } });
  const box = { height: "40px", overflow: "auto" };
  const held = lasting(h("div", { id: "held", style: box }, tall()));
  window.state = { rows: ["a", "b"], name: "", count: 0, heard: [] };
  window.draw = (changes) => {
    const { rows, name, count, notice, open } = Object.assign(state, changes);
    const oninput = ({ target }) => draw({ name: target.value });
    render(
      root,
      notice && h("div", { class: "notice" }, notice),
      h("button", { "data-key": "press", onclick: () => state.heard.push(count) }, count),
      h("div", { class: "list", style: box }, tall()),
      h("div", { class: "around" }, held),
      h("details", { open }, h("summary", {}, "Fold"), count),
      h("select", {}, ["x", "y"].map((value) => h("option", { value }, value, count))),
      h("input", { "data-key": "name", value: name, oninput }),
      rows.map((row) => h("label", {}, row, h("input", { "data-key": row, value: "" }))),
    );
  };
  draw();
}"""


@pytest.fixture
def page(open_page):
    page = open_page("/replay/")
    page.evaluate(SPECIMEN)
    return page


def test_scroll_folds_choices_and_animations_go_on(page):
    page.get_by_text("Fold").click()
    page.locator("select").select_option("y")
    boxes = page.locator(".list, #held")
    boxes.evaluate_all(
        "all => all.forEach(box => { box.scrollTop = 90; box.animate({opacity: 0.5}, 1e6); })"
    )
    page.evaluate("draw({count: 1, notice: 'New'})")
    expect(page.locator("details")).to_have_text("Fold1")
    expect(page.locator("details")).to_have_attribute("open", "")
    expect(page.locator("select")).to_have_value("y")
    states = boxes.evaluate_all(
        "all => all.map(box => [box.scrollTop, box.getAnimations().length])"
    )
    assert states == [[90, 1], [90, 1]]
    page.evaluate("draw({open: true}), draw({open: false})")
    expect(page.locator("details[open]")).to_have_count(0)


def test_typing_goes_on_while_rows_come_and_move(page):
    control(page, "b").press_sequentially("ac")
    page.keyboard.press("ArrowLeft")
    for rows in (["new", "a", "b"], ["b", "a", "new"], ["a", "b"]):
        page.evaluate("rows => draw({rows})", rows)
        expect(page.locator("label")).to_have_text(rows)
        page.keyboard.type("b")
    expect(control(page, "b")).to_have_value("abbbc")
    expect(control(page, "a")).to_have_value("")


def test_a_composition_goes_on_and_then_the_page_has_the_say(page):
    control(page, "name").focus()
    keyboard = page.context.new_cdp_session(page)
    for text in ("s", "sen"):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **ends})
        page.evaluate("draw({name: 'older'})")
    keyboard.send("Input.insertText", {"text": "森"})
    expect(control(page, "name")).to_have_value("森")
    page.evaluate("draw({name: ''})")
    expect(control(page, "name")).to_have_value("")


def test_a_press_outlasts_a_redraw_and_reaches_the_latest_handler_once(page):
    control(page, "press").hover()
    page.mouse.down()
    page.evaluate("draw({count: 1}), draw({count: 2})")
    page.mouse.up()
    assert page.evaluate("state.heard") == [2]


def test_the_same_markup_still_brings_its_handlers_entries_and_lasting_elements(page):
    found = page.evaluate("""async () => {
      const { h, lasting, render } = await import("/shell/dom.js");
      const [root, heard] = [document.body.appendChild(h("div")), []];
      const held = [1, 2].map((count) => {
        const own = [lasting(h("i")), lasting(h("u"))];
        const press = h("button", { onclick: () => heard.push(count) });
        const field = h("input", { value: "page's" });
        render(root, h("div", {}, h("p", {}, press, field, own[0]), own[1]));
        if (count === 1) field.value = "other";
        return own;
      });
      root.querySelector("button").click();
      const shown = held.flat().map((each) => each.isConnected);
      return [heard, root.querySelector("input").value, shown];
    }""")
    assert found == [[2], "page's", [False, False, True, True]]


def test_a_kept_part_is_built_again_only_for_other_data_or_another_language(page):
    built = page.evaluate("""async () => {
      const { h } = await import("/shell/dom.js");
      const { setLanguage } = await import("/shell/i18n.js");
      const kept = (await import("/shell/kept-part.js")).keptPart();
      let builds = 0;
      const show = (data) => kept(data, () => h("p", {}, (builds += 1))).textContent;
      return [show([1]), show([1]), show([2]), (setLanguage("zh"), show([2]))];
    }""")
    assert built == ["1", "1", "2", "3"]


def test_the_guard_drops_work_meanwhile_and_opens_after_a_failure(page):
    done = page.evaluate("""async () => {
      const { whileBusy } = await import("/shell/busy.js");
      const attempt = (work) => whileBusy(document.body, work).catch(() => "failed");
      const together = [attempt(() => Promise.reject()), attempt(async () => "second")];
      return [...await Promise.all(together), await attempt(async () => "third")];
    }""")
    assert done == ["failed", None, "third"]


def test_the_forest_keeps_its_elements_but_walks_each_step(open_page):
    page = open_page("/forest/?seed=1")
    settle(page)
    gear, walk = page.query_selector(".gear"), page.query_selector(".walk")
    control(page, "sound").click()
    assert walk.evaluate("element => element.isConnected")
    page.locator(".pad button:enabled").first.click()
    page.wait_for_function("element => !element.isConnected", arg=walk)
    assert gear.evaluate("element => element.isConnected")


def test_the_workbench_keeps_the_caret_and_reverts_what_was_typed(open_page):
    page = open_page("/workbench/#autochess/pieces")
    page.locator(".catalog .found a").first.click()
    field = control(page, "max_hp")
    saved = field.input_value()
    field.fill("13")
    page.keyboard.press("ArrowLeft")
    control(page, "language").dispatch_event("click")
    page.keyboard.type("2")
    expect(field).to_have_value("123")
    control(page, "language").dispatch_event("click")
    page.locator(".entry header button").first.dispatch_event("click")
    expect(field).to_have_value(saved)
