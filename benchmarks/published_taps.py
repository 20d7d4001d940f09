"""Times `api()` on a published site, as a slow phone would answer it.

Chromium's throttling slows only the page. So each worker holds an answer back until the task has
taken as many times its own time. Its start is spared.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from turnwright.autochess.bots.runs import BOT_STREAM, SHOPPERS, start_run
from turnwright.autochess.run.command_data import command_to_data
from turnwright.core.rng import Rng
from turnwright.packs.content import Content

SLOWDOWN = 4
SEED = 3
WATCHING_SECONDS = 6
MATCH_TAPS = 80

SLOW_WORKER = f"""
let [began, tasks] = [0, 0];
addEventListener("message", () => (began = performance.now()));
const post = postMessage;
globalThis.postMessage = (said, ...rest) => {{
  const isPrompt = !said.outcome || (tasks += 1) === 1;
  if (isPrompt) post(said, ...rest);
  else setTimeout(post, {SLOWDOWN - 1} * (performance.now() - began), said);
}};
"""
HELPERS = """async (address) => {
  window.api = (await import(`${address}shell/api.js`)).api;
  window.wait = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));
  window.timed = async (lists, ...asked) => {
    const began = performance.now();
    const answer = await api(...asked);
    for (const list of lists) list.push(performance.now() - began);
    return answer;
  };
}"""
# As on the page, the odds of the latest teams are asked for, one question at a time.
RUN = """async ([seed, commands, thinking, watching]) => {
  const [taps, withOdds, fights, records] = [[], [], [], []];
  await api("GET /autochess/cover");
  const { id, token } = await api("POST /autochess/runs", { body: { seed, difficulty: "hard" } });
  let view = await api("GET /autochess/runs/{id}", { path: { id }, token });
  let [asked, isAsking] = ["", false];
  async function askOdds() {
    const body = { left: view.expected_team, right: view.teams.right };
    if (isAsking || asked === JSON.stringify(body) || !body.left.units.length) return;
    [asked, isAsking] = [JSON.stringify(body), true];
    await api("POST /autochess/odds", { body }).catch(() => {});
    isAsking = false;
    askOdds();
  }
  for (const command of commands) {
    askOdds();
    await wait(thinking);
    const isFight = command.do === "fight";
    const lists = [taps, isAsking ? withOdds : [], isFight ? fights : []];
    const options = { path: { id }, token, body: { version: view.version, command } };
    view = await timed(lists, "POST /autochess/runs/{id}/commands", options);
    if (!isFight) continue;
    const path = { id, day: view.results.length };
    await timed([records], "GET /autochess/runs/{id}/battles/{day}", { path, token });
    await wait(watching);
  }
  return [view.results, taps, withOdds, fights, records];
}"""
MATCHES = """async ([count, thinking]) => {
  const taps = [];
  for (let seed = 1; taps.length < count; seed += 1) {
    const { id, token } = await api("POST /forest/matches", { body: { seed } });
    let view = await api("GET /forest/matches/{id}", { path: { id }, token });
    for (let since = 0; !view.over && taps.length < count; ) {
      await wait(thinking);
      since += view.events.length;
      const command = view.legal[(taps.length * 7) % view.legal.length];
      const body = { version: view.version, command };
      const options = { path: { id }, token, query: { since }, body };
      view = await timed([taps], "POST /forest/matches/{id}/commands", options);
    }
  }
  return taps;
}"""


@contextmanager
def slowed_page(browser, host, address: str) -> Iterator:
    folder = urlsplit(address).path
    worker = f"{folder}engine/worker.js"
    host.changed[worker] = SLOW_WORKER.encode() + host.read(worker)
    host.changed[f"{folder}blank.html"] = b"<!doctype html><body>"
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{address}blank.html")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate(HELPERS, address)
        yield page


def run_taps(page, content: Content, days: int, thinking: float) -> dict[str, list[float]]:
    """A good bot's run on hard, which must go as it does here."""
    run, commands = start_run(content.autochess, SEED, "hard"), []
    shopper = SHOPPERS["tactician"](Rng(BOT_STREAM))
    while run.outcome is None and len(run.bouts) < days:
        run.apply(command := shopper.choose(run.view()))
        commands.append(command_to_data(command))
    results, *times = page.evaluate(RUN, [SEED, commands, thinking, WATCHING_SECONDS])
    assert results == [bout.result for bout in run.bouts]
    names = ("Taps in a run", "  with odds running", "  on Fight", "Battles' records")
    return dict(zip(names, times, strict=True))


def match_taps(page, thinking: float) -> dict[str, list[float]]:
    return {"Taps in DarkForest": page.evaluate(MATCHES, [MATCH_TAPS, thinking / 5])}
