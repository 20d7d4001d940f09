"""Double taps, and the checks that the other tests judge a layout by."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import assert_accessible, layout_faults

COUNTER = """(repeats) => {
  const button = document.createElement("button");
  button.style.cssText = "position: fixed; inset: 0; z-index: 99; width: 100%; height: 100%";
  button.toggleAttribute("data-repeats", repeats);
  Object.assign(button, { id: "counter", textContent: "0", onclick: () => button.textContent++ });
  document.body.append(button);
}"""
# The pages' policy forbids a style attribute, but not this.
LAID_OUT = """(boxes) => document.body.replaceChildren(...boxes.map(([tag, css]) => {
  const box = Object.assign(document.createElement(tag), { textContent: "Word" });
  box.style.cssText = `position: absolute; top: 0; left: 0; width: 60px; height: 44px; ${css}`;
  box.toggleAttribute("data-overlay", tag === "aside");
  return box;
}))"""


@pytest.mark.parametrize(("repeats", "counts"), [(False, "2"), (True, "4")])
def test_a_double_tap_counts_once_unless_the_control_repeats(open_page, repeats, counts):
    page = open_page("/", phone=True)
    page.evaluate(COUNTER, repeats)
    finger, counter = Finger(page), page.locator("#counter")
    finger.double_tap(counter)
    finger.double_tap(counter)
    finger.swipe(counter, 0, -120)
    assert counter.text_content() == counts


def test_a_tests_own_quick_taps_all_count(open_page):
    page = open_page("/", phone=True)
    page.evaluate(COUNTER, False)
    counter = page.locator("#counter")
    for tap in (Finger(page).tap, type(counter).tap) * 2:
        tap(counter)
    expect(counter).to_have_text("4")


def test_a_double_click_counts_once(open_page):
    page = open_page("/")
    page.evaluate(COUNTER, False)
    page.locator("#counter").dblclick()
    assert page.locator("#counter").text_content() == "1"


def test_the_checks_notice_each_kind_of_fault(open_page):
    page = open_page("/replay/", phone=True)  # It awaits no answer, which would redraw it.
    page.locator("main").wait_for()
    for boxes, fault in [
        ([("button", "")], None),
        ([("button", "height: 30px")], "is 60×30"),
        ([("button", "font-size: 10px")], "is 10.0 px text"),
        ([("button", "top: 900px")], "px high"),
        ([("button", "top: -20px")], "button is out of view"),
        ([("button", ""), ("button", "top: 30px")], "overlaps"),
        ([("button", "top: 99px"), ("p", ""), ("p", "left: 9px")], "overlaps"),
        ([("button", ""), ("aside", "")], "button is under aside"),
    ]:
        page.evaluate(LAID_OUT, boxes)
        faults = layout_faults(page, ["button"])
        assert any(fault in each for each in faults) if fault else faults == [], (boxes, faults)
    with pytest.raises(AssertionError, match="landmark"):
        assert_accessible(page)
