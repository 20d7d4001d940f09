"""What the browser tests have in common."""

from playwright.sync_api import Error

SLOW = 30_000  # ms, for whatever makes the server build its content again
# Playwright's own wait looks ever less often, and would oversleep by up to half a second.
SETTLED = """limit => new Promise((done, fail) => {
  const timer = setTimeout(() => end(() => fail(new Error("The page stays busy"))), limit);
  const watcher = new MutationObserver(() => setTimeout(look));
  function end(tell) {
    clearTimeout(timer);
    watcher.disconnect();
    tell();
  }
  function look() {
    if (document.querySelector('#app[aria-busy="false"]')?.offsetHeight) end(done);
  }
  watcher.observe(document, {subtree: true, childList: true, attributeFilter: ["aria-busy"]});
  look();
})"""


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def settle(page, limit=SLOW):
    """Waits until the page has the server's answer, and takes input again."""
    try:
        page.evaluate(SETTLED, limit)
    except Error as error:
        if "context was destroyed" not in error.message:
            raise
        settle(page, limit)  # Another page has taken its place.


def exported(page):
    """Presses the export button, and gives the download."""
    with page.expect_download() as download:
        control(page, "export").click()
    return download.value


def fits_the_screen(page):
    # A phone's `innerWidth` grows with whatever sticks out, so it cannot be the measure.
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
