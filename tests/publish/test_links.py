"""A one-game site's pages, on a host that serves no folder's index."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.layout import assert_accessible, assert_fits
from tests.browser.support import control
from turnwright.publish.output import publish


def test_a_stranger_lands_in_the_game_and_finds_the_licences(
    browser, host, content, runtime, tmp_path
):
    identity = content.identity | {"name": "cats", "games": ["autochess"]}
    publish(replace(content, identity=identity), tmp_path, runtime)
    address, errors = host.add(tmp_path), []
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True) as context:
        context.on("console", lambda said: said.type == "error" and errors.append(said.text))
        context.on("weberror", lambda thrown: errors.append(thrown.error.message))
        page = context.new_page()
        page.goto(f"{address}index.html")
        expect(page.get_by_role("link", name="Sandbox")).to_have_attribute(
            "href", "/games/mine/autochess/sandbox/index.html", timeout=120_000
        )
        page.get_by_text("←").tap()
        expect(control(page, "language")).to_be_visible()
        assert page.url.startswith(f"{address}home/index.html")
        page.get_by_role("link", name="Licences").tap(timeout=120_000)
        page.get_by_text("Pyodide 314").tap()
        expect(page.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
        assert_fits(page, "licences", scrolls=True, sizes=[(360, 640)])
        assert_accessible(page)
    assert errors == []
