import pytest
from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen, settle


@pytest.fixture
def no_lesson():
    """Here it is wanted."""


def test_a_first_run_begins_with_a_fight_that_one_move_turns(open_page, own_site):
    page = open_page(own_site() + "/autochess/", phone=True, locale="zh-CN")

    def tap(*keys):
        for key in keys:
            control(page, key).tap()
            settle(page)

    tap("begin-easy")
    expect(page.locator(".odds b.left")).to_have_text("蓝方 0%")
    tap("lesson-fight", "end")
    expect(page.locator(".outcome")).to_contain_text("从未发动")
    page.locator(".piece-work summary").first.tap()
    expect(page.locator(".piece-work[open] li", has_text="抢先").first).to_be_visible()
    assert fits_the_screen(page)
    tap("lesson-again")
    page.locator(".pointed-at").tap()
    expect(page.locator(".odds b.left")).to_have_text("蓝方 100%")
    tap("lesson-fight", "end", "lesson-done")
    expect(page.locator(".shop")).to_be_visible()
    page.reload()
    expect(page.locator(".shop")).to_be_visible()
    tap("menu", "learn", "lesson-skip")
    expect(control(page, "resume")).to_be_visible()
