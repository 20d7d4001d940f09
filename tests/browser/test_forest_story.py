"""The page shows a wanderer's own icon, and the way through each kind of goal."""

from playwright.sync_api import expect

from tests.browser.support import control, settle

FILES = {
    "maps": """
glade:
  name: Glade
  drawing: |
    +-+-+-+-+-+
    |S w . o S|
    +-+-+-+-+-+
  rooms: {S: {spawn: true}, w: {place: well, lair: true}, o: {place: oak, lair: true}}
""",
    "stories": """
hunt:
  name: {en: The Hunt, zh: 狩猎}
  text: {en: Something white is in the glade., zh: 林间有白色的身影。}
  goals:
    slay: {text: {en: Kill a white stag., zh: 猎杀一头白鹿。}, kills: {stag: 1}}
    tour: {text: {en: See the well and the oak., zh: 去看古井和橡树。}, visits: [well, oak]}
    last: {text: {en: Live to round 9., zh: 活到第 9 回合。}, round: 9}
  endings: {home: {name: Home, text: It ends., goals: [slay, tour, last]}}
""",
    "rulesets": """
glade:
  based_on: classic
  name: Glade
  map: glade
  story: hunt
  human: {bag: {torch: 1}, equip: [dagger, torch]}
  sight: {lasts: {tracks: 2, blood: 4, searched: 5, corpse: 9}, per_reading: 2, spot_per_reading: 0}
  match: {humans: 2, loot: []}
  countdown:
    - {id: hail, name: Hail, text: Ice., icon: 🧊, round: 4,
       effects: [{when: began, steps: [{do: apply, status: chilled}]}]}
  wanderers:
    - &stag {id: stag, name: {en: White Stag, zh: 白鹿}, icon: 🦌, life: 1, bag: {}, equip: [],
             temper: {seeks: [], roams: 0}}
    - *stag
""",
}


def test_a_stag_and_three_kinds_of_goal(open_page, own_site, tmp_path):
    folder = tmp_path / "pack" / "forest"
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    site = own_site()
    page, order = open_page(site), {"ruleset": "glade", "players": ["Ann", "Bo"]}
    ticket = page.request.post(f"{site}/api/v1/forest/matches", data=order).json()
    page.goto(f"{site}/forest/#match={ticket['id']}&token={ticket['token']}")
    expect(control(page, "hide")).to_be_enabled()
    settle(page)
    expect(page.locator(".map .creature").first).to_contain_text("🦌")
    expect(page.locator(".map .goal")).to_have_count(2)
    expect(page.locator(".goals .progress")).to_have_text(
        ["White Stag ⚔️🦌 0/1", "Places visited 📍 0/2", "Rounds survived ⏳ 1/9"]
    )
    expect(control(page, "event:hail")).to_contain_text("Hail · in 3")
    expect(control(page, "event:hail").locator(".effect")).to_contain_text("Chilled")
