from threading import Event
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.layout import assert_accessible, assert_fits
from tests.browser.support import control
from turnwright.core.text import Text
from turnwright.publish.errors import CannotFetch


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_publish_tells_its_progress_and_troubles_and_gives_the_zip(
    open_page, own_site, write, monkeypatch, locale
):
    is_online, may_end = Event(), Event()

    def build_site(content, runtime, progress):
        if not is_online.is_set():
            raise CannotFetch(what="Pyodide", causes="  npm: <b>E403</b>")
        progress(Text("Step 1", "Step 1"), 0.5)
        may_end.wait(60)
        return {"index.html": b"page"}

    monkeypatch.setattr("turnwright.publish.output.build_site", build_site)
    manifest = write("pack/pack.yaml", "format: 1\nedition: 2\nname: my-game\n")
    page = open_page(f"{own_site()}/workbench/", phone=True, locale=locale, refusals=[400, 422])
    dialog = page.locator(".publishing")
    control(page, "publish").click()
    control(page, "publish-start").click()
    expect(dialog).to_contain_text("npm: <b>E403</b>")

    is_online.set()
    items = write("pack/forest/items.yaml", "sword: [")
    control(page, "publish-start").click()
    expect(dialog).to_contain_text("items.yaml")

    items.unlink()
    control(page, "publish-start").click()
    expect(dialog.locator("progress")).to_have_attribute("value", "0.5")
    expect(dialog).to_contain_text("Step 1")
    with page.expect_download() as arriving:
        may_end.set()
    assert arriving.value.suggested_filename == "my-game.zip"
    with ZipFile(arriving.value.path()) as archive:
        assert archive.read("index.html") == b"page"
    expect(dialog).to_contain_text("itch.io")
    expect(dialog.get_by_role("alert")).to_contain_text("“my-game”")
    assert_fits(page, "publish", scrolls=True)
    assert_accessible(page)
    assert list(manifest.parent.rglob("*.zip")) == []
