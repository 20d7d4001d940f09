"""Times exporting, opening and seeking in ever longer DarkForest matches.

Nobody dies and the forest never closes, so each match lasts until its round limit. Exits with 1 if
a round of the longest costs over twice what one of the shortest does, to export or to open.
"""

import argparse
import sys
import time
from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

from turnwright.packs.content import load_content, rebuild
from turnwright.records.replay.file import read_replay, replay_bytes
from turnwright.records.replay.forest import forest_replay
from turnwright.records.replay.format import ForestReplay
from turnwright.store.forest import Sitting

MOST_RATIO = 2
SEEKS = 200

Result = TypeVar("Result")


def endless(rounds: int, side: int, humans: int, wanderers: int) -> dict[str, Any]:
    data = deepcopy(load_content().data["forest"])
    ruleset = data["rulesets"]["standard"]
    del ruleset["story"]
    ruleset["human"]["life"] = ruleset["wanderers"][0]["life"] = 10_000
    ruleset.update(countdown=[], wanderers=ruleset["wanderers"] * wanderers)
    ruleset["match"].update(width=side, height=side, humans=humans, round_limit=rounds)
    return data


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def measure(data: dict[str, Any]) -> tuple[float, float]:
    """Prints a row. Gives the seconds that a round takes to export, and to open."""
    played = Sitting.start(rebuild("forest", data).standard, 1, players=0)
    raw, exporting = timed(
        lambda: replay_bytes(forest_replay(data, "standard", 0, played.commands, played.record()))
    )
    replay, opening = timed(lambda: read_replay(raw))
    assert isinstance(replay, ForestReplay)
    record = replay.record
    frames = [len(record.rounds) * step // SEEKS for step in range(SEEKS)]
    _, seeking = timed(lambda: [len(record.sight(frame, 0)) for frame in frames])
    rounds = record.rounds[-1]
    print(
        f"{rounds:6} {replay.format_version:6} {len(raw) / 1e6:6.1f} {exporting:9.1f}"
        f" {opening:7.1f} {seeking / SEEKS * 1000:8.2f}",
        flush=True,
    )
    return exporting / rounds, opening / rounds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="*", default=[80, 520, 720, 2000])
    parser.add_argument("--side", type=int, default=22)
    parser.add_argument("--humans", type=int, default=6)
    parser.add_argument("--wanderers", type=int, default=1)
    asked = parser.parse_args()
    print("rounds format     MB  export s  open s  seek ms")
    costs = [
        measure(endless(rounds, asked.side, asked.humans, asked.wanderers))
        for rounds in sorted(asked.rounds)
    ]
    return int(any(a * MOST_RATIO < b for a, b in zip(costs[0], costs[-1], strict=True)))


if __name__ == "__main__":
    sys.exit(main())
