"""Plays many auto chess battles and runs, checking the tests' invariants all the way.

From the checkout: python -m benchmarks.soak_autochess [--battles N] [--runs N]
"""

import argparse
from collections import Counter

from tests.autochess.invariants import check_position, play_checked
from tests.autochess.run.invariants import check_run
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.runs import SHOPPERS, start_run
from turnwright.autochess.bots.selfplay import random_battle
from turnwright.core.rng import Rng, derive_seed
from turnwright.packs.content import load_autochess

# Checking each beat costs a hundred battles' time, so the others are checked at their end.
EVERY_BEAT_OF_ONE_IN = 100
PAIRINGS = [
    ("random", "normal"),
    ("blind", "easy"),
    ("steady", "normal"),
    ("planner", "normal"),
    ("tactician", "hard"),
]


def soak_battles(catalog: Catalog, count: int, seed: int) -> None:
    outcomes: Counter[str | None] = Counter()
    for index in range(count):
        closely = index % EVERY_BEAT_OF_ONE_IN == 0
        battle = random_battle(catalog, derive_seed(seed, index), closely)
        if closely:
            play_checked(battle)
        outcomes[battle.run()] += 1
        check_position(battle)
    print(f"{count} battles: {dict(outcomes)}")


def soak_runs(catalog: Catalog, count: int, seed: int) -> None:
    for bot, difficulty in PAIRINGS:
        won = days = 0
        for index in range(count):
            run = start_run(catalog, derive_seed(seed, index), difficulty)
            shopper = SHOPPERS[bot](Rng(index))
            while run.outcome is None:
                run.apply(shopper.choose(run.view()))
                check_run(run)
            won += run.outcome == "won"
            days += len(run.bouts)
        print(
            f"{bot} on {difficulty}: won {won} of {count}, in {days / count:.1f} days", flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=200, help="for each bot and difficulty")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    shipped = load_autochess()
    soak_battles(shipped, options.battles, options.seed)
    soak_runs(shipped, options.runs, options.seed)
