"""The pages' side of a published game: its database, its tabs and its workers."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SIZES, assert_accessible, assert_fits
from turnwright.autochess.bots.runs import start_run
from turnwright.packs.identity import TURNWRIGHT
from turnwright.play.autochess.run_views import run_view
from turnwright.play.parts import held_parts
from turnwright.publish.naming import name_advice, own_name

COUNTING = (Path(__file__).parent / "counting.js").read_bytes()
PAGE = b"""<!doctype html><html lang="en"><title>Counting</title>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="shell/shell.css"><div id="app"></div>
<script type="module">
import { api } from "./shell/api.js";
import * as storage from "./shell/storage.js";
const told = (error) => `${error.code}: ${error.text.en}`;
const ask = (route) => (query, signal) => api(route, { query, signal }).catch(told);
const [look, add, drop] = ["GET", "POST", "DELETE"].map((method) => ask(`${method} /count`));
Object.assign(window, storage, { look, add, drop });
</script>"""
REFUSE = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
ABORT_THRICE = """const open = indexedDB.open.bind(indexedDB);
window.aborts = 3;
indexedDB.open = (...given) => {
  const opening = open(...given);
  if (aborts) opening.addEventListener("upgradeneeded", () => {
    aborts -= 1;
    opening.onupgradeneeded = null;
    opening.transaction.abort();
  });
  return opening;
};"""
COUNT_TRANSACTIONS = """const { transaction } = IDBDatabase.prototype;
window.begun = 0;
IDBDatabase.prototype.transaction = function (...given) {
  begun += 1;
  return transaction.apply(this, given);
};"""
EVICT = """async () => {
  const [{ name }] = await indexedDB.databases();
  await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
}"""


@pytest.fixture
def context(browser):
    with browser.new_context(service_workers="block") as made:
        yield made


@pytest.fixture
def open_tab(context, host, published):
    def opened(folder="game", name="", script=None):
        address = host.add(published, folder)
        about = (published / "engine/site.js").read_text("utf-8")
        about = about.replace('"name": ""}', f'"name": "{name}"}}').encode()
        files = {"page.html": PAGE, "engine/python.js": COUNTING, "engine/site.js": about}
        host.changed |= {f"/{folder}/{path}": data for path, data in files.items()}
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.goto(f"{address}page.html")
        return page

    return opened


def test_two_tabs_at_once_lose_no_command_and_repeat_none(open_tab):
    tabs = [open_tab(script="delete Navigator.prototype.locks") for _ in range(2)]
    for tab in tabs:
        tab.evaluate("look()")
        tab.evaluate("""void (new BroadcastChannel("go").onmessage = () => {
            window.sent = Promise.all(Array.from({ length: 20 }, () => add()));
        })""")
    tabs[0].evaluate('new BroadcastChannel("go").postMessage(1)')
    answers = [count for tab in tabs for count in tab.wait_for_function("window.sent").json_value()]
    assert sorted(answers) == list(range(1, 41))
    for tab in tabs:
        tab.close()
    assert open_tab().evaluate("look()") == 40


def test_a_game_is_known_by_its_name_or_else_by_its_folder(open_tab):
    def visit(folder, name):
        play = "remember('ticket', recall('ticket') + 1), add().then((n) => [n, recall('ticket')])"
        with open_tab(folder, name) as page:
            return page.evaluate(play)

    visits = [("a", ""), ("b", ""), ("a", ""), ("a", "mice"), ("c", "cats"), ("d", "mice")]
    assert [visit(*each) for each in visits] == [[n, n] for n in (1, 1, 2, 1, 1, 2)]


def test_a_name_that_many_games_have_is_no_games_own():
    common = ["turnwright", "my-game", "MyFirstPack", "game_2", "New folder (3)", "新建文件夹"]
    own = ["mice", "game-of-moles", "my-forest-of-owls", "鼹鼠游戏", "2048"]
    assert [name for name in common + own if own_name({**TURNWRIGHT, "name": name})] == own
    assert "has no name" in name_advice(TURNWRIGHT).en
    assert "“test2”" in name_advice({**TURNWRIGHT, "name": "test2"}).zh


def test_full_storage_refuses_the_command_and_an_emptied_one_starts_afresh(open_tab, host):
    page = open_tab(script="navigator.storage.persist = async () => (window.askedToKeep = true)")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 200_000})
    assert page.evaluate("add().then((count) => [count, askedToKeep])") == [1, True]
    assert page.evaluate("add({ bulk: 100000 })").startswith(
        "not_saved: The browser's storage is full"
    )
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    assert page.evaluate("Promise.all([look(), add()])") == [1, 2]
    page.evaluate(EVICT)
    assert page.evaluate("Promise.all([look(), add()])") == [0, 1]
    tools.send("Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "indexeddb"})
    assert page.evaluate("Promise.all([look(), add()])") == [0, 1]


def test_an_opening_that_the_browser_aborts_is_tried_again(open_tab):
    assert open_tab(script=ABORT_THRICE).evaluate("add().then((n) => [n, aborts])") == [1, 0]
    assert open_tab().evaluate("look()") == 1


def test_a_game_is_deleted_even_when_storage_is_full_and_another_tab_learns_of_it(open_tab, host):
    page, other = open_tab(), open_tab()
    assert [page.evaluate("add()"), other.evaluate("look()")] == [1, 1]
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    assert [page.evaluate("drop()"), other.evaluate("look()")] == [0, 0]


def test_a_command_needs_one_transaction_and_one_from_a_tab_that_is_behind_counts_once(open_tab):
    page, other = open_tab(script=COUNT_TRANSACTIONS), open_tab()
    assert page.evaluate("Promise.all([add(), drop(), add()])") == [1, 0, 1]
    assert page.evaluate("(begun = 0, add().then((count) => [count, begun]))") == [2, 1]
    assert [other.evaluate("add()"), page.evaluate("add()")] == [3, 4]
    assert [other.evaluate("drop()"), page.evaluate("add()"), other.evaluate("look()")] == [0, 1, 1]
    page.evaluate(EVICT)
    assert [page.evaluate("add()"), other.evaluate("add()")] == [1, 2]


def test_refused_storage_is_told_and_the_game_goes_on_in_memory(open_tab):
    page = open_tab(script=REFUSE)
    assert page.evaluate("Promise.all([add(), add()])") == [1, 2]
    expect(page.get_by_role("dialog")).to_contain_text("Your games will not be saved")
    assert_fits(page, "refused", ["dialog .primary"], sizes=SIZES[::3])
    assert_accessible(page)
    page.get_by_role("button", name="Play without saving").click()
    assert page.evaluate("add({ crash: 1 })").startswith("engine_stopped")
    assert page.evaluate("add()") == 3


def test_a_worker_that_dies_or_cannot_start_is_started_again(open_tab, context, host):
    context.clock.install()
    page = open_tab()
    assert page.evaluate("add({ vanish: 1 })") == 1
    page.wait_for_timeout(200)
    page.evaluate("""() => {
        const dropping = new AbortController();
        window.sent = Promise.all([add(), add({}, dropping.signal), add()]);
        setTimeout(() => dropping.abort(), 1000);
    }""")
    page.clock.run_for(11_000)
    assert page.evaluate("sent") == [2, "unreachable: The game does not answer. Try again.", 3]

    host.changed["/game/engine/python.js"] = None
    page.reload()
    assert page.evaluate("add()") == "engine_stopped: The game cannot run"
    expect(page.get_by_role("dialog")).to_contain_text("What was saved is safe")
    host.changed["/game/engine/python.js"] = COUNTING
    assert page.evaluate("add()") == 4


def test_a_part_that_the_page_holds_is_put_back_in_a_view(open_tab, content):
    run, page = start_run(content.autochess, 3), open_tab()
    page.evaluate("import('./shell/answers.js').then((made) => void Object.assign(window, made))")
    whole = run_view(run, 0, [], frozenset()).body.decode()
    tags = page.evaluate(
        "(text) => (one = readAnswer(text, heldParts())) && [...heldParts().keys()]", whole
    )
    brief = run_view(run, 1, [], held_parts(" ".join(tags))).body.decode()
    read = """(text) => {
        const other = readAnswer(text, heldParts());
        const [card, again] = [one.opponents[0], other.opponents[0]];
        return [JSON.stringify(other), card === again, "constructor" in card.name];
    }"""
    view, is_shared, inherits = page.evaluate(read, brief)
    assert '"max_hp"' in whole
    assert '"max_hp"' not in brief
    assert json.loads(view) == json.loads(run_view(run, 1, []).body)
    assert (is_shared, inherits) == (True, False)
