"""Writes what the bots find when they practise with each shipped card."""

from dataclasses import replace
from pathlib import Path

from turnwright.autochess.bots.appraisal import general_value
from turnwright.autochess.run.stock import Stock
from turnwright.packs.autochess.appraisals import practice_digest
from turnwright.packs.content import load_content

MODULE = Path(__file__).parents[1] / "src/turnwright/packs/autochess/shipped_appraisals.py"


def module() -> str:
    content = load_content()
    catalog = replace(content.autochess)  # A copy has no appraisals yet.
    for card in Stock(catalog).card_tiers:
        if not (catalog.recipes[card].is_consumable or catalog.recipes[card].in_shop):
            general_value(catalog, card)
    found = sorted(catalog.appraisals.items())
    lines = [
        '"""Written by `python tools/shipped_appraisals.py`. Do not edit."""',
        "",
        f'DIGEST = "{practice_digest(catalog, content.data["autochess"])}"',
        "POINTS = {",
        *(f'    ("{card}", {on_top}): {points},' for (card, on_top), points in found),
        "}",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    MODULE.write_text(module(), encoding="utf-8", newline="\n")
