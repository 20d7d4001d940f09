"""Measures a published site in Chromium: its size, its start, and its answers to taps."""

import argparse
import gzip
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.published_taps import spans_of_a_run, time_taps
from benchmarks.published_trace import Timed
from tests.browser.chromium import chromium
from tests.publish.hosting import hosting
from turnwright.packs.content import load_content
from turnwright.publish.output import publish
from turnwright.publish.runtime.folder import cached_runtime

BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));
"""
BARE_PAGE = """<script>
window.started = new Promise((done) => {
  new Worker("bare.js", { type: "module" }).onmessage = () => done(performance.now());
});
</script>"""
# A player who taps each button as it shows.
HURRY = """
window.started = new Promise((done, fail) => {
  const [keys, times] = [["begin-normal", "lesson-skip", "buy-0"], []];
  setTimeout(() => fail(new Error(`never came to ${keys[0] ?? "the odds"}`)), 60_000);
  setInterval(() => {
    const button = document.querySelector(`[data-key="${keys[0]}"]`);
    if (button && !button.closest("[aria-busy=true]")) {
      times.push(performance.now());
      keys.shift();
      button.click();
    } else if (!keys.length && /%/.test(document.querySelector(".odds")?.textContent)) {
      done([...times, performance.now()]);
    }
  }, 20);
});
"""


def bare_start(browser, host, runtime: Path) -> float:
    """Pyodide as it ships, in a worker, with the media types that it needs."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.add(runtime, "bare") + "index.html")
        return page.evaluate("started")


def first_visit(browser, address: str) -> list[float]:
    """When the start screen, the lesson, the shop and the odds show."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(HURRY)
        page.goto(address + "autochess/index.html")
        return page.evaluate("started")


def report_start(browser, host, address: str, runtime: Path, rounds: int) -> None:
    host.changed |= {"/bare/index.html": BARE_PAGE.encode(), "/bare/bare.js": BARE_WORKER.encode()}
    rows = [
        (bare_start(browser, host, runtime), *first_visit(browser, address)) for _ in range(rounds)
    ]
    bare, cover, _, shop, odds = (median(column) / 1000 for column in zip(*rows, strict=True))
    print(f"A bare Pyodide start: {bare:.1f} s")
    print(f"To the start screen: {cover:.1f} s")
    print(f"To the first shop: {shop:.1f} s, or {shop / bare:.2f} times the bare start")
    print(f"To the odds of the first piece bought: {odds:.1f} s")


def report_taps(timed: dict[str, Timed]) -> None:
    print(f"{'Median and 95th percentile, in ms':40} Taps", *(f"{way:>13}" for way in timed))
    for name, taps in sorted(timed["Processor"].items()):
        print(f"{name:40} {len(taps):4}", *(_spread(each[name]) for each in timed.values()))


def _spread(times: list[float]) -> str:
    if len(times) < 2:
        return " " * 13
    return f"{median(times):7.0f} {quantiles(times, n=20, method='inclusive')[-1]:5.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=3, help="of each kind, in turn")
    parser.add_argument("--difficulty", default="normal", help="of the run; '' for no taps")
    parser.add_argument("--thinking", type=float, default=0.2, help="seconds before each tap")
    parser.add_argument("--traced", action="store_true", help="leave out the throttled taps")
    options = parser.parse_args()
    content, runtime = load_content(), cached_runtime()
    with TemporaryDirectory() as folder, hosting() as host, chromium(brief=False) as browser:
        files = publish(content, Path(folder, "site"), runtime).values()
        plain, small = sum(map(len, files)), sum(len(gzip.compress(data, 1)) for data in files)
        print(f"{len(files)} files: {plain / 1e6:.1f} MB, or {small / 1e6:.1f} MB compressed")
        address = host.add(Path(folder, "site"))
        host.media_types = host.media_types | {".mjs": "text/javascript"}
        host.media_types[".wasm"] = "application/wasm"
        if options.starts:
            report_start(browser, host, address, runtime, options.starts)
        if options.difficulty:
            spans, timed = spans_of_a_run(content, options.difficulty, Path(folder)), {}
            for is_throttled in [False] if options.traced else [True, False]:
                timed |= time_taps(browser, host, address, spans, options.thinking, is_throttled)
            report_taps(timed)


if __name__ == "__main__":
    main()
