"""Times taps on a published site, with the functions of published_taps.js."""

from base64 import b64encode
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.published_trace import CATEGORIES, MARKING, Timed, traced_times
from turnwright.autochess.bots.runs import BOT_STREAM, SHOPPERS, start_run
from turnwright.autochess.run.command_data import command_to_data
from turnwright.core.rng import Rng
from turnwright.packs.content import Content
from turnwright.store.autochess import RunSitting
from turnwright.store.run_layout import run_checkpoint
from turnwright.store.save_file import SaveFile

SEED = 10  # Its run is a long one.
FIRST_DAYS, LAST_DAYS = 2, 3
MATCH_TAPS = 60
SLOWDOWN = 4
# A player looks the team over before Fight.
FIGHT_THINKING = 1
SCREEN = {"width": 390, "height": 844}
CALL = "async ([name, given]) => (await import('../taps.js'))[name](given)"


@dataclass
class Span:
    """Some days of a run, with its save from their start, and its results at their end."""

    save: bytes
    commands: dict[int, list[dict]]
    results: list[str]
    last_day: int  # that any run may reach


def spans_of_a_run(content: Content, difficulty: str, folder: Path) -> list[Span]:
    """The first and the last days of a bot's."""
    sitting = RunSitting(start_run(content.autochess, SEED, difficulty))
    run, shopper = sitting.run, SHOPPERS["reader"](Rng(BOT_STREAM))
    mornings, commands = {}, defaultdict(list)
    while run.outcome is None:
        if (day := run.camp.day) not in mornings:
            mornings[day] = run_checkpoint(sitting.fork(), "token")
        commands[day].append(command_to_data(command := shopper.choose(run.view())))
        sitting.play(command)
    spans = []
    for days in list(commands)[:FIRST_DAYS], list(commands)[-LAST_DAYS:]:
        file = folder / f"day-{days[0]}.sqlite"
        SaveFile(file).create(content.data["autochess"], mornings[days[0]])
        results = [bout.result for bout in run.bouts[: days[-1]]]
        played = {day: commands[day] for day in days}
        spans.append(Span(file.read_bytes(), played, results, run.catalog.economy.last_day))
    return spans


def time_taps(
    browser, host, address: str, spans: list[Span], thinking: float, is_throttled: bool
) -> dict[str, Timed]:
    """By the way of measuring, and then by the kind of tap."""
    folder = urlsplit(address).path
    worker = f"{folder}engine/worker.js"
    host.changed[worker] = MARKING + host.read(worker).removeprefix(MARKING)
    host.changed[f"{folder}taps.js"] = Path(__file__).with_suffix(".js").read_bytes()
    with browser.new_context(service_workers="block", viewport=SCREEN) as context:
        page = context.new_page()
        page.goto(f"{address}autochess/index.html")
        page.wait_for_selector("[data-key=begin-normal]")
        tools = context.new_cdp_session(page) if is_throttled else None
        if not is_throttled:
            browser.start_tracing(categories=CATEGORIES)
        for span in spans:
            _play(page, tools, span, thinking)
        page.evaluate(CALL, ["playMatches", {"count": MATCH_TAPS, "thinking": thinking / 4}])
        if not is_throttled:
            return traced_times(browser.stop_tracing(), SLOWDOWN)
        timed = defaultdict(list)
        for name, duration in page.evaluate(CALL, ["times", None]):
            timed[name].append(duration)
        return {"Throttled": timed}


def _play(page, throttler, span: Span, thinking: float) -> None:
    save = b64encode(span.save).decode()
    page.evaluate(CALL, ["openRun", {"save": save, "lastDay": span.last_day}])
    if throttler:
        throttler.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    days = list(span.commands)
    given = {
        "name": f"Taps in a run, on days {days[0]} to {days[-1]}",
        "commands": [command for day in days for command in span.commands[day]],
        "thinking": thinking,
        # Unslowed, the rehearsal gets only as far as a slow phone's would.
        "beforeFight": FIGHT_THINKING if throttler else FIGHT_THINKING / SLOWDOWN,
    }
    assert page.evaluate(CALL, ["playDays", given]) == span.results
