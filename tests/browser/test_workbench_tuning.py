from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen
from tests.browser.waiting import expect_soon

# A blast that fells everyone at once is a draw. The eel outlives one of 60, and so always wins.
BLAST = """\
blast:
  kind: active
  target: {side: everyone, pick: all}
  terms: {damage: 60}  # loud
  steps: [{damage: damage}]
"""
PIECES = """\
eel: {tier: 9, max_hp: 61, actives: [blast]}
ray: {tier: 9, max_hp: 3, actives: [blast]}
"""


def test_a_tuning_outlasts_a_reload_and_is_applied_as_a_save(open_page, own_site, write):
    write("pack/pack.yaml", "format: 1\nedition: 2\n")
    blast = write("pack/autochess/behaviors.yaml", BLAST)
    write("pack/autochess/pieces.yaml", PIECES)
    page = open_page(f"{own_site()}/workbench/", phone=True)

    def with_few_games(route):
        order = route.request.post_data_json
        route.continue_(post_data=order and order | {"games": 16})

    page.route("**/lab/job", with_few_games)
    control(page, "tune").click()
    control(page, "tuning-start").click()
    expect_soon(page.locator(".tuning progress")).to_be_visible()
    page.reload()
    control(page, "tune").click()
    expect(page.locator(".tuning")).to_contain_text("blast.terms.damage: 60 → 61", timeout=60_000)
    assert fits_the_screen(page)
    assert blast.read_text("utf-8") == BLAST
    control(page, "tuning-apply").click()
    expect(control(page, "undo")).to_be_enabled()
    assert blast.read_text("utf-8") == BLAST.replace("60", "61")
