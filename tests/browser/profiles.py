"""Browser profiles that are emptied and used again, since a new one starts a cold process."""

import os
from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
# A clear page is laid out and takes input as any other, but Chromium skips the costly pixels.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root, dialog, ::backdrop { opacity: 0 !important; }");
  document.adoptedStyleSheets.push(sheet);
}"""


class Profile:
    def __init__(self, browser, site, phone, locale):
        device = PHONE if phone else DESKTOP
        self.context = browser.new_context(
            base_url=site, locale=locale, reduced_motion="reduce", **device
        )
        if not os.environ.get("PAINT"):
            self.context.add_init_script(UNPAINTED)
        # Tabs of one site share a process, and this one keeps it alive.
        self._keeper = self.context.new_page()
        self._keeper.goto("/api/v1/health")
        self._tools = self.context.new_cdp_session(self._keeper)
        self._origins = set()
        self.context.on("page", lambda page: page.on("framenavigated", self._note))

    def _note(self, frame):
        address = urlsplit(frame.url)
        self._origins.add(f"{address.scheme}://{address.netloc}")

    def empty(self):
        for page in self.context.pages[1:]:
            page.close()
        while self._origins:
            everything = {"origin": self._origins.pop(), "storageTypes": "all"}
            self._tools.send("Storage.clearDataForOrigin", everything)


class Profiles:
    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._idle = defaultdict(list)

    @contextmanager
    def borrowed(self, phone, locale):
        """A context that has stored nothing, and that nobody else is using."""
        idle = self._idle[phone, locale]
        profile = idle.pop() if idle else Profile(self._browser, self._site, phone, locale)
        yield profile.context
        profile.empty()
        idle.append(profile)
