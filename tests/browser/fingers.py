"""Real touch sequences. A finger goes where a thing is on the screen, and never scrolls to it."""

import math
import time

from playwright.sync_api import Locator

# A little more than the pages take for a double tap.
PAUSE_SECONDS, NEAR_PX = 0.36, 44
# A test taps sooner than a player can, so its next tap could pass for half of a double tap.
# Before a press at full force, as all of Playwright's are, a click far away rules that out.
FIRM, LIGHT = 1, 0.5
FIRM_IS_MEANT = """addEventListener("pointerdown", ({ pointerType, pressure }) => {
  if (pointerType !== "touch" || pressure !== 1) return;
  dispatchEvent(new MouseEvent("click", { detail: 1, clientX: -1000 }));
}, { capture: true })"""
REACH = """(element) => {
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = document.elementFromPoint(x, y);
  const cover = element.contains(hit) ? null : hit?.outerHTML.slice(0, 120) ?? "the screen's edge";
  return { x, y, cover };
}"""


class Finger:
    """A target is a locator, or a point as (x, y)."""

    def __init__(self, page):
        self._tools = page.context.new_cdp_session(page)
        self._lifted = (-math.inf, (0, 0))

    def tap(self, target):
        self._stroke([_point_of(target)], time.time(), force=FIRM)

    def double_tap(self, target, gap=0.18):
        """The page gets time to answer the first tap, and sees that gap on any machine."""
        point, began = self._after_a_pause(target), time.time()
        self._stroke([point], began)
        time.sleep(gap)
        self._stroke([point], began + gap)

    def swipe(self, target, dx, dy):
        """A quick flick, as to scroll."""
        x, y = start = self._after_a_pause(target)
        self._stroke(_line(start, (x + dx, y + dy)), time.time())

    def drag(self, source, target, hold=0.4):
        """Presses, waits as one who means it, and carries it over."""
        path = _line(self._after_a_pause(source), _point_of(target))
        self._stroke(path, time.time(), hold)

    def _after_a_pause(self, target):
        (when, where), point = self._lifted, _point_of(target)
        left = when + PAUSE_SECONDS - time.time()
        if left <= 0 or math.dist(point, where) >= NEAR_PX:
            return point
        time.sleep(left)
        return _point_of(target)

    def _stroke(self, path, began, hold=0, force=LIGHT):
        self._touch("touchStart", [path[0]], began, force)
        time.sleep(hold)
        for step, point in enumerate(path[1:], 1):
            self._touch("touchMove", [point], began + hold + step * 0.015)
        self._touch("touchEnd", [], began + hold + len(path) * 0.015)
        self._lifted = (time.time(), path[-1])

    def _touch(self, kind, points, moment, force=LIGHT):
        touches = [{"x": x, "y": y, "force": force} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": moment}
        self._tools.send("Input.dispatchTouchEvent", event)


def _point_of(target):
    if not isinstance(target, Locator):
        return target
    # One call finds what is there already. It takes several to wait for it, or to blame a twin.
    there = target.evaluate_all(f"all => all.map({REACH})")
    found = there[0] if len(there) == 1 else target.evaluate(REACH)
    assert found["cover"] is None, f"{target} is hidden by {found['cover']}"
    return found["x"], found["y"]


def _line(start, end, steps=5):
    return [
        tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        for step in range(steps + 1)
    ]
