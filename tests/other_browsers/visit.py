"""A player at a page: presses what is in view, and notes all that is wrong on the way."""

import time
from pathlib import Path

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.fingers import PAUSE_SECONDS, REACH

UPRIGHT, SIDEWAYS = (375, 667), (800, 360)
PATIENCE_SECONDS = 30
GEOMETRY = (Path(__file__).parents[1] / "browser" / "geometry.js").read_text("utf-8")
WATCH = """window.thrown = [];
addEventListener("error", ({ message }) => thrown.push(message));
addEventListener("unhandledrejection", ({ reason }) => thrown.push(`${reason} ${reason?.stack}`));
addEventListener("securitypolicyviolation", (event) => thrown.push(event.violatedDirective));"""
OFFERED = """if (document.querySelector("#app[aria-busy=true]")) return null;
const root = document.querySelector("dialog:modal") ?? document;
const keys = [...root.querySelectorAll("[data-key]:not(:disabled, [aria-disabled=true])")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .map((control) => control.dataset.key);
return keys.some((key) => arguments[0].includes(key)) ? keys : null;"""
# These float over the board for a moment, on purpose.
NO_SIGNS = 'return !document.querySelector(".happening")'
AIM = f"""const root = document.querySelector("dialog:modal") ?? document;
const found = [...root.querySelectorAll(arguments[0])].find((each) => each.checkVisibility());
return found && ({REACH})(found);"""


class Visit:
    def __init__(self, driver, site, pictures):
        self.driver, self.faults = driver, []
        self._site, self._pictures = site, pictures
        self._seen = set()
        self._pressed_at = 0.0

    def open(self, path):
        self.driver.get(self._site + path)
        self.driver.execute_script(WATCH)
        self.driver.resize(*UPRIGHT)

    def offered(self, *awaited):
        """The keys of all usable controls, once one of these is among them."""
        return self._until(lambda: self.driver.execute_script(OFFERED, awaited), f"No {awaited}")

    def press(self, key):
        """Where it is on the screen. A driver's own click would scroll to it."""

        def aim():
            point = self.driver.execute_script(AIM, f'[data-key="{key}"]')
            return point if point and not point["cover"] else None

        time.sleep(max(0, self._pressed_at + PAUSE_SECONDS - time.monotonic()))
        point = self._until(aim, f"{key} is out of reach")
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(point["x"], point["y"]).click()
        actions.perform()
        self._pressed_at = time.monotonic()
        self.faults += self.driver.execute_script("return thrown.splice(0)")

    def look(self, name, scrolls=False):
        """Measures and pictures a screen both ways up, the first time that it comes."""
        if name in self._seen:
            return
        self._seen.add(name)
        self._until(lambda: self.driver.execute_script(NO_SIGNS), "A floating sign stays")
        for width, height in (SIDEWAYS, UPRIGHT):
            self.driver.resize(width, height)
            time.sleep(1)  # For the window to follow, and for what has just come to settle.
            wishes = {"width": width, "height": height, "inView": [], "scrolls": scrolls}
            script = f"const check = (\n{GEOMETRY}); return check(arguments[0])"
            found = self.driver.execute_script(script, wishes)
            self.faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
            self.picture(f"{name}-{width}x{height}")

    def picture(self, name):
        self.driver.save_screenshot(self._pictures / f"{name}.png")

    def _until(self, question, complaint):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.2)
        return wait.until(lambda _: question(), complaint)
