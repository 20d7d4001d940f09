"""A pack's corridor brings a real match to what chance seldom does.

A match for two takes no seed, so the corridor is the same from both ends and needs no luck.
"""

from playwright.sync_api import expect

from tests.browser.layout import TIGHTEST, assert_fits
from tests.browser.support import control, exported, settle

MAP = """
corridor:
  name: Corridor
  drawing: |
    +-+-+-+-+-+
    |S tL.Lt S|
    +-+-+-+-+-+
  rooms: {S: {spawn: true}, t: {trap: snare}}
  doors: {L: {key: iron_key}}
"""
RULESET = """
corridor:
  based_on: classic
  name: Corridor
  map: corridor
  human: {bag: {snare: 1, iron_key: 1}, equip: []}
  match: {humans: 2, loot: []}
  countdown: [{id: night, name: Night, text: All ends., round: 4, warning: 1, closes: 5}]
"""
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def write_pack(folder):
    folder.mkdir(parents=True)
    for name, text in {"maps": MAP, "rulesets": RULESET, "traps": "snare: {spot: 0}"}.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")


def test_traps_a_door_and_an_end_that_nobody_survives(open_page, own_site, tmp_path):
    write_pack(tmp_path / "pack" / "forest")
    site = own_site()
    page, matches = open_page(site), f"{site}/api/v1/forest/matches"
    order = {"ruleset": "corridor", "players": ["Ann", "Bo"]}
    ticket = page.request.post(matches, data=order).json()
    page.goto(f"{site}/forest/#match={ticket['id']}&token={ticket['token']}")

    def press(key, event=None):
        expect(control(page, "hide")).to_be_enabled()
        settle(page)
        page.keyboard.press(key)
        settle(page)
        if event:
            expect(page.locator(f'.log [data-type="{event}"]')).to_have_count(1)

    def bo_hides():
        match = f"{matches}/{ticket['id']}"
        headers = {"Authorization": f"Bearer {ticket['invitations'][0]['token']}"}
        for verb in ("start_movement", "hide"):
            version = page.request.get(match, headers=headers).json()["version"]
            data = {"version": version, "command": {"do": verb}}
            assert page.request.post(f"{match}/commands", headers=headers, data=data).ok

    press(control(page, "set_trap:snare").locator("kbd").inner_text(), "trap_set")
    expect(page.locator(".map .snag")).to_have_count(1)
    press("t", "trap_disarmed")
    expect(page.locator(".map .snag")).to_have_count(0)

    inward = page.locator(".pad :enabled").get_attribute("data-key")
    press({"east": "d", "west": "a"}[inward], "trap_sprung")
    bo_hides()
    expect(control(page, "hide")).to_be_enabled()
    expect(page.locator(".senses")).to_contain_text("Caught in a trap until your next turn")
    expect(page.locator(".pad :enabled, .map .step")).to_have_count(0)
    assert_fits(page, "trapped", [".senses", ".controls", ".me"], sizes=TIGHTEST)
    press("u", "unlocked")
    press("h")
    bo_hides()
    expect(page.locator(".pad :enabled")).to_have_count(2)
    press("h")
    bo_hides()
    expect(page.locator(".ending h2")).to_have_text("Nobody survives")
    expect(page.locator(".log > li").last.locator(".line").first).to_contain_text("You wake")

    download = exported(page)
    assert download.suggested_filename.endswith(".replay.json")
    page.goto(f"{site}/replay/")
    page.evaluate(DROP, download.path().read_text("utf-8"))
    expect(page.locator(".cast .name")).to_have_text(["● Ann", "● Bo"])
