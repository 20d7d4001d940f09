"""Under Pyodide, the games and their saves are the server's."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

import turnwright
from tests.browser.support import control
from tests.publish.visiting import in_a_new_tab, visit
from tests.store.playing import Player, server_on
from turnwright.lab.batch.simulate import simulate

SAMPLE = Path(__file__).parents[1] / "store/samples/format-1/run-sample.sqlite"
SOURCE = Path(turnwright.__file__).parent
SEED = 7
# Random battles, whole runs, and matches.
BATCHES = [("autochess", 10, []), ("autochess", 1, ["random"]), ("forest", 2, [])]
# A site has no lab, so it is given the lab's sources. Its timers and statistics go unused.
DIGESTS = """
import hashlib, json, sys, types
from pathlib import Path
from turnwright.publish.browser.generated import use_bytecode

use_bytecode()
sources, seed, batches = json.loads(given)
import turnwright
for name, source in sources.items():
    file = Path(turnwright.__path__[0], name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(source, "utf-8")
for unused in ("turnwright.lab.batch.timed_games", "turnwright.lab.stats"):
    sys.modules[unused] = types.SimpleNamespace(TimedGame=None, load_timed=None, wilson=None)

from turnwright.lab.batch.job import Job, play_chunk
from turnwright.lab.games import lab_game
from turnwright.lab.parcels import Parcel
from turnwright.lab.seating.entrants import read_entrants
from turnwright.packs.remembering import forget_all
from turnwright.publish.browser.prebuilt import Prebuilt

def digest(game, games, bots):
    entrants = read_entrants(bots, lab_game(game).shipped_bots())
    job = Job("", game, seed, "", Parcel.of(game, data[game]), False, entrants)
    return hashlib.sha256(play_chunk(job, range(games)).to_digest).hexdigest()

data = Prebuilt(content.to_bytes(), built.to_bytes()).content().data
as_published = [digest(*batch) for batch in batches]
forget_all()  # As for a save with other content, which the browser builds.
json.dumps([sys.platform, as_published, [digest(*batch) for batch in batches]])
"""
RUN_PYTHON = """async ([program, given]) => {
  // It asks for its files as a worker asks its page, and fetches those that the page has not.
  addEventListener("message", ({ ports }) => ports[0]?.postMessage(null));
  const { download, startPyodide } = await import("./engine/pyodide.js");
  const pyodide = await startPyodide();
  pyodide.globals.set("given", given);
  pyodide.globals.set("content", await download("engine/content.json"));
  pyodide.globals.set("built", await download("engine/built.bin"));
  return pyodide.runPython(program);
}"""
PLAY_ONE = """async () => {
  const { api } = await import("./shell/api.js");
  const [{ id, token }] = await api("GET /saves");
  const { version, legal } = await api("GET /autochess/runs/{id}", { path: { id }, token });
  const body = { version, command: legal[0] };
  return api("POST /autochess/runs/{id}/commands", { path: { id }, token, body });
}"""


def test_the_digests_of_both_games_are_the_servers(browser, host, address):
    host.changed["/games/mine/blank.html"] = b"<!doctype html>"
    files = (SOURCE / "lab").rglob("*.py")
    sources = {file.relative_to(SOURCE).as_posix(): file.read_text("utf-8") for file in files}
    with browser.new_page() as page:
        page.goto(f"{address}blank.html")
        given = json.dumps([sources, SEED, BATCHES])
        platform, *digests = json.loads(page.evaluate(RUN_PYTHON, [DIGESTS, given]))
    assert platform == "emscripten"
    servers = [simulate(game, n, SEED, bots=bots).digest for game, n, bots in BATCHES]
    assert digests == [servers, servers]


def test_a_released_save_is_played_on_a_site_and_goes_back(browser, address, content, tmp_path):
    with visit(browser, service_workers="block") as context:
        page = in_a_new_tab(context, f"{address}index.html")
        with page.expect_file_chooser() as chooser:
            control(page, "import").click()
        chooser.value.set_files(SAMPLE)
        page.get_by_role("link", name="Continue").wait_for()
        expect(page.locator("main")).not_to_contain_text("server")
        expect(page.locator("[href*=workbench], [href*=lab], [data-key=phone]")).to_have_count(0)
        answered = page.evaluate(PLAY_ONE)

        page = in_a_new_tab(context, f"{address}index.html")
        page.get_by_role("button", name="Save to a file").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        shutil.copy(download.value.path(), tmp_path / download.value.suggested_filename)

    server = server_on(content, tmp_path)
    (save,) = server.get("/api/v1/saves").json()
    assert Player(server, "run", save["id"], save["token"]).view() == answered
