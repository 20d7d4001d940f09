"""A browser and profiles that spend little on a short visit."""

from contextlib import contextmanager
from unittest.mock import patch

from tests.browser import chromium as browsers
from tests.browser.profiles import prepare

STARTING_MS = 180_000
# Optimising all that V8 would costs more than a start. This leaves it Python's hottest functions.
BRIEF_WASM = (
    "--wasm-tiering-budget=500000000 --wasm-lazy-validation"
    " --no-wasm-inlining --no-wasm-loop-unrolling --no-wasm-loop-peeling"
)


@contextmanager
def chromium_for_pyodide():
    flags = f"{browsers.BRIEF_SCRIPTS} {BRIEF_WASM}"
    with patch.object(browsers, "BRIEF_SCRIPTS", flags), browsers.chromium() as browser:
        yield browser


@contextmanager
def visit(browser, **options):
    """A fresh profile, still and unpainted, that waits as long as a start may take."""
    with browser.new_context(reduced_motion="reduce", **options) as context:
        prepare(context)
        context.set_default_timeout(STARTING_MS)
        yield context


def in_a_new_tab(context, address):
    """The others are emptied first and closed last, so that their process and its code live on."""
    others = context.pages
    for other in others:
        other.goto("about:blank")
    page = context.new_page()
    page.goto(address)
    for other in others:
        other.close()
    return page
