"""The shop on a phone: how it fits, and what a finger can and cannot do by accident."""

import re

from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import TIGHTEST, assert_accessible, assert_fits
from tests.browser.support import control, settle
from tests.browser.waiting import expect_soon

RICH = """
run: {team_size: [6], relic_days: [1, 2, 3]}
gold: {income: [90]}
shop: {tier_weights: [[1, 1, 1, 1, 1]], roster_per_tier: 3}
"""
# Plays a new run by `choose` until that gives nothing, and then opens it.
PREPARE = """async () => {
  const { api } = await import("/shell/api.js");
  const choices = { difficulty: "easy", seed: "3" };
  const { id, token } = await api("POST /autochess/runs", { body: choices });
  const { recipes } = await api("GET /autochess/runs/{id}/catalog", { path: { id }, token });
  let view = await api("GET /autochess/runs/{id}", { path: { id }, token });
  const stays = (card) => !recipes.find((recipe) => recipe.id === card.id)?.consumable;
  const choose = () => { CHOOSE };
  for (let command; (command = choose()); ) {
    const body = { version: view.version, command };
    view = await api("POST /autochess/runs/{id}/commands", { path: { id }, token, body });
  }
  location.hash = `run=${id}&token=${token}`;
  return view.offers.findIndex((offer) => offer?.sells.length);
}"""
# It fills the board, the bench, a piece's slots and the hand, and stops before the third relic.
LATE_DAY = PREPARE.replace(
    "CHOOSE",
    """
  const wanted = (command) =>
    command.do === "choose_relic" ||
    (command.do === "buy" && stays(view.offers[command.offer])) ||
    (command.do === "slot_card" && command.recruit === view.recruits[0].uid);
  const isFull = view.hand.length === 6 && view.recruits.length === 11;
  return view.day < 3 && (view.legal.find(wanted) ?? { do: isFull ? "fight" : "reroll" });""",
)
# Two like pieces get a card each, and the hand is filled. It stops when a third is on offer.
BEFORE_A_MERGE = PREPARE.replace(
    "CHOOSE",
    """
  const { recruits, offers, legal, hand } = view;
  const isAlike = (offer) => offer?.piece && (!recruits.length || offer.twins > 0);
  const needed = (offer) => (offer.piece ? isAlike(offer) && recruits.length < 2 : stays(offer));
  const wanted = ({ do: verb, offer, recruit }) =>
    verb === "choose_relic" ||
    (verb === "slot_card" && !recruits.find(({ uid }) => uid === recruit).cards.length) ||
    (verb === "buy" && needed(offers[offer]));
  const isReady = hand.length === 6 && offers.some(isAlike);
  return legal.find(wanted) ?? (!isReady && { do: "reroll" });""",
)
ALWAYS = [".board", ".odds", '[data-key="fight"]', ".purse", ".seat"]
SHOPPING = [*ALWAYS, ".offer", ".reroll"]
REFUSAL = {"error": {"code": "busy", "message": {"en": "Not now", "zh": "稍后"}}}


def touch(page, finger, key):
    finger.tap(control(page, key))
    settle(page)


