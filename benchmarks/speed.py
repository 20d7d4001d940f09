"""Measures both games beside catanatron and OpenSpiel, in one run. Needs Linux, for the memory.

uv run --no-editable --with catanatron==3.2.1 --with open_spiel python -m benchmarks.speed
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count

from turnwright.autochess.bots import selfplay as battles
from turnwright.forest.bots import selfplay as matches
from turnwright.forest.rules.ruleset import ForestContent
from turnwright.lab.build import core_in_use
from turnwright.packs.content import load_content

# Engines take turns in short slices, so that a busy moment slows them all alike.
SLICES, SLICE_SECONDS = 12, 0.25
TEN_TIMES_THE_ROOMS = 22  # a side: 484 rooms against the standard 49


def race(engines: dict[str, Callable[[int], int]]) -> dict[str, tuple[float, float]]:
    """Steps and games for each second of processor time, set-up included."""
    seeds = {name: count() for name in engines}
    totals = {name: [0.0, 0.0, 0.0] for name in engines}
    for _ in range(SLICES):
        for name, play in engines.items():
            total, started = totals[name], time.process_time()
            while time.process_time() - started < SLICE_SECONDS:
                total[0] += play(next(seeds[name]))
                total[1] += 1
            total[2] += time.process_time() - started
    return {name: (steps / spent, games / spent) for name, (steps, games, spent) in totals.items()}


def enlarged(forest: ForestContent) -> ForestContent:
    match = replace(forest.standard.match, width=TEN_TIMES_THE_ROOMS, height=TEN_TIMES_THE_ROOMS)
    return replace(forest, rulesets={"standard": replace(forest.standard, match=match)})


def simulate(games: int, workers: int) -> tuple[float, float]:
    """The batch's seconds, and the peak megabytes of its largest process."""
    options = ["--games", str(games), "--workers", str(workers), "--json"]
    command = [sys.executable, "-m", "turnwright", "simulate", "autochess", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as batch:
        assert batch.stdout is not None
        summary = json.load(batch.stdout)
        usage = os.wait4(batch.pid, 0)[2]
        batch.returncode = 0
    return summary["seconds"], usage.ru_maxrss / 1024


def report_rates() -> None:
    from benchmarks.rivals import catanatron_plies, laser_tag_steps

    content = load_content()
    large = enlarged(content.forest)
    rates = race(
        {
            "catanatron plies": catanatron_plies,
            "laser_tag steps": laser_tag_steps,
            "auto chess actions": lambda seed: battles.play_game(content.autochess, seed).actions,
            "DarkForest commands": lambda seed: matches.play_game(content.forest, seed).actions,
            "the same, 484 rooms": lambda seed: matches.play_game(large, seed).actions,
        }
    )
    yardstick = rates["catanatron plies"][0]
    for name, (steps, games) in rates.items():
        print(f"{name:<22}{steps:>11,.0f}/s{steps / yardstick:>7.1f}x{games:>10,.0f} games/s")
    slowdown = rates["DarkForest commands"][0] / rates["the same, 484 rooms"][0]
    print(f"a command on ten times the rooms takes {slowdown:.2f}x as long")


def report_batches(many: int) -> None:
    few = max(1, many // 20)
    (alone, small), (together, _) = simulate(few, 1), simulate(few, 2)
    print(f"two workers against one: {alone / together:.2f}x")
    print(f"peak memory: {small:.0f} MB for {few:,} battles,", end=" ", flush=True)
    print(f"{simulate(many, 2)[1]:.0f} MB for {many:,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1_000_000, help="0 leaves out the batches")
    battles_wanted = parser.parse_args().battles
    print(f"{core_in_use()} core; load average {os.getloadavg()[0]:.1f}")
    # First, while this process is small: a child's peak memory starts from its parent's.
    if battles_wanted:
        report_batches(battles_wanted)
    report_rates()
