"""Starts WebKit and Firefox at a phone's size, through the drivers on PATH."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

# The pages are at a numeric address, so Firefox needs no names, and without them it calls nobody.
FIREFOX_AT_HOME = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
# MiniBrowser's window is never narrower than its toolbar.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 4px; }"


def _program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise SystemExit(f"{names[0]} is not on PATH. See docs/browsers.md.")
    return path


class Firefox(webdriver.Firefox):
    def __init__(self, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = _program("firefox", "firefox-esr")
        options.add_argument("-headless")
        options.enable_bidi = True
        for name, value in FIREFOX_AT_HOME.items():
            options.set_preference(name, value)
        service = FirefoxService(
            _program("geckodriver"), service_args=["--profile-root", str(folder)]
        )
        super().__init__(options=options, service=service)

    def resize(self, width, height):
        """Its window cannot be as narrow as a phone."""
        size = {"width": width, "height": height}
        self.browsing_context.set_viewport(context=self.current_window_handle, viewport=size)


class WebKit(webdriver.WebKitGTK):
    def __init__(self, folder):
        if not os.environ.get("DISPLAY"):
            raise SystemExit("WebKit needs a display. Put xvfb-run before the command.")
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        for path in Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"):
            options.binary_location = str(path)
        style = folder / "gtk-3.0" / "gtk.css"
        style.parent.mkdir()
        style.write_text(NARROW_TOOLBAR)
        settings = {"XDG_CONFIG_HOME": str(folder)}
        service = WebKitService(_program("WebKitWebDriver"), env=os.environ | settings)
        super().__init__(options=options, service=service)

    def resize(self, width, height):
        frame = self.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.set_window_rect(width=width + frame[0], height=height + frame[1])


BROWSERS = {"webkit": WebKit, "firefox": Firefox}