def test_a_full_late_day_fits_and_a_full_hand_stays_within_its_size(open_page, own_site, write):
    write("pack/autochess/economy.yaml", RICH)
    page = open_page(own_site() + "/autochess/", phone=True, refusals=[409])
    settle(page)
    page.evaluate(LATE_DAY)
    expect_soon(page.locator(".odds")).to_contain_text("%")
    finger = Finger(page)
    assert_fits(page, "relic-day", [*ALWAYS, ".relic-option"])
    touch(page, finger, "read-relic-1")
    page.route("**/odds", lambda asked: asked.fulfill(status=409, json=REFUSAL), times=1)
    touch(page, finger, "take")
    expect_soon(page.locator(".odds.refused")).to_contain_text("Not now")
    assert_fits(page, "no-odds", SHOPPING, sizes=TIGHTEST)
    touch(page, finger, "odds-again")
    expect_soon(page.locator(".odds", has_text="%")).to_be_visible()
    assert_fits(page, "late-day", [*SHOPPING, ".relic"])
    assert_accessible(page)

    touch(page, finger, "card-0")
    takers = page.locator(".takers button").all_inner_texts()
    assert len(set(takers)) == len(takers) == 11
    expect(page.locator(".takers .name-tag").first).to_have_text("A")
    touch(page, finger, "language")
    assert_fits(page, "card", ALWAYS, sizes=TIGHTEST)
    touch(page, finger, "close-panel")
    assert_fits(page, "late-day", SHOPPING, sizes=TIGHTEST)

    finger.tap(page.locator('.cell[data-x="2"][data-y="1"]'))
    expect(page.locator(".own .actions")).to_contain_text(re.compile(r"(\d)/\1"))
    assert_fits(page, "piece", ALWAYS)
    touch(page, finger, "sell")
    touch(page, finger, "sell-anyway")
    expect(page.locator(".hand h2")).to_have_text("手牌 6/6")
    expect(page.locator(".receipt")).to_contain_text(re.compile("(卖出.*){3}"))


def test_a_merge_asks_before_it_sells_a_card(open_page, own_site, write):
    write("pack/autochess/economy.yaml", RICH.replace("1, 1, 1, 1]]", "0, 0, 0, 0]]"))
    page = open_page(own_site() + "/autochess/", phone=True)
    settle(page)
    offer = page.evaluate(BEFORE_A_MERGE)
    expect_soon(page.locator(".merges")).not_to_have_count(0)
    finger, purse = Finger(page), page.locator(".purse .coins")
    gold = purse.inner_text()
    touch(page, finger, f"buy-{offer}")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"will be sold: \w"))
    page.keyboard.press("Escape")
    expect(purse).to_have_text(gold)
    touch(page, finger, f"buy-{offer}")
    touch(page, finger, "sell-anyway")
    expect(page.locator(".receipt")).to_contain_text(re.compile("Bought.*Sold.*★★"))
    page.set_viewport_size({"width": 800, "height": 360})
    receipt, board = (page.locator(each).bounding_box() for each in (".receipt", ".board"))
    assert receipt["y"] + receipt["height"] <= board["y"]


def test_a_finger_must_hold_to_drag_and_is_told_of_each_trade(open_page):
    page = open_page("/autochess/?seed=3", phone=True)
    control(page, "begin-easy").click()
    settle(page)
    assert_fits(page, "first-day", [*SHOPPING, ".hint-bubble"], sizes=TIGHTEST)
    finger, purse, receipt = Finger(page), page.locator(".purse .coins"), page.locator(".receipt")
    corner, bench = page.locator('.cell[data-x="0"][data-y="0"]'), page.locator(".bench .seat")

    def drag(source, target, hold=0.3):
        finger.drag(source, target, hold)
        settle(page)

    drag(control(page, "offer-0"), corner, hold=0)
    expect(purse).to_have_text("7")
    drag(control(page, "offer-0"), corner)
    expect(corner).to_have_class(re.compile("held"))
    expect(receipt).to_have_text(re.compile("Bought .+ for 2 gold"))

    shop = page.locator(".shop").bounding_box()
    middle = (shop["x"] + shop["width"] / 2, shop["y"] + shop["height"] / 2)
    drag(corner, middle, hold=0)
    touch(page, finger, "lock-1")
    expect(control(page, "lock-1")).to_have_attribute("aria-pressed", "true")
    drag(corner, bench.first, hold=0)
    drag(corner, control(page, "buy-4"))
    expect(corner).to_have_class(re.compile("held"))
    expect(purse).to_have_text("5")
    drag(corner, middle)
    expect(receipt).to_have_text(re.compile("Sold .+ for 2 gold"))

    drag(control(page, "offer-1"), bench.first)
    expect(page.locator(".bench button")).to_have_count(1)
    card = page.locator(".offer.card .wares").last
    name = card.locator("b").inner_text()
    drag(card, bench.first)
    expect(page.locator(".own .entry-name", has_text=name)).to_be_visible()
    touch(page, finger, "guide")
    expect(page.locator(".tips")).to_be_visible()
