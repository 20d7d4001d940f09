"""Plays many DarkForest matches of every ruleset, checking the tests' invariants on the way.

From the checkout: python -m benchmarks.soak_forest [--matches N] [--seed S]
"""

import argparse
from collections import Counter

from tests.forest.invariants import play_checked
from turnwright.core.rng import Rng, derive_seed
from turnwright.forest.bots.driver import seat_npcs
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.rules.match import start_match
from turnwright.packs.content import load_forest

# These also record events, to account for every item. The rest are checked less often.
EVERY_COMMAND_OF_ONE_IN = 50
OTHERWISE_EVERY = 100


def soak(count: int, seed: int) -> None:
    rulesets = list(load_forest().rulesets.values())
    outcomes = {ruleset.id: Counter[str | None]() for ruleset in rulesets}
    for index in range(count):
        ruleset, game_seed = rulesets[index % len(rulesets)], derive_seed(seed, index)
        closely = index % EVERY_COMMAND_OF_ONE_IN == 0
        match, rng = start_match(ruleset, game_seed, recording=closely), Rng(index)
        # Half of the matches seat any bots at all, for the positions that sensible ones avoid.
        seats = range(ruleset.match.humans * rng.below(2))
        bots = seat_npcs(match, game_seed, {seat: rng.choice(list(BOTS)) for seat in seats})
        try:
            play_checked(match, bots, 1 if closely else OTHERWISE_EVERY)
        except Exception as error:
            error.add_note(f"in match {index}, of {ruleset.id}")
            raise
        outcomes[ruleset.id][match.notices.outcome] += 1
    for name, counts in outcomes.items():
        print(f"{name}: {counts.total()} matches, {dict(counts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    soak(options.matches, options.seed)
