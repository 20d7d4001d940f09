"""A value with its working shown."""

from fractions import Fraction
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
    percentages = sum(part.is_percent for part in factors)
    factor = Fraction(prod(part.value for part in factors), 100**percentages)
    gap = abs((worked.base + sum(part.value for part in added)) * factor - worked.total)
    # An equals sign would be false where the value was rounded, or held to its bounds.
    sign = "=" if gap == 0 else "≈" if 2 * gap <= 1 else "→"
    said = join([said, same(sign), same(worked.total)], _GAP)
    if worked.earlier is None:
        return said
    return join([sum_text(catalog, worked.earlier), said], Text(", then ", "，然后 "))


def cancelled_by(worked: Sum) -> str | None:
    """The recipe that made it nothing, whatever it was."""
    return next((part.source for part in worked.parts if part.multiplies and not part.value), None)


def _part(catalog: Catalog, part: Part) -> Text:
    sign = "×" if part.multiplies else "−" if part.value < 0 else "+"
    source = recipe_name(catalog, part.source)
    if part.measure:
        source = say("from {count}", "{count}", count=MEASURE_WORDS[part.measure].in_sum)
    return join([same(f"{sign} {abs(part.value)}{'%' if part.is_percent else ''}"), source], _GAP)
