"""Measures a DarkForest ruleset against its design targets, and prints Markdown tables.

From the checkout: python -m benchmarks.forest_targets [--games N] [--seed S] [--ruleset ID]
"""

import argparse
import sys
from statistics import mean

from turnwright.forest.rules.ruleset import Ruleset
from turnwright.lab.forest.gear import niches
from turnwright.lab.forest.measures import ONE_NOTE_BOTS, measure_targets, wins_trial
from turnwright.lab.measures import Measure
from turnwright.packs.content import load_forest

LEAST_LEAD = 15  # points, of the hunter over each one-note bot among five `npc`


def target(measure: Measure) -> str:
    if measure.low is None:
        return f"under {measure.high}"
    return f"over {measure.low}" if measure.high is None else f"{measure.low} to {measure.high}"


def leads(ruleset: Ruleset, games: int, seed: int, hunter: float) -> dict[str, float]:
    """By one-note bot, how many points less it wins among NPCs than `hunter` percent."""
    return {
        bot: hunter - 100 * mean(wins_trial(ruleset, bot, "npc", seed, i) for i in range(games))
        for bot in ONE_NOTE_BOTS
    }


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
    hunter = next(m.value for m in measures if m.id == "trial:hunter")
    behind = leads(ruleset, options.games, options.seed, hunter)
    for bot, lead in behind.items():
        met = "yes" if lead >= LEAST_LEAD else "no"
        print(f"| Lead over {bot} among NPCs | {LEAST_LEAD} or more | {lead:.1f} | {met} |")
    print("\n| Item | Best when | Its figure | Next best |\n| --- | --- | --- | --- |")
    for n in gear:
        situation = n.situation.en if n.situation else "never"
        second = f"{n.runner_up or 'nothing'}, {n.runner_up_score:.0f}"
        print(f"| {n.item} | {situation} | {n.score:.0f} | {second} |")
    balanced = all(m.met for m in measures) and min(behind.values()) >= LEAST_LEAD
    sys.exit(not (balanced and all(n.situation for n in gear)))
