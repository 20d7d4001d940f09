from playwright.sync_api import expect

from tests.browser.support import control, fits_the_screen, settle

ZAP = """
zap:
  kind: active
  name: {en: Zap, zh: 电击}
  terms: {range: 3, damage: 7, duration: 2}
  steps: [{damage: damage}, {buff: {behavior: numb, rounds: duration}}]
numb:
  kind: buff
  type: bane
  name: {en: <i>Numb</i>, zh: <i>麻</i>}
  when: round_end
  target: self
  terms: {damage: 4}
  steps: [{damage: damage}]
"""


def test_a_keyword_explains_itself_and_chooses_nothing(open_page, own_site, write):
    write("pack/autochess/behaviors.yaml", ZAP)
    page = open_page(own_site() + "/autochess/?seed=3", phone=True)
    control(page, "begin-easy").click()
    settle(page)
    control(page, "offer-0").tap()
    tip = page.get_by_role("tooltip")
    page.locator(".entry .whole").first.tap()
    expect(tip).to_contain_text("Full text")
    page.keyboard.press("Escape")
    expect(tip).to_have_count(0)
    expect(page.locator(".piece-panel")).to_be_visible()

    page.evaluate("""async () => {
        const { pickCard } = await import("/autochess/parts/picker.js");
        const { withCatalog } = await import("/autochess/parts/catalog.js");
        const choose = (id) => (document.body.dataset.chosen = id);
        const zap = ({ id }) => id === "zap";
        withCatalog(document.body, ({ recipes }) => pickCard("", recipes.filter(zap), choose));
    }""")
    row = page.locator(".choosable")
    expect(row).to_contain_text("Range 3. Deal 7. <i>Numb</i> 2.")
    numb = row.get_by_role("button", name="<i>Numb</i> 2")
    numb.tap()
    numb.tap()
    expect(tip).to_contain_text("take 4 damage. Lasts 2 rounds.")
    assert fits_the_screen(page)
    tip.tap()
    expect(tip).to_have_count(0)
    row.get_by_role("button", name="Range 3").press("Enter")
    expect(tip).to_contain_text("Reaches 3 cells")
    page.keyboard.press("Escape")
    assert page.locator("body").get_attribute("data-chosen") is None
    row.tap(position={"x": 10, "y": 10})
    expect(page.locator("body")).to_have_attribute("data-chosen", "zap")
