"""A challenge from one browser to another, and the daily seed of both games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import TIGHTEST, assert_accessible, assert_fits
from tests.browser.sites import serving_pages
from tests.browser.support import control, settle
from tests.browser.test_autochess_flow import Player
from tests.browser.unseen import seat_behind
from tests.small_content import edited
from turnwright.server import create_app
from turnwright.server.access import Access

NAME = "<i>Ann</i> WWWWWWWWW"
AN_IFRAME = """
delete Navigator.prototype.clipboard;
document.execCommand = () => false;
navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
"""
# Late on 1 March in UTC, when it is the 2nd in Asia.
A_FIXED_DAY = """{
  const [Real, ahead] = [Date, Date.parse("2031-03-01T23:30Z") - Date.now()];
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [Real.now() + ahead])); }
  };
}"""


@pytest.fixture(scope="module")
def short_games(quick_runs, tmp_path_factory):
    def change(data):
        data["autochess"]["economy"]["run"] |= {"lives": 2, "wins_needed": 6}
        end = {"id": "end", "name": "The end", "text": "Run.", "round": 2, "closes": 9}
        data["forest"]["rulesets"]["standard"]["countdown"] = [end]

    app = create_app(
        edited(quick_runs, change), tmp_path_factory.mktemp("data"), access=Access("mine", "shared")
    )
    with serving_pages(app) as address:
        yield address.rstrip("/")


def play(player, until, most_pieces=9):
    """Plays behind the page's back, and reloads it as if each battle had been watched."""
    ticket, page = player.ticket(), player.page
    seat = seat_behind(page, "run", ticket)
    view = seat.view()
    while not (view["over"] or until(view)):
        wishes = ["choose_relic", *["buy"] * (len(view["recruits"]) < most_pieces), "fight"]
        command = next(each for do in wishes for each in view["legal"] if each["do"] == do)
        view = seat.send(view, command).json()
    watched = ticket | {"watched": len(view["results"])}
    page.evaluate(
        "t => localStorage.setItem('turnwright.v1.autochess.run', JSON.stringify(t))", watched
    )
    page.reload()
    settle(page)
    return view


def fits(page, name, in_view):
    """Upright in one language, and sideways in the other."""
    assert_fits(page, name, in_view, sizes=TIGHTEST[:1], translated=TIGHTEST[1:])
    assert_accessible(page)


def test_a_challenge_goes_to_a_friend_and_back(short_games, open_page, monkeypatch):
    home = "http://192.0.2.7:8000"  # only ever drawn
    monkeypatch.setattr("turnwright.server.sharing.network_addresses", lambda *_: [f"{home}/"])
    page = open_page(f"{short_games}/autochess/?seed=4#owner=mine", phone=True, script=AN_IFRAME)
    ann = Player(page)
    settle(page)
    ann.tap("begin-easy")
    days = len(play(ann, lambda view: False, most_pieces=1)["results"])
    ann.tap("challenge")
    unsigned = control(page, "link").input_value()
    control(page, "name").fill(NAME)
    ann.tap("share")
    expect(page.locator("dialog [role=status]")).to_contain_text("Copy it from there")
    link = control(page, "link").input_value()
    assert link != unsigned
    assert re.fullmatch(f"{home}/autochess/#player=shared&challenge=TWC1-[A-Z2-7]+", link)
    expect(page.locator(".qr svg")).to_be_attached()
    link = link.replace(home, short_games)
    fits(ann.page, "challenge-link", ["[data-key=link]", "[data-key=copy-link]"])

    page = open_page(link[:-30], phone=True, refusals=[422])
    friend = Player(page)
    expect(page.locator("main [role=alert]")).to_contain_text("cut short")
    settle(page)
    friend.tap("decline", "fight-code")
    page.locator("input.code").fill(f"try this ({link}), ok?")
    friend.tap("submit")
    expect(page.locator("main h2")).to_have_text(f"{NAME} challenges you")
    friend.tap("decline", "begin-easy")
    own = friend.ticket()
    page.goto(f"{link}).")
    expect(page.locator(".invited")).to_contain_text("stays saved")
    settle(page)
    fits(friend.page, "challenge-invited", ["[data-key=accept]", "[data-key=decline]"])
    assert friend.ticket() == own
    friend.finger.double_tap(control(page, "accept"))
    expect(page.locator("h1")).to_have_text(f"Against {NAME}")
    saves = page.request.get(f"{short_games}/api/v1/saves", headers={"X-Owner-Token": "mine"})
    assert sum(NAME in save["about"]["en"] for save in saves.json()) == 1

    play(friend, lambda view: view["day"] > days)
    expect(control(page, "opponent-notice")).to_contain_text(f"ended on day {days}. From today")
    expect(page.locator(".happening")).to_have_count(0)
    fits(friend.page, "challenge-bots", ["[data-key=fight]"])
    fought = len(play(friend, lambda view: False)["results"])
    expect(page.locator("main h2")).to_have_text("You did better!")
    expect(page.locator(".both-runs tbody tr")).to_have_count(fought)
    fits(friend.page, "challenge-compared", ["[data-key=challenge]", "thead"])
    friend.tap("own-run")
    fits(friend.page, "challenge-ending", ["[data-key=compare]", "[data-key=export]"])
    friend.tap("challenge")
    ann.page.goto(control(page, "link").input_value())
    expect(ann.page.locator("main h2")).to_have_text("A friend challenges you")


def test_the_daily_run_is_the_date_in_utc_and_keeps_its_result(short_games, open_page):
    page = open_page(f"{short_games}/autochess/#owner=mine", phone=True, script=A_FIXED_DAY)
    player = Player(page)
    expect(control(page, "daily")).to_have_text("Daily seed · Mar 1Not played yet")
    player.tap("daily")
    expect(page.locator("dialog")).to_contain_text("midnight UTC")
    player.tap("play-daily")
    daily = player.ticket()
    player.tap("menu", "begin-easy", "anew", "menu")
    expect(control(page, "daily")).to_contain_text("In progress")
    player.tap("daily", "play-daily")
    assert player.ticket() == daily
    view = play(player, lambda view: False, most_pieces=1)
    assert (view["seed"], view["difficulty"]) == ("20310301", "normal")
    player.tap("menu", "daily", "play-daily", "menu")
    expect(control(page, "daily")).to_contain_text(f"{view['wins']} win")
    fits(page, "daily-run", ["[data-key=daily]", "[data-key=fight-code]"])


def test_the_daily_match_ignores_the_chosen_strength_and_keeps_its_result(short_games, open_page):
    page = open_page(f"{short_games}/forest/#owner=mine", phone=True, script=A_FIXED_DAY)
    player = Player(page)
    control(page, "strength").select_option("easy")
    player.tap("daily")
    with page.expect_request("**/forest/matches") as asked:
        player.tap("play-daily")
    assert asked.value.post_data_json == {
        "ruleset": "standard",
        "seed": "20310301",
        "strength": "normal",
    }
    seat = seat_behind(page, "forest", asked.value.response().json())
    view = seat.view()
    while not view["over"]:
        wishes = ("fight", "attack", "move", "start_movement")
        ranked = sorted(view["legal"], key=lambda each: (*wishes, each["do"]).index(each["do"]))
        view = seat.send(view, ranked[0]).json()
    page.reload()
    expect(page.locator(".ending")).to_be_visible()
    page.goto(short_games)
    page.goto(f"{short_games}/forest/")
    expect(control(page, "daily")).to_contain_text(re.compile(r"(Lasted to|Won in) round \d"))
    fits(page, "daily-match", ["[data-key=daily]", "[data-key=friends]"])
