"""What the browser tests have in common."""

SLOW = 30_000  # ms, for whatever makes the server build its content again


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def settle(page):
    """Waits until the page has the server's answer, and takes input again."""
    page.locator('#app[aria-busy="false"]').wait_for()


def exported(page):
    """Presses the export button, and gives the download."""
    with page.expect_download() as download:
        control(page, "export").click()
    return download.value


def fits_the_screen(page):
    # A phone's `innerWidth` grows with whatever sticks out, so it cannot be the measure.
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
