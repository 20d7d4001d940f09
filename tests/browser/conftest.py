"""A real server on 127.0.0.1, and pages in the system's Chromium."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.serving import serving
from turnwright.packs.content import load_content
from turnwright.server import create_app

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="session")
def site(content, tmp_path_factory):
    """The server's address."""
    with serving(create_app(content, tmp_path_factory.mktemp("data"))) as address:
        yield address


@pytest.fixture
def own_site(content, tmp_path):
    """Starts a server for one test, with `tmp_path` as its data folder, and gives its address."""

    def start(**options):
        pack = tmp_path / "pack"
        app = create_app(load_content(pack) if pack.exists() else content, tmp_path, **options)
        return servers.enter_context(serving(app))

    with ExitStack() as servers:
        yield start


# Playwright holds this thread's event loop while it runs, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, site, own_site):
    """Opens a path in a fresh profile. A page error or a console error fails the test.

    Chromium logs each refused request as an error: name the statuses that the test provokes in
    `refusals`. It asks for `own_site` so that pages close before their server does.
    """
    contexts, errors = [], []

    def opened(path, *, phone=False, locale="en-US", refusals=()):
        def note(message):
            provoked = any(f"status of {status}" in message.text for status in refusals)
            if message.type == "error" and not provoked:
                errors.append(f"{message.text} at {message.location['url']}")

        device = PHONE if phone else DESKTOP
        context = browser.new_context(
            base_url=site, locale=locale, reduced_motion="reduce", **device
        )
        contexts.append(context)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
