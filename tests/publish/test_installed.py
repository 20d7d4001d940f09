"""From an installed package to a stranger's phone. `.ci/installed` runs these by themselves."""

import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import turnwright
from tests.browser.support import control
from tests.browser.test_pictures import DROP
from tests.browser.test_workbench import create, save
from tests.docs.test_commands import comes_up, commands_on, free_port, start
from tests.packs.drawing import png
from tests.publish.little_site import wait_until_kept
from tests.publish.stranger import stranger
from tests.publish.visiting import STARTING_MS, visit

pytestmark = pytest.mark.skipif(
    Path(turnwright.__file__).parents[1].name == "src",
    reason="Needs a package that is installed outside the checkout: run .ci/installed",
)
TITLE, PICTURE_PX = "Moles of Oakwood", 37


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch, runtime):
    monkeypatch.chdir(tmp_path)


def command(*words):
    subprocess.run([Path(sys.executable).with_name("turnwright"), *words], check=True)


@contextmanager
def file_server():
    """Python's own, over `www`. Gives the link to `www/games/mine`, and the way to stop it."""
    words = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        words, cwd="www", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:

        def stop():
            server.kill()
            server.wait()
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", urlsplit(origin).port))

        try:
            origin = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            yield f"{origin}/games/mine/", stop
        finally:
            server.kill()


def follow_the_tutorial(browser):
    """Gives the zip."""
    new, serve, *_ = commands_on("docs/first-game.md")
    command(*new[1:])
    port = free_port()
    with ExitStack() as stack:
        server = start(stack, *serve, "--port", port, "--data", "data", "--no-browser")
        assert comes_up(server, lambda: socket.create_connection(("127.0.0.1", port)).close() or 1)
        page = stack.enter_context(visit(browser, locale="en-US")).new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        page.locator(".top-bar a").click()
        page.get_by_role("link", name="Workbench").click()
        page.get_by_role("link", name="Title and looks").click()
        for key, words in (("title.en", TITLE), ("title.zh", ""), ("name", "oakwood-moles")):
            control(page, key).fill(words)
        page.get_by_role("link", name="Pieces").click()
        create(page, "New", "mole")
        picture = png(width=PICTURE_PX, height=PICTURE_PX)
        page.locator(".entry").evaluate(DROP, ["mole.png", list(picture)])
        expect(page.locator(".entry")).to_contain_text("art/mole.png")
        for recipe in ("nibble", "scurry"):
            control(page, "actives.+").select_option(recipe)
        save(page)
        page.get_by_role("button", name="Publish").click()
        with page.expect_download(timeout=STARTING_MS) as arriving:
            page.get_by_role("button", name="Make the zip").click()
        expect(page.locator(".publishing")).to_contain_text("Players keep their games")
        arriving.value.save_as(arriving.value.suggested_filename)
    return "oakwood-moles.zip"


def play_a_run_and_begin_another(player, piece=""):
    """Gives the second run's team, on its second day."""
    player.tap("begin-easy", "lesson-skip")
    player.buy(piece)
    player.finish_the_run()
    expect(player.page.locator(".ending .days button").nth(3)).to_be_visible()
    player.tap("rematch")
    player.buy(piece)
    player.fight()
    return player.team()


def continue_the_run(player, team):
    expect(control(player.page, "resume")).to_have_text("Continue from day 2", timeout=STARTING_MS)
    player.tap("resume")
    assert player.team() == team
    player.buy()
    player.fight()
    expect(player.page.locator(".camp .status")).to_contain_text("Day 3")


def test_the_tutorials_game_is_played_to_its_end_and_then_offline(browser):
    with ZipFile(follow_the_tutorial(browser)) as archive:
        archive.extractall("www/games/mine")
    with file_server() as (link, stop), stranger(browser, link) as player:
        player.open("?seed=1")
        expect(player.page).to_have_title(TITLE)
        team = play_a_run_and_begin_another(player, "Mole")
        wait_until_kept(player.page)
        stop()
        player.open()
        continue_the_run(player, team)
        mole = player.page.locator(".token.left .figure img[src$=png]").first
        expect(mole).to_have_js_property("naturalWidth", PICTURE_PX)


def test_both_shipped_games_are_played_to_their_ends_and_then_offline(browser):
    command("publish", "www/games/mine")
    with file_server() as (link, stop), stranger(browser, link) as player:
        player.open("autochess/?seed=3")
        team = play_a_run_and_begin_another(player)

        player.open("forest/?seed=23")  # A short match, for one who wanders.
        player.finish_the_match()
        expect(player.page.locator('.log [data-type="match_ended"]')).to_have_count(1)
        player.open("forest/?seed=3")
        player.tap("hide")
        expect(player.page.locator(".status")).to_contain_text("Round 2/")
        wait_until_kept(player.page)
        stop()

        player.open()
        player.touch(player.page.locator(".game-card.autochess .button"))
        continue_the_run(player, team)
        player.open("forest/")
        expect(player.page.locator(".status")).to_contain_text("Round 2/", timeout=STARTING_MS)
        player.tap("hide")
        expect(player.page.locator(".status")).to_contain_text("Round 3/")
