"""Searches generated recipes for the slowest nine against nine.

From the checkout: python -m benchmarks.runaway [--cases N] [--first SEED]
"""

import argparse
import resource
import time
from contextlib import suppress

from tests.autochess.greedy_recipes import crowded_battle, greedy_catalog
from turnwright.autochess.battle.board import LEFT, home_positions
from turnwright.autochess.battle.budget import MAX_WORK
from turnwright.autochess.lineup import Lineup, Member
from turnwright.lab.build import core_in_use
from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.records.battle_recorder import record_battle


def timed(work, *arguments):
    started = time.process_time()
    result = work(*arguments)
    return time.process_time() - started, result


def measure(catalog, with_record):
    quiet, told = (crowded_battle(catalog, "glutton", events) for events in (False, True))
    figures = {"seconds, unheard": timed(quiet.run)[0], "seconds, with events": timed(told.run)[0]}
    assert (quiet.work, quiet.stopped) == (told.work, told.stopped)
    figures |= {"events": len(told.events), "budgets": told.work / MAX_WORK}
    if with_record:
        piece = catalog.pieces["glutton"]
        lists = [tuple(e.recipe.id for e in entries) for entries in (piece.actives, piece.passives)]
        team = Lineup(tuple(Member("glutton", 1, at, *lists) for at in home_positions(LEFT)), ())
        figures["seconds to record"], record = timed(record_battle, catalog, team, team, 1)
        figures["MB of record"] = len(record.model_dump_json()) / 1e6
    return told.stopped is not None, figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=500)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--record", action="store_true", help="also write each for the page")
    options = parser.parse_args()
    shipped, worst, stops = load_content().data["autochess"], {}, []
    for seed in range(options.first, options.first + options.cases):
        with suppress(ContentError):
            stopped, figures = measure(greedy_catalog(shipped, seed), options.record)
            stops.append(stopped)
            worst |= {k: max((v, seed), worst.get(k, (0, 0))) for k, v in figures.items()}
    print(f"{core_in_use()} core: {len(stops)} packs loaded, {sum(stops)} battles were stopped")
    for name, (value, seed) in worst.items():
        print(f"most {name}: {value:,.2f} (seed {seed})")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
