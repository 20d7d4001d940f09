"""Writes DarkForest's table of stats for the page. Run it after a change to `rules/stats.py`."""

import json
from dataclasses import asdict
from pathlib import Path

from turnwright.forest.rules.stats import HIT, NOISE, STATS, Stat

SCRIPT = Path(__file__).parents[1] / "src/turnwright/web/forest/stats.js"


def script() -> str:
    rows = "".join(f"  {_row(stat)},\n" for stat in (HIT, *STATS, NOISE))
    return (
        "// Written by tools/forest_stats.py from forest/rules/stats.py. Do not edit.\n\n"
        f"export const STATS = [\n{rows}];\n"
    )


def _row(stat: Stat) -> str:
    row = {
        "id": stat.id,
        "label": asdict(stat.label),
        "tip": asdict(stat.tip),
        "harms": stat.harms,
        "inPanel": stat.in_panel,
        "ofWeapon": stat not in STATS,
    }
    return json.dumps(row, ensure_ascii=False)


if __name__ == "__main__":
    SCRIPT.write_text(script(), encoding="utf-8", newline="\n")
