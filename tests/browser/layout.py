"""The bar that a screen must meet at every size, and axe-core's checks."""

import json
import os
from functools import cache
from pathlib import Path

import pytest

SIZES = ((360, 640), (375, 667), (390, 844), (800, 360), (844, 390), (768, 1024), (1280, 800))
TIGHTEST = ((360, 640), (800, 360))
_HERE = Path(__file__).parent
_AXE = _HERE.parents[1] / "node_modules" / "axe-core" / "axe.min.js"
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SWITCH = "document.querySelector('[data-key=language]').click()"
_AXE_FAULTS = """async () => {
  // Unpainted pages are clear, and colours can be judged only as they are shown.
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [];
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  document.adoptedStyleSheets = sheets;
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


@cache
def _script(path):
    return path.read_text("utf-8")


def layout_faults(page, in_view=(), scrolls=False):
    """At the page's present size. `in_view` has selectors, and `scrolls` lets it run downwards."""
    wishes = {**page.viewport_size, "inView": list(in_view), "scrolls": scrolls}
    check = f"{_TWO_FRAMES}.then(() => ({_script(_HERE / 'geometry.js')})({json.dumps(wishes)}))"
    return page.evaluate(check)


def assert_fits(page, name, in_view=(), scrolls=False, sizes=SIZES, translated=()):
    """Turns and resizes the screen as it stands. With PAINT=FOLDER, pictures go there.

    It is then tried in the other language at the sizes in `translated`.
    """
    before, faults = page.viewport_size, []

    def measure(width, height, note=""):
        _resize(page, {"width": width, "height": height})
        found = layout_faults(page, in_view, scrolls)
        faults.extend(f"{width}x{height}{note}: {each}" for each in found)
        if (folder := Path(os.environ.get("PAINT", ""))).is_absolute():
            language = page.evaluate("document.documentElement.lang")
            page.screenshot(path=folder / f"{name}-{language}-{width}x{height}.png")

    # A resize costs more than a check, so the two languages meet at a size that they share.
    for size in sorted(sizes, key=lambda size: size in translated[:1]):
        measure(*size)
    if translated:
        page.evaluate(_SWITCH)
        for size in translated:
            measure(*size, ", translated")
        page.evaluate(_SWITCH)
    _resize(page, before)
    assert not faults, "\n".join([name, *faults])


def _resize(page, size):
    if page.viewport_size != size:
        page.set_viewport_size(size)


def assert_accessible(page):
    if not _AXE.exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("This test needs axe-core: run npm install.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script(_AXE))
    faults = page.evaluate(_AXE_FAULTS)
    assert not faults, "\n".join(faults)
