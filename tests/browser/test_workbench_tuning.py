from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen

# A blast fells all who have 6 hp at once, which is a draw. With 7, the eel always wins.
BLAST = "blast: {kind: active, target: {side: everyone, pick: all}, terms: {damage: 6}, steps: [{damage: damage}]}"
PIECES = """\
eel: {{tier: 9, max_hp: {}, actives: [blast]}}  # slippery
ray: {{tier: 9, max_hp: 6, actives: [blast]}}
"""


def test_a_tuning_outlasts_a_reload_is_applied_and_undone(open_page, own_site, write):
    write("pack/pack.yaml", "format: 1\nedition: 2\n")
    write("pack/autochess/behaviors.yaml", BLAST)
    pieces = write("pack/autochess/pieces.yaml", PIECES.format(7))
    page = open_page(f"{own_site()}/workbench/", phone=True)

    def with_few_games(route):
        order = route.request.post_data_json
        route.continue_(post_data=order and order | {"games": 16})

    page.route("**/lab/job", with_few_games)
    control(page, "tune").click()
    control(page, "tuning-start").click()
    expect(page.locator(".tuning progress")).to_be_visible()
    page.reload()
    control(page, "tune").click()
    expect(page.locator(".tuning")).to_contain_text("pieces.eel.max_hp: 7 → 6", timeout=90_000)
    assert fits_the_screen(page)
    assert pieces.read_text("utf-8") == PIECES.format(7)
    control(page, "tuning-apply").click()
    expect(control(page, "undo")).to_be_enabled()
    assert pieces.read_text("utf-8") == PIECES.format(6)
    control(page, "undo").click()
    expect(control(page, "redo")).to_be_enabled()
    assert pieces.read_text("utf-8") == PIECES.format(7)
