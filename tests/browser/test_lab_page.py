from pathlib import Path

from playwright.sync_api import expect

from tests.browser.waiting import expect_soon
from turnwright.core.text import Text
from turnwright.lab.build import INSTALL_COMPILED, core_in_use
from turnwright.lab.report import charts
from turnwright.lab.report.html_file import report_html
from turnwright.lab.report.parts import Finding, MatchRef, Report, Section, Table
from turnwright.lab.report.view import report_view
from turnwright.lab.stats import wilson

NAME = "</script><b>Ox</b> &amp; <!--"


def test_a_job_ends_in_charts_and_a_finding_plays(open_page):
    page = open_page("/lab/")
    page.get_by_role("button", name="Sweep a number").click()
    page.locator("[data-key=term]").select_option(index=0)
    page.get_by_label("Values to try").fill("1..2")
    page.get_by_label("Games", exact=True).fill("1")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    expect_soon(page.locator(".chart .point").first, 90_000).to_be_attached()
    expect(page.locator(".report")).to_contain_text("The same 1 battle within")
    expect(page.locator(".outdated")).to_be_hidden()
    job = page.request.get("/internal/lab/job").json()
    page.route("**/lab/job", lambda route: route.fulfill(json=job))
    page.route("**/lab/values", lambda route: route.fulfill(json=[1, 2]))
    for news, mark in (({"outdated": True}, "Out of date"), ({"state": "failed"}, "earlier job")):
        job |= news
        page.locator("form").evaluate("form => form.requestSubmit()")
        expect(page.locator(".outdated")).to_contain_text(mark)
    expect(page.locator(".outdated")).to_contain_text("Out of date")
    page.goto(page.get_by_role("link", name="Watch").first.evaluate("link => link.href"))
    expect_soon(page.locator(".board")).to_be_visible()


def test_the_pure_core_is_named_with_the_readmes_command(open_page, own_site):
    page = open_page(f"{own_site()}/lab/", phone=True, refusals=[403])
    page.get_by_role("button", name="Sweep a number").click()
    expect_soon(page.locator("[data-key=term] option").first).to_be_attached()
    expect(page.get_by_text(INSTALL_COMPILED)).to_have_count(int(core_in_use() == "python"))
    assert INSTALL_COMPILED in (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    page.route("**/lab/job", lambda route: route.fulfill(json={"state": "idle", "reports": 0}))
    page.get_by_role("button", name="Whole runs").tap()
    page.get_by_label("Runs", exact=True).fill("7")
    with page.expect_request("**/lab/job") as sent:
        page.get_by_role("button", name="Run", exact=True).tap()
    assert sent.value.post_data_json["study"] == {"kind": "runs", "runs": 7}
    refusal = {"error": {"code": "owner_only", "message": {"en": "Not yours", "zh": "不行"}}}
    page.route("**/lab/job", lambda route: route.fulfill(status=403, json=refusal))
    page.reload()
    expect_soon(page.locator("main")).to_have_text("Not yours")


def test_the_file_stands_alone_and_names_stay_text(open_page, content, tmp_path):
    name = Text(NAME, f"牛{NAME}")
    chart = charts.interval_bars([name], [wilson(6, 10)], name)
    findings = [Finding(name, MatchRef("standard", 1))]
    table = Table([name] * 6, [[NAME] * 6])
    report = Report(name, [Section("a", name, name, chart, table, findings)], {})
    path = tmp_path / "report.html"
    path.write_text(report_html(report_view(report, content), content), encoding="utf-8")
    page = open_page(path.as_uri(), phone=True)
    expect_soon(page.locator(".ytick")).to_have_text(name.en)
    page.get_by_role("button", name="中文").click()
    expect_soon(page.locator(".ytick")).to_have_text(name.zh)
    expect(page.locator("pre")).to_contain_text("种子 1")
    page.locator("summary").last.click()
    assert page.locator(".scroller").last.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert page.locator("b").count() == 0
    assert page.evaluate("performance.getEntriesByType('resource')") == []
