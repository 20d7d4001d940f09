"""Loading, keeping and updating a site, with no Python in it."""

from collections import Counter
from dataclasses import replace
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.layout import assert_accessible, assert_fits
from tests.publish.little_site import (
    RUNTIME,
    assert_shows,
    kept,
    little_site,
    upload,
    wait_until_kept,
)
from tests.publish.visiting import visit

FOR_A_YEAR = {"Cache-Control": "max-age=31536000"}
DOWNLOADED = """async () => {
  const arrival = document.querySelector('[src*="arrival.js"]').src;
  await (await import(arrival.replace(/arrival.*/, "downloads.js"))).downloaded;
}"""
INSTALLING_ENDS = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing && installing.state !== "redundant" && installing.state !== "activated") {
    await new Promise((done) => (installing.onstatechange = done));
  }
}"""


@pytest.fixture(scope="module")
def old(content):
    return little_site(content, "old")


@pytest.fixture(scope="module")
def new(content):
    return little_site(content, "new")


@pytest.fixture
def page(browser):
    with visit(browser, viewport={"width": 360, "height": 640}) as context:
        yield context.new_page()


def test_the_bar_counts_bytes_and_a_broken_download_is_tried_again(browser, host, content):
    title = {"en": "Cats <b> & {Mice}", "zh": "猫和老鼠"}
    files = little_site(replace(content, identity=content.identity | {"title": title}), "old")
    host.headers["Content-Encoding"], host.cut[f"/game/{RUNTIME}"] = "gzip", Event()
    with visit(browser, locale="zh-CN") as context:
        page = context.new_page()
        page.goto(upload(host, files))
        expect(page.locator("#loading-title")).to_have_text("猫和老鼠", use_inner_text=True)
        expect(page.locator("#loading [lang=en]")).to_have_text(title["en"])
        expect(page.get_by_text("1.0 / 2.0 MB")).to_be_visible()
        assert page.evaluate("document.querySelector('progress').position") == pytest.approx(
            0.5, abs=0.05
        )
        host.cut.pop(f"/game/{RUNTIME}").set()
        expect(page.get_by_role("status")).to_contain_text("下载中断")
        assert_fits(page, "loading", ["#loading button"], sizes=[(360, 640), (800, 360)])
        assert_accessible(page)
        page.get_by_role("button", name="重试").click()
        assert_shows(page, "old")
        assert page.get_attribute("[rel=manifest]", "href") == "app/zh.json"
        wait_until_kept(page)
    twice = {path for path, count in Counter(host.asked).items() if count > 1}
    # The page and the worker each import `word.js`, and this host allows no cache.
    assert twice - {"/game/service-worker.js", "/game/word.js"} == {f"/game/{RUNTIME}"}


def test_an_update_is_whole_and_leaves_an_open_tab_and_other_games_alone(page, host, old, new):
    host.headers |= FOR_A_YEAR
    address, below = upload(host, old), upload(host, old, "game/below")
    for each in (address, below):
        page.goto(each)
        wait_until_kept(page)
    page.goto(address)
    before = kept(page)

    upload(host, new | {"late.js": old["late.js"]})
    page.evaluate(INSTALLING_ENDS)
    page.reload()
    assert_shows(page, "old")
    expect(page.get_by_text("new version")).to_be_hidden()

    # A portal adds its own lines to the page.
    upload(host, new | {"index.html": new["index.html"] + b"<!-- portal -->"})
    host.asked.clear()
    page.evaluate(INSTALLING_ENDS)
    page.evaluate(INSTALLING_ENDS)  # The first may have joined a check that was under way.
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    assert f"/game/{RUNTIME}" not in host.asked
    expect(page.get_by_role("button", name="Later")).to_be_in_viewport(ratio=1)

    host.is_down = True
    second = page.context.new_page()
    second.goto(address.removesuffix("index.html") + "?seed=1#here")
    assert_shows(second, "new")
    assert second.url.endswith("/game/?seed=1#here")
    assert page.evaluate("Promise.all([fromLate(), fromWorker()])") == ["old", "old old"]
    second.close()
    page.get_by_role("button", name="Update").click()
    assert_shows(page, "new")

    own, other = f"turnwright {host.origin}/game/", f"turnwright {host.origin}/game/below/"
    for _ in range(600):
        if len((after := kept(page))[own]) == len(before[own]):
            break
        # The browser may still have counted the closed tab, and the page says so again when shown.
        page.evaluate("dispatchEvent(new Event('pageshow'))")
        page.wait_for_timeout(50)
    assert len(after[own]) == len(before[own])
    assert (after.keys(), after[other]) == ({own, other}, before[other])
    page.goto(below)
    assert_shows(page, "old")


def test_a_visit_that_ends_before_python_starts_installs_the_service_worker(page, host, old):
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    address = upload(host, old)
    page.goto(address)
    page.locator("#loading.starting").wait_for()
    page.evaluate(DOWNLOADED)
    assert "/game/service-worker.js" not in host.asked
    with page.context.expect_event("serviceworker"):
        page.goto(address.replace("index.html", "word.js"))


def test_with_no_service_worker_a_hosts_cache_mixes_nothing(page, host, old, new):
    page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches")
    host.headers |= FOR_A_YEAR
    page.goto(upload(host, old))
    assert_shows(page, "old")
    upload(host, new | {"word.js": old["word.js"], "engine/content.json": b"old"})
    page.reload()
    expect(page.get_by_text("did not load")).to_be_visible()
    upload(host, new | {"engine/content.json": b"old"})
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("status")).to_contain_text("in the middle of an update")
    upload(host, new)
    page.get_by_role("button", name="Try again").click()
    assert_shows(page, "new")
    assert host.asked.count(f"/game/{RUNTIME}") == 1


def test_a_frame_with_no_origin_plays_if_the_host_allows_it_or_says_why_not(page, host, old):
    frame = f'<iframe sandbox="allow-scripts" src="{upload(host, old)}"></iframe>'
    page.goto(upload(host, {"index.html": frame.encode()}, "portal"))
    expect(page.frame_locator("iframe").get_by_text("a tab of its own")).to_be_visible()
    host.headers["Access-Control-Allow-Origin"] = "*"
    page.reload()
    assert_shows(page.frame_locator("iframe"), "old")


def test_each_page_says_what_to_do_when_opened_as_a_file(page, published, tmp_path):
    # Windows takes just the one file out of a zip.
    alone = tmp_path / "index.html"
    alone.write_bytes((published / "index.html").read_bytes())
    for file in [*published.rglob("*.html"), alone]:
        page.goto(file.as_uri())
        expect(page.get_by_text("cannot start from a file")).to_be_in_viewport()
        expect(page.get_by_text("不能直接从电脑上的文件启动")).to_be_visible()
        assert file == alone or page.locator("body > :visible").count() == 1
