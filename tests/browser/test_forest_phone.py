"""Every state of a turn, by touch, in a forest that crowds the screen as much as one can."""

from playwright.sync_api import expect

from tests.browser.fingers import Finger
from tests.browser.layout import SIZES, TIGHTEST, assert_accessible, assert_fits
from tests.browser.support import control, settle
from tests.browser.unseen import seat_behind
from tests.browser.waiting import expect_soon

NAMES = ["W" * 20, "森" * 20, "Wolfeschlegelsteinha"]
BAG = """dagger long_knife revolver bullet helmet stealth_suit torch flashlight bandage compass
    iron_key firecracker moss_wraps skyrocket ear_trumpet ash_pouch climbing_rope door_spike
    snare ember"""
ROOMS = ["|" + ". " * 10 + ".|"] * 11
ROOMS[4:6] = ["|. . . . S S . . . . .|", "|. . . . S . . c . . .|"]
WALL, OPEN = "+-" * 11 + "+", "+ " * 11 + "+"
DRAWING = "\n    ".join([WALL, *f"\n{OPEN}\n".join(ROOMS).splitlines(), WALL])
MAP = f"""
wide:
  name: Wide
  drawing: |
    {DRAWING}
  rooms: {{S: {{spawn: true}}, c: {{place: center, lair: true}}}}
"""
# Every strike hits, and a long knife is slower than a dagger, so the fight needs no luck.
RULESET = f"""
laden:
  based_on: standard
  name: Laden
  map: wide
  human: {{life: 2, bag: {{{", ".join(f"{item}: 3" for item in BAG.split())}}}}}
  combat: {{lowest_chance: 100}}
  match: {{humans: 3, round_limit: 4, traps: {{pit: 0, snare: 0, tripwire: 0}}}}
  wanderers:
    - {{name: Owl, life: 3, bag: {{}}, equip: [], temper: {{seeks: [], roams: 0}}}}
  countdown:
    - {{id: frost, name: {{en: Frost, zh: 霜降}}, text: Keep moving., icon: ❄️, round: 1, lasts: 3,
       effects: [{{when: began, steps: [{{do: apply, status: chilled}}]}}]}}
    - {{id: end, name: {{en: The forest closes, zh: 森林合拢}}, text: Run., round: 4, closes: 9}}
"""
SCROLL = "pane => [pane.scrollLeft, pane.scrollTop]"


def fits(page, name, *in_view, sizes=TIGHTEST):
    """English is the longer, so Chinese is tried only where the screen is narrowest."""
    settle(page)
    assert_fits(page, name, [".status", *in_view], sizes=sizes, translated=TIGHTEST[:1])


def test_a_crowded_match_fits_and_takes_no_stray_touch(open_page, own_site, write, monkeypatch):
    # The other two wake side by side, where their long names could meet.
    monkeypatch.setattr("turnwright.play.forest.routes.secret_seed", lambda: 1)
    write("pack/forest/maps.yaml", MAP)
    write("pack/forest/rulesets.yaml", RULESET)
    site = own_site()
    page = open_page(f"{site}/shell/tokens.css", phone=True)
    order = {"ruleset": "laden", "players": NAMES, "turn_seconds": 300}
    ticket = page.request.post(f"{site}/api/v1/forest/matches", data=order).json()
    tokens = [ticket["token"], *(each["token"] for each in ticket["invitations"])]
    seats = [seat_behind(page, "forest", ticket | {"token": token}) for token in tokens]

    def ask(seat, *commands):
        view = seats[seat].view()
        for command in commands:
            view = seats[seat].send(view, command).json()
        return view

    def tap(key):
        settle(page)
        finger.tap(control(page, key))
        settle(page)

    page.goto(f"{site}/forest/#match={ticket['id']}&token={ticket['token']}")
    finger, turn = Finger(page), (".pad", ".controls .verbs", ".me", "[role=timer]")
    fits(page, "turn", *turn, ".hint-bubble", sizes=SIZES)
    assert_accessible(page)
    assert page.locator(".room .floor").bounding_box()["width"] >= 40

    pane = page.locator(".pans")
    home = pane.evaluate(SCROLL)
    finger.drag(page.locator(".step").first, control(page, "sound"), hold=0)
    expect(control(page, "recenter")).to_be_visible()
    tap("recenter")
    assert (pane.evaluate(SCROLL), ask(0)["version"]) == (home, 0)
    box = page.locator(".me").bounding_box()
    finger.tap((box["x"] + box["width"] / 2 - 116, box["y"] + box["height"] / 2))
    expect(page.locator(".whereabouts")).to_contain_text("2 west")

    tap("health")
    expect(page.get_by_role("dialog")).to_contain_text("2 hits kill")
    page.keyboard.press("Escape")
    for sheet in ("self", "quest", "journal", "bag"):
        tap(f"tab:{sheet}")
        assert_fits(page, sheet, [".controls", "[role=timer]"], sizes=TIGHTEST)
    expect(control(page, "item:dagger")).to_contain_text("Hit 100%")
    # Slower than the shell takes for a double tap.
    finger.double_tap(control(page, "wear:long_knife"), gap=0.4)
    settle(page)
    assert ask(0)["me"]["equipment"] == {"weapon": "long_knife"}

    control(page, "throw:skyrocket").tap()
    fits(page, "aim", ".pad", "[data-key=confirm]", ".target.chosen")
    tap("cancel")

    x, y = ask(0)["me"]["at"]
    ways = {(x + 1, y): "east", (x - 1, y): "west", (x, y + 1): "south", (x, y - 1): "north"}
    foe, way = next((s, ways[at]) for s in (1, 2) if (at := tuple(ask(s)["me"]["at"])) in ways)
    tap(way)
    fight = (".chance", ".encounter .verbs", "[role=timer]")
    assert_fits(page, "fight", [*fight, ".hint-bubble"], sizes=TIGHTEST)
    ask(foe, {"do": "choose", "choice": "attack"})
    tap("choose:attack")
    fits(page, "blows", *fight, sizes=(*TIGHTEST, (390, 844), (1280, 800)))
    assert_accessible(page)
    tap("odds:0")
    assert_fits(page, "odds", sizes=TIGHTEST)
    expect(page.get_by_role("dialog")).to_contain_text("Target's agility")
    page.keyboard.press("Escape")
    ask(foe, {"do": "choose", "choice": "attack"})
    tap("choose:attack")
    expect(page.locator(".senses")).to_contain_text("You have died")
    fits(page, "dead", ".senses")

    for seat in (1, 2) * 4:
        if not ask(seat)["over"]:  # The frost may end it sooner.
            ask(seat, {"do": "start_movement"}, {"do": "hide"})
    expect_soon(page.locator(".ending")).to_be_visible()
    fits(page, "ending", ".ending h2", "[data-key=again]")
    tap("watch")
    page.get_by_role("slider").fill("9")
    assert_fits(page, "watch", [".keys"], sizes=TIGHTEST)

    page.reload()
    expect_soon(page.locator(".ending")).to_be_visible()
    page.evaluate("history.replaceState(null, '')")  # As when Play opens the page.
    page.reload()
    settle(page)
    assert_fits(
        page, "start", ["[data-key='ruleset:standard']", "[data-key=friends]"], sizes=TIGHTEST
    )
    tap("resume")
    expect(page.locator(".ending")).to_be_visible()
