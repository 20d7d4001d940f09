"""Measures a DarkForest ruleset against its design targets, and prints Markdown tables.

From the checkout: python -m benchmarks.forest_targets [--games N] [--seed S] [--ruleset ID]
"""

import argparse
import sys

from turnwright.lab.forest.gear import niches
from turnwright.lab.forest.measures import Measure, measure_targets
from turnwright.packs.content import load_forest


def target(measure: Measure) -> str:
    if measure.low is None:
        return f"under {measure.high}"
    return f"over {measure.low}" if measure.high is None else f"{measure.low} to {measure.high}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="for each seating")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ruleset", choices=load_forest().rulesets, default="standard")
    options = parser.parse_args()
    ruleset = load_forest().rulesets[options.ruleset]
    measures, gear = measure_targets(ruleset, options.games, options.seed), niches(ruleset)
    print("| Measure | Target | Figure | Met |\n| --- | --- | --- | --- |")
    for m in measures:
        print(f"| {m.name.en} | {target(m)} | {m.value:.1f} | {'yes' if m.met else 'no'} |")
    print("\n| Item | Best when | Its figure | Next best |\n| --- | --- | --- | --- |")
    for n in gear:
        situation = n.situation.en if n.situation else "never"
        second = f"{n.runner_up or 'nothing'}, {n.runner_up_score:.0f}"
        print(f"| {n.item} | {situation} | {n.score:.0f} | {second} |")
    sys.exit(not (all(m.met for m in measures) and all(n.situation for n in gear)))
