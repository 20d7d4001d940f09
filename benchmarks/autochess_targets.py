"""Measures the auto chess against its design targets, each at the size that it needs.

uv run --no-editable python -m benchmarks.autochess_targets --seed 20264
"""

import argparse
from collections.abc import Callable

from turnwright.lab.autochess.runs import fights, forced, numbers, picks, wins
from turnwright.lab.autochess.runs.arms import BEST, BLIND, Arm, Playbook
from turnwright.lab.autochess.runs.part import Part
from turnwright.lab.effort import Effort
from turnwright.packs.content import load_content

WINS = {
    Arm(BLIND, "normal"): 200,
    Arm(BLIND, "easy"): 200,
    Arm(BEST, "normal"): 240,
    Arm(BEST, "hard"): 110,
}
GROUPS: dict[str, Callable[[Playbook], Part]] = {
    "steps": lambda book: numbers.steps_up(book, 3000),
    "pieces": lambda book: numbers.pieces_in_tiers(book, 60_000),
    "fights": lambda book: fights.blind_fights(book, 500, 50),
    "relics": lambda book: forced.forced_relics(book, 200),
    "decisions": lambda book: wins.decisions(book, 110),
    "wins": lambda book: wins.bot_wins(book, WINS),
    "families": lambda book: picks.picks(book, 240),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    options = parser.parse_args()
    playbook = Playbook(load_content(), Effort(seed=options.seed, workers=options.workers))
    for group in options.only:
        for measure in GROUPS[group](playbook).measures:
            bounds = " to ".join(f"{bound:.1f}" for bound in measure.interval or ())
            verdict = "met" if measure.met else "MISSED"
            print(f"{measure.name.en:<70}{measure.value:6.1f}  {bounds:<14}{verdict}", flush=True)
