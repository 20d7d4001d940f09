"""The numbers that growth has changed, with their working."""

from dataclasses import dataclass

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import Sum
from turnwright.autochess.battle.state import Piece, Result
from turnwright.autochess.battle.sums import Tally
from turnwright.autochess.text.names import field_name, of_entry
from turnwright.autochess.text.sums import sum_text
from turnwright.core.text import Text


@dataclass(frozen=True)
class GrownNumber:
    field: str
    entry: str | None
    """The recipe whose term it is, or none for an attribute."""
    name: Text
    base: int
    total: int
    lasting: int
    """What is left of the total after the next battle."""
    sum: Text
    """How the total comes about, with each source."""


def grown_numbers(catalog: Catalog, piece: Piece) -> list[GrownNumber]:
    """`piece` has just been deployed, so its results are its growth."""
    by_field: dict[tuple[int, int], list[Result]] = {}
    for result in piece.results:
        key = (0 if result.locked is None else result.locked.uid, result.slot)
        by_field.setdefault(key, []).append(result)
    return [_number(catalog, piece, by_field[key]) for key in sorted(by_field)]


def _number(catalog: Catalog, piece: Piece, results: list[Result]) -> GrownNumber:
    locked, slot, field = results[0].locked, results[0].slot, results[0].rule.field
    name = field_name(catalog, field, locked is None)
    if locked is None:
        entry, base = None, getattr(piece.definition, field)
    else:
        entry, base = locked.recipe.id, locked.base[slot]
        name = of_entry(catalog, entry, name)
    least = 1 if entry is None and field == "max_hp" else 0
    worked = _worked(base, results, least)
    lasting = _worked(base, [result for result in results if result.rule.for_run], least)
    words = sum_text(catalog, worked)
    return GrownNumber(field, entry, name, base, worked.total, lasting.total, words)


def _worked(base: int, results: list[Result], least: int) -> Sum:
    tally = Tally(base, True)
    for result in results:
        tally.take((result.add, result.times, result.percent), result.source)
    worked = tally.explain()
    return Sum(base, worked.parts, max(least, worked.total))
