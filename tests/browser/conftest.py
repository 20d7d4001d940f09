"""A real server on 127.0.0.1, and pages in the system's Chromium."""

from contextlib import ExitStack

import pytest

from tests.browser.chromium import chromium
from tests.browser.profiles import Profiles
from tests.browser.sites import serving_pages
from turnwright.server import create_app


@pytest.fixture(scope="session")
def site(content, tmp_path_factory):
    """The server's address."""
    with serving_pages(create_app(content, tmp_path_factory.mktemp("data"))) as address:
        yield address


@pytest.fixture
def own_site(content, tmp_path):
    """Starts a server for one test, with `tmp_path` as its data folder, and gives its address."""

    def start(**options):
        app = create_app(content, tmp_path, **options)
        app.state.live.refresh()  # Or a page's first requests could come before the pack is read.
        assert app.state.live.faults == []
        return servers.enter_context(serving_pages(app))

    with ExitStack() as servers:
        yield start


@pytest.fixture(autouse=True)
def rough_odds(monkeypatch):
    """A page asks for odds at every move of a piece, and shows them alike from fewer battles."""
    monkeypatch.setattr("turnwright.play.autochess.odds._MOST_BATTLES", 10)


@pytest.fixture(autouse=True)
def no_lesson(monkeypatch):
    """Every profile is a new player's, whose run would begin with the lesson."""
    monkeypatch.setattr("turnwright.play.autochess.lessons.find_lesson", lambda catalog: None)


# Playwright holds this thread's event loop while it runs, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="package")
def profiles(browser, site):
    return Profiles(browser, site)


@pytest.fixture
def open_page(profiles, own_site):
    """Opens a path in an empty profile. A page error or a console error fails the test.

    Chromium logs each refused request as an error: name the statuses that the test provokes in
    `refusals`. It asks for `own_site` so that pages are left before their server stops.
    A `script` runs before the page's own. Later tests get the same tab, with its size and routes
    put back: to change more of it, open another in `page.context`. To change that context, or its
    clock, make one from `browser`.
    Pages are not painted: for a screenshot, set PAINT=1 in the environment.
    """
    errors = []

    def opened(path, *, phone=False, locale="en-US", refusals=(), script=None):
        def note(message):
            provoked = any(f"status of {status}" in message.text for status in refusals)
            if message.type == "error" and not provoked:
                errors.append(f"{message.text} at {message.location['url']}")

        def note_thrown(thrown):
            errors.append(thrown.error.stack or thrown.error.message)

        profile = borrowed.enter_context(profiles.borrowed(phone, locale))
        for event, listener in (("console", note), ("weberror", note_thrown)):
            profile.context.on(event, listener)
            borrowed.callback(profile.context.remove_listener, event, listener)
        page = profile.context.new_page() if script else profile.tab
        if script:
            page.add_init_script(script)
        page.goto(path)
        return page

    with ExitStack() as borrowed:
        yield opened
    assert errors == []
