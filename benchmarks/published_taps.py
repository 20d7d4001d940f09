"""Times taps on a published site, as a slow phone would answer them.

Chromium's throttling slows only the page. So the worker that takes taps gets a clock that runs as
much faster, and holds each answer back until the task has really taken that long.
The second worker runs at full speed, since no tap waits for it.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from turnwright.autochess.bots.runs import BOT_STREAM, SHOPPERS, start_run
from turnwright.autochess.run.command_data import command_to_data
from turnwright.core.rng import Rng
from turnwright.packs.content import Content

SEED = 10  # Its run is a long one.
FIRST_DAYS, LAST_DAYS = 2, 3
MATCH_TAPS = 60
SCREEN = {"width": 390, "height": 844}

Timed = dict[str, list[float]]

SLOW_WORKER = """
const [now, post] = [performance.now.bind(performance), postMessage];
let [began, slowdown, gained] = [0, 1, 0];
const gain = () => (slowdown - 1) * (now() - began);
performance.now = () => now() + gained + gain();
addEventListener("message", ({ data }) => {
  [began, slowdown] = [now(), data.slowdown ?? 1];
  if (data.asked.path.endsWith("/commands")) performance.mark("command");
});
globalThis.postMessage = (said, ...rest) => {
  if (!said.outcome) return post(said, ...rest);
  const delay = gain();
  [gained, slowdown] = [gained + delay, 1];
  if (delay) setTimeout(post, Math.round(delay), said);
  else post(said);
};
"""
CALL = "async ([name, given]) => (await import('../taps.js'))[name](given)"


class Phone:
    """A page at the auto chess's start screen, with the functions of published_taps.js."""

    def __init__(self, page) -> None:
        self._page = page
        self._tools = page.context.new_cdp_session(page)

    def call(self, function: str, given: object = None):
        return self._page.evaluate(CALL, [function, given])

    def times(self) -> Timed:
        timed = defaultdict(list)
        for name, duration in self.call("times"):
            timed[name].append(duration)
        return timed

    def slow(self, slowdown: int) -> None:
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.call("slowWorker", slowdown)


@contextmanager
def opened_phone(browser, host, address: str) -> Iterator[Phone]:
    folder = urlsplit(address).path
    worker = f"{folder}engine/worker.js"
    host.changed[worker] = SLOW_WORKER.encode() + host.read(worker)
    host.changed[f"{folder}taps.js"] = Path(__file__).with_suffix(".js").read_bytes()
    with browser.new_context(service_workers="block", viewport=SCREEN) as context:
        page = context.new_page()
        page.goto(f"{address}autochess/index.html")
        page.wait_for_selector("[data-key=begin-normal]")
        yield Phone(page)


def play_run(
    phone: Phone, content: Content, difficulty: str, thinking: float, slowdown: int
) -> None:
    """A bot's whole run, which must go as it does here. Its first and last days are timed."""
    run, days = start_run(content.autochess, SEED, difficulty), defaultdict(list)
    shopper = SHOPPERS["reader"](Rng(BOT_STREAM))
    while run.outcome is None:
        days[run.camp.day].append(command_to_data(command := shopper.choose(run.view())))
        run.apply(command)
    spans = list(days)[:FIRST_DAYS], list(days)[-LAST_DAYS:]
    names = {
        day: f"Taps in a run, on days {span[0]} to {span[-1]}" for span in spans for day in span
    }
    last_day = run.catalog.economy.last_day
    phone.call("beginRun", {"seed": str(SEED), "difficulty": difficulty, "lastDay": last_day})
    for day, commands in days.items():
        phone.slow(slowdown if day in names else 1)
        given = {"commands": commands, "name": names.get(day), "thinking": thinking}
        phone.call("timeDay" if day in names else "hurryDay", given)
    assert phone.call("results") == [bout.result for bout in run.bouts]


def play_matches(phone: Phone, thinking: float) -> None:
    phone.call("playMatches", {"count": MATCH_TAPS, "thinking": thinking / 5})
