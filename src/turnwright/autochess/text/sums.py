"""A value with its working shown."""

from math import prod

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import Part, Sum
from turnwright.autochess.text.counts import MEASURE_WORDS
from turnwright.autochess.text.grammar import join, same, say
from turnwright.autochess.text.names import recipe_name
from turnwright.core.text import Text

_GAP = same(" ")


def sum_text(catalog: Catalog, worked: Sum) -> Text:
    """Such as `(3 + 1 Sharp Claws) × 2 Show-off = 8`, or the bare number."""
    if not worked.parts:
        return same(worked.total)
    added = [part for part in worked.parts if not part.multiplies]
    factors = [part for part in worked.parts if part.multiplies]
    said = join([same(worked.base), *(_part(catalog, part) for part in added)], _GAP)
    if added and factors:
        said = join([same("("), said, same(")")])
    said = join([said, *(_part(catalog, part) for part in factors)], _GAP)
    exact = (worked.base + sum(p.value for p in added)) * prod(p.value for p in factors)
    # An equals sign would be false where the value was held to its bounds.
    return join([said, same("=" if exact == worked.total else "→"), same(worked.total)], _GAP)


def _part(catalog: Catalog, part: Part) -> Text:
    sign = "×" if part.multiplies else "−" if part.value < 0 else "+"
    source = recipe_name(catalog, part.source)
    if part.measure:
        source = say("from {count}", "{count}", count=MEASURE_WORDS[part.measure].in_sum)
    return join([same(f"{sign} {abs(part.value)}"), source], _GAP)
