"""Has the bots practise with each card, and writes that down as `shipped_appraisals` has it."""

from typing import Any

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.appraisal import general_value
from turnwright.autochess.run.stock import Stock
from turnwright.packs.autochess.appraisals import practice_digest


def appraisals_source(catalog: Catalog, data: dict[str, Any]) -> str:
    """`data` is what the catalog was built from."""
    for card in Stock(catalog).card_tiers:
        if not (catalog.recipes[card].is_consumable or catalog.recipes[card].in_shop):
            general_value(catalog, card)
    found = sorted(catalog.appraisals.items())
    lines = [
        f'DIGEST = "{practice_digest(catalog, data)}"',
        "POINTS = {",
        *(f'    ("{card}", {on_top}): {points},' for (card, on_top), points in found),
        "}",
    ]
    return "\n".join(lines) + "\n"
