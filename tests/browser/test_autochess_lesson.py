import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import TIGHTEST, assert_accessible, assert_fits
from tests.browser.support import control, settle

IN_VIEW = [".board", ".odds", '[data-key="lesson-fight"]', ".hint-bubble"]


@pytest.fixture
def no_lesson():
    """Here it is wanted."""


def test_a_first_run_begins_with_a_fight_that_one_move_turns(open_page, own_site):
    page = open_page(own_site() + "/autochess/", phone=True, locale="zh-CN")
    finger = Finger(page)

    def tap(*keys):
        for key in keys:
            finger.tap(control(page, key))
            settle(page)

    tap("begin-easy")
    expect(page.locator(".odds b.left")).to_have_text("蓝方 0%")
    assert_fits(page, "lesson", IN_VIEW, sizes=TIGHTEST)
    tap("lesson-fight", "end")
    expect(page.locator(".outcome")).to_contain_text("从未发动")
    page.locator(".piece-work summary").first.tap()
    expect(page.locator(".piece-work[open] li", has_text="抢先").first).to_be_visible()
    assert_fits(page, "lesson-lost", [".board", ".outcome"], sizes=TIGHTEST)
    tap("lesson-again")
    tap("language")
    assert_fits(page, "lesson", [*IN_VIEW, ".pointed-at"])
    assert_accessible(page)
    finger.double_tap(page.locator(".pointed-at"))
    expect(page.locator(".odds b.left")).to_have_text("Blue 100%")
    tap("lesson-fight", "end", "lesson-done")
    expect(page.locator(".shop")).to_be_visible()
    page.reload()
    expect(page.locator(".shop")).to_be_visible()
    tap("menu", "learn", "lesson-skip")
    expect(control(page, "resume")).to_be_visible()
