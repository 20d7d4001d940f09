"""The bar that a screen must meet at every size, and axe-core's checks."""

import json
import os
from functools import cache
from pathlib import Path

import pytest

SIZES = ((360, 640), (375, 667), (390, 844), (800, 360), (844, 390), (768, 1024), (1280, 800))
_HERE = Path(__file__).parent
_AXE = _HERE.parents[1] / "node_modules" / "axe-core" / "axe.min.js"
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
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


def assert_fits(page, name, in_view=(), scrolls=False, sizes=SIZES):
    """Turns and resizes the screen as it stands. With PAINT=FOLDER, pictures go there."""
    before, faults = page.viewport_size, []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {each}" for each in layout_faults(page, in_view, scrolls)]
        if (folder := Path(os.environ.get("PAINT", ""))).is_absolute():
            language = page.evaluate("document.documentElement.lang")
            page.screenshot(path=folder / f"{name}-{language}-{width}x{height}.png")
    page.set_viewport_size(before)
    assert not faults, "\n".join([name, *faults])


def assert_accessible(page):
    if not _AXE.exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("This test needs axe-core: run npm install.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script(_AXE))
    faults = page.evaluate(_AXE_FAULTS)
    assert not faults, "\n".join(faults)
