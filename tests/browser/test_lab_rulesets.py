from playwright.sync_api import expect

from tests.browser.waiting import expect_soon


def test_a_forest_number_is_swept_over_a_range(open_page):
    page = open_page("/lab/?kind=sweep&game=forest", phone=True)
    page.locator("[data-key=ruleset]").select_option("classic")
    page.locator("[data-key=path]").fill("rulesets.classic.match.round_limit")
    expect(page.locator("[data-key=tries]")).to_have_value("150, 225, 300, 375, 450")
    page.locator("[data-key=tries]").fill("1..3")
    for path in ("traps.pit.wounds", "rulesets.classic.match.round_limit"):
        page.locator("[data-key=path]").fill(path)
    expect(page.locator("[data-key=tries]")).to_have_value("1..3")
    page.locator("[data-key=games]").fill("2")
    page.get_by_role("button", name="Run", exact=True).click()
    expect_soon(page.locator(".caption"), 90_000).to_contain_text("ruleset classic")
    expect(page.get_by_role("link", name="Watch")).to_have_count(3)


def test_the_bots_strength_is_sent_and_remembered(open_page):
    page = open_page("/forest/", phone=True)
    page.get_by_label("Bots' strength").select_option("hard")
    page.reload()
    expect(page.get_by_label("Bots' strength")).to_have_value("hard")
    with page.expect_request("**/forest/matches") as sent:
        page.locator("[data-key='ruleset:classic']").click()
    assert sent.value.post_data_json["strength"] == "hard"
