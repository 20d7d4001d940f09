"""A browser and profiles that spend little on a short visit."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from tests.browser import chromium as browsers
from tests.browser.profiles import UNPAINTED

STARTING_MS = 180_000
# Optimising all that V8 would costs more than a start. This leaves it Python's hottest functions.
BRIEF_WASM = (
    "--wasm-tiering-budget=500000000"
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
        if not os.environ.get("PAINT"):
            context.add_init_script(UNPAINTED)
        context.set_default_timeout(STARTING_MS)
        yield context
