"""A one-game site's pages, on a host that serves no folder's index."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.layout import assert_accessible, assert_fits
from tests.browser.support import control
from tests.publish.visiting import STARTING_MS, visit
from turnwright.publish.output import publish

COUNT_WORKERS = """window.Worker = new Proxy(Worker, {
  construct: (plain, given) => ((window.workers = (window.workers ?? 0) + 1), new plain(...given)),
})"""


def test_a_stranger_lands_in_the_game_and_finds_the_licences(
    browser, host, content, runtime, tmp_path
):
    identity = content.identity | {"name": "cats", "games": ["autochess"]}
    publish(replace(content, identity=identity), tmp_path, runtime)
    address, errors = host.add(tmp_path), []
    with visit(browser, viewport={"width": 360, "height": 640}, has_touch=True) as context:
        context.on("console", lambda said: said.type == "error" and errors.append(said.text))
        context.on("weberror", lambda thrown: errors.append(thrown.error.message))
        context.add_init_script(COUNT_WORKERS)
        page = context.new_page()
        page.goto(f"{address}index.html")
        expect(page.get_by_role("link", name="Sandbox")).to_have_attribute(
            "href", "/games/mine/autochess/sandbox/index.html", timeout=STARTING_MS
        )
        page.get_by_text("←").tap()
        expect(control(page, "language")).to_be_visible()
        assert page.url.startswith(f"{address}home/index.html")
        page.locator("#loading").wait_for(state="hidden")
        # With no game to list, the home page needs no Python.
        assert page.evaluate("window.workers") is None
        page.get_by_role("link", name="Licences").tap()
        page.get_by_text("Pyodide 314").tap()
        expect(page.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
        assert_fits(page, "licences", scrolls=True, sizes=[(360, 640)])
        assert_accessible(page)
    assert errors == []
