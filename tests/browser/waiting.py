"""Waits that cost the browser little."""

from playwright.sync_api import expect

from tests.browser.support import SLOW


def expect_soon(locator, timeout=SLOW):
    """For what is yet to come: at each miss, `expect` alone would describe the whole page."""
    locator.first.wait_for(state="attached", timeout=timeout)
    return expect(locator)
