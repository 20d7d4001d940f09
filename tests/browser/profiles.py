"""Profiles that are emptied and used again, each with its tab, since a new one starts cold."""

import os
from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.browser.fingers import FIRM_IS_MEANT

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
# A clear page is laid out and takes input as any other, but Chromium skips the costly pixels.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root, dialog, ::backdrop { opacity: 0 !important; }");
  document.adoptedStyleSheets.push(sheet);
}"""
# Every profile asks for reduced motion, so any test fails in which a script moves something.
STILLNESS = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const moves = /"(translate|scale|rotate|transform|left|top)"/.test(JSON.stringify(frames));
    const unwanted = moves && matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (unwanted) console.error(`.${this.className} moves despite reduced motion`);
    return animate.call(this, frames, timing);
  };
}"""
# It runs no script, and is of the pages' site, so the tab keeps its process and what that has read.
RESTING_PLACE = "/shell/tokens.css"


def prepare(context):
    """Gives a context the scripts that every test's pages have."""
    scripts = [STILLNESS, FIRM_IS_MEANT, *([] if os.environ.get("PAINT") else [UNPAINTED])]
    context.add_init_script(";\n".join(scripts))


class Profile:
    def __init__(self, browser, site, phone, locale):
        device = PHONE if phone else DESKTOP
        self.context = browser.new_context(
            base_url=site, locale=locale, reduced_motion="reduce", **device
        )
        prepare(self.context)
        self._viewport = device["viewport"]
        self._origins = set()
        self.context.on("page", lambda page: page.on("framenavigated", self._note))
        self.tab = self.context.new_page()
        self._tools = self.context.new_cdp_session(self.tab)

    def _note(self, frame):
        address = urlsplit(frame.url)
        self._origins.add(f"{address.scheme}://{address.netloc}")

    def empty(self):
        for page in self.context.pages[1:]:
            page.close()
        self.tab.mouse.move(-1, -1)  # Or it would hover over the next test's page.
        self.tab.goto(RESTING_PLACE, wait_until="commit")
        self.tab.unroute_all()
        if self.tab.viewport_size != self._viewport:
            self.tab.set_viewport_size(self._viewport)
        for origin in list(self._origins):
            everything = {"origin": origin, "storageTypes": "all"}
            self._tools.send("Storage.clearDataForOrigin", everything)
        self._origins.clear()


class Profiles:
    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._idle = defaultdict(list)

    @contextmanager
    def borrowed(self, phone, locale):
        """A profile that has stored nothing, and that nobody else is using."""
        idle = self._idle[phone, locale]
        profile = idle.pop() if idle else Profile(self._browser, self._site, phone, locale)
        yield profile
        profile.empty()
        idle.append(profile)
