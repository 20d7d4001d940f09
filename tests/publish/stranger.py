"""One who opens a link on a small phone, and plays by touch alone."""

import random
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.fingers import REACH, Finger
from tests.browser.support import control, fits_the_screen, settle
from tests.publish.visiting import STARTING_MS, in_a_new_tab, visit

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
MOST_TAPS = 400
# One look finds what shows and where, since a battle goes on by itself between two looks.
_FIRST_SHOWN = f"""(wanted) => {{
  if (document.querySelector("#loading:not([hidden]), #app[aria-busy=true]")) return null;
  const shown = wanted.find((each) => document.querySelector(each)?.checkVisibility());
  return shown && [shown, [...document.querySelectorAll(shown)].map({REACH})];
}}"""
# Each list has the ending, and then what to tap, by preference.
_IN_A_RUN = [".ending"] + [
    f"[data-key={key}]:enabled" for key in ("anyway", "onward", "end", "choice-0", "fight")
]
_IN_A_MATCH = [".ending", ".encounter .danger:enabled", ".pad :enabled", "[data-key=hide]:enabled"]


@contextmanager
def stranger(browser, link):
    """A console error, or a request to anywhere but the link's folder, fails the test."""
    asked, errors = [], []
    with visit(browser, **PHONE, locale="en-US") as context:
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda thrown: errors.append(thrown.error.message))
        context.on("console", lambda said: said.type == "error" and errors.append(str(said)))
        yield Stranger(context, link)
    assert errors == []
    assert [url for url in asked if not url.startswith((link, "blob:", "data:"))] == []


class Stranger:
    def __init__(self, context, link):
        self._context, self._link = context, link
        self.page = self._finger = None

    def open(self, path=""):
        """In a new tab, with nothing in the HTTP cache to stand in for the service worker."""
        if self.page:
            self._context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.page = in_a_new_tab(self._context, self._link + path)
        self._finger = Finger(self.page)

    def tap(self, *keys):
        for key in keys:
            self.touch(control(self.page, key))

    def touch(self, target):
        target.wait_for()
        self.page.locator("#loading").wait_for(state="hidden")
        self._finger.tap(target)
        settle(self.page, STARTING_MS)

    def team(self):
        """Who stands where, as a screen reader is told."""
        self.page.locator(".camp .token.left").first.wait_for()
        return self.page.locator(".cell.left").evaluate_all("all => all.map((c) => c.ariaLabel)")

    def buy(self, name=""):
        """A piece, which goes straight to the board."""
        self.page.locator(".shop").wait_for()
        fielded = self.page.locator(".camp .token.left")
        before = fielded.count()
        self.touch(self.page.locator(".offer.piece", has_text=name).first.locator(".price"))
        expect(fielded).to_have_count(before + 1)

    def fight(self):
        """Through to the next day's shop."""
        self._play([".camp", *_IN_A_RUN], first="fight")

    def finish_the_run(self):
        self._play(_IN_A_RUN)

    def finish_the_match(self):
        """Wanders, and fights whoever it meets."""
        self._play(_IN_A_MATCH)

    def _play(self, wanted, first=None):
        rng = random.Random(1)
        if first:
            self.tap(first)
            if control(self.page, "anyway").is_visible():
                self.tap("anyway")
            self.page.locator(".battle").wait_for()
        for _ in range(MOST_TAPS):
            look = self.page.evaluate(_FIRST_SHOWN, wanted)
            shown, places = (
                look or self.page.wait_for_function(_FIRST_SHOWN, arg=wanted).json_value()
            )
            if shown == wanted[0]:
                assert fits_the_screen(self.page)
                return
            place = places[rng.randrange(len(places))]
            assert place["cover"] is None, f"{shown} is hidden by {place['cover']}"
            self._finger.tap((place["x"], place["y"]))
            settle(self.page, STARTING_MS)
        raise AssertionError(f"No {wanted[0]} after {MOST_TAPS} taps")
