"""A piece's growth in a team code: its boosts, then its gifts, each after their count.

A boost begins with a byte that says which of its fields differ from their defaults.
"""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.catalog import ATTRIBUTES, Catalog
from turnwright.autochess.growth import NO_GROWTH, Boost, Gift, Growth
from turnwright.autochess.growth_checks import growth_fault
from turnwright.autochess.run.code_bytes import DAMAGED, Known, Reader, Writer, by_tag
from turnwright.autochess.run.errors import BadTeamCode

_ENTRY: Final = 1
_ADD: Final = 2
_TIMES: Final = 4
_PERCENT: Final = 8
_FOR_BATTLE: Final = 16
_MAINTAINED: Final = 32
_GIVER: Final = 64
_NTH: Final = 128


def write_growth(writer: Writer, growth: Growth) -> None:
    writer.number(len(growth.boosts))
    for boost in growth.boosts:
        _write_boost(writer, boost)
    writer.number(len(growth.gifts))
    for gift in growth.gifts:
        writer.byte(0 if gift.for_run else _FOR_BATTLE)
        writer.name(gift.source)
        writer.name(gift.entry)
        writer.number(len(gift.terms))
        for term, value in gift.terms:
            writer.name(term)
            writer.number(value)


def read_growth(catalog: Catalog, reader: Reader, recipes: Known) -> Growth:
    boosts = tuple([_read_boost(catalog, reader, recipes) for _ in range(reader.number())])
    gifts = tuple([_read_gift(catalog, reader, recipes) for _ in range(reader.number())])
    growth = Growth(boosts, gifts)
    if growth_fault(catalog, growth) is not None:
        raise BadTeamCode(reason=DAMAGED)
    return growth or NO_GROWTH


def _write_boost(writer: Writer, boost: Boost) -> None:
    has = (
        (0 if boost.entry is None else _ENTRY)
        | (0 if boost.add == 0 else _ADD)
        | (0 if boost.times == 1 else _TIMES)
        | (0 if boost.percent == 100 else _PERCENT)
        | (0 if boost.for_run else _FOR_BATTLE)
        | (_MAINTAINED if boost.maintained else 0)
        | (0 if boost.giver is None else _GIVER)
        | (0 if boost.nth == 0 else _NTH)
    )
    writer.byte(has)
    writer.name(boost.source)
    if boost.entry is not None:
        writer.name(boost.entry)
    writer.name(boost.field)
    if has & _ADD:
        writer.signed(boost.add)
    if has & _TIMES:
        writer.number(boost.times)
    if has & _PERCENT:
        writer.number(boost.percent)
    if boost.giver is not None:
        writer.signed(boost.giver)
    if has & _NTH:
        writer.number(boost.nth)


def _read_boost(catalog: Catalog, reader: Reader, recipes: Known) -> Boost:
    has, source = reader.byte(), reader.name(recipes)
    entry = reader.name(recipes) if has & _ENTRY else None
    fields = list(ATTRIBUTES) if entry is None else list(catalog.recipes[entry].terms)
    field = reader.name(by_tag(fields))
    add = reader.signed() if has & _ADD else 0
    times = reader.number() if has & _TIMES else 1
    percent = reader.number() if has & _PERCENT else 100
    giver = reader.signed() if has & _GIVER else None
    nth = reader.number() if has & _NTH else 0
    for_run, maintained = has & _FOR_BATTLE == 0, has & _MAINTAINED != 0
    return Boost(source, field, entry, add, times, percent, for_run, maintained, giver, nth)


def _read_gift(catalog: Catalog, reader: Reader, recipes: Known) -> Gift:
    has, source, entry = reader.byte(), reader.name(recipes), reader.name(recipes)
    known = by_tag(list(catalog.recipes[entry].terms))
    terms = tuple([(reader.name(known), reader.number()) for _ in range(reader.number())])
    return Gift(source, entry, terms, has & _FOR_BATTLE == 0)
