"""Finds what is wrong with growth that came from outside: a request, a code or a file."""

from collections.abc import Collection, Iterator
from typing import Final

from turnwright.autochess.battle.catalog import ATTRIBUTES, Catalog
from turnwright.autochess.battle.limits import MAX_ENTRIES, MAX_VALUE
from turnwright.autochess.growth import MAX_BOOSTS, MAX_GIFTS, Boost, Gift, Growth
from turnwright.core.text import Text

# The place within the growth, and the cause.
Fault = tuple[str, Text]

TOO_MANY: Final = Text("there may be at most {most}", "最多只能有 {most} 项")
CONSUMABLE: Final = Text(
    "`{id}` is a consumable, and stays in no list", "“{id}”是消耗品，不能留在列表里"
)
_NO_RECIPE: Final = Text("there is no recipe `{id}`", "没有“{id}”这个配方")
_NO_FIELD: Final = Text("`{id}` is not one of: {known}", "“{id}”不是以下之一：{known}")
_NO_TERMS: Final = Text("this recipe has no terms", "这个配方没有词条")
_TWICE: Final = Text("`{id}` is given twice", "“{id}”写了两次")
_RANGE: Final = Text(
    "it must be a whole number from {least} to {most}", "必须是 {least} 到 {most} 的整数"
)
_FLAG: Final = Text("it must be true or false", "必须是 true 或 false")
_ONE_CHANGE: Final = Text(
    "a boost has only one of `add`, `times` and `percent`",
    "一项加成只能有 `add`、`times`、`percent` 中的一个",
)
_MAX_QUOTE: Final = 60


def growth_fault(catalog: Catalog, growth: Growth) -> Fault | None:
    return next(_faults(catalog, growth), None)


def _faults(catalog: Catalog, growth: Growth) -> Iterator[Fault]:
    """Only the first is read, so each check may rely on those before it."""
    if len(growth.boosts) > MAX_BOOSTS:
        yield "boosts", TOO_MANY.fill(most=MAX_BOOSTS)
    if len(growth.gifts) > MAX_GIFTS:
        yield "gifts", TOO_MANY.fill(most=MAX_GIFTS)
    for index, boost in enumerate(growth.boosts):
        yield from _in_boost(catalog, boost, f"boosts.{index}")
    for index, gift in enumerate(growth.gifts):
        yield from _in_gift(catalog, gift, f"gifts.{index}")


def _in_boost(catalog: Catalog, boost: Boost, place: str) -> Iterator[Fault]:
    yield from _recipe(catalog, boost.source, f"{place}.source")
    if boost.entry is not None:
        yield from _recipe(catalog, boost.entry, f"{place}.entry")
    fields = ATTRIBUTES if boost.entry is None else catalog.recipes[boost.entry].terms
    yield from _field(fields, boost.field, f"{place}.field")
    yield from _number(boost.add, -MAX_VALUE, MAX_VALUE, f"{place}.add")
    yield from _number(boost.times, 0, MAX_VALUE, f"{place}.times")
    yield from _number(boost.percent, 0, MAX_VALUE, f"{place}.percent")
    if (boost.add != 0) + (boost.times != 1) + (boost.percent != 100) > 1:
        yield place, _ONE_CHANGE
    yield from _flag(boost.for_run, f"{place}.for_run")
    yield from _flag(boost.maintained, f"{place}.maintained")
    if boost.giver is not None:
        yield from _number(boost.giver, -MAX_VALUE, MAX_VALUE, f"{place}.giver")
    yield from _number(boost.nth, 0, MAX_ENTRIES - 1, f"{place}.nth")


def _in_gift(catalog: Catalog, gift: Gift, place: str) -> Iterator[Fault]:
    yield from _recipe(catalog, gift.source, f"{place}.source")
    yield from _recipe(catalog, gift.entry, f"{place}.entry")
    if catalog.recipes[gift.entry].is_consumable:
        yield f"{place}.entry", CONSUMABLE.fill(id=gift.entry)
    for index, (term, value) in enumerate(gift.terms):
        yield from _field(catalog.recipes[gift.entry].terms, term, f"{place}.terms.{index}")
        if term in dict(gift.terms[:index]):
            yield f"{place}.terms.{index}", _TWICE.fill(id=term)
        yield from _number(value, 0, MAX_VALUE, f"{place}.terms.{index}")
    yield from _flag(gift.for_run, f"{place}.for_run")


def _recipe(catalog: Catalog, given: object, place: str) -> Iterator[Fault]:
    if not isinstance(given, str) or given not in catalog.recipes:
        yield place, _NO_RECIPE.fill(id=str(given)[:_MAX_QUOTE])


def _field(known: Collection[str], given: object, place: str) -> Iterator[Fault]:
    if not isinstance(given, str) or given not in known:
        listed = _NO_FIELD.fill(id=str(given)[:_MAX_QUOTE], known=", ".join(known))
        yield place, listed if known else _NO_TERMS


def _number(given: object, least: int, most: int, place: str) -> Iterator[Fault]:
    if type(given) is not int or not least <= given <= most:
        yield place, _RANGE.fill(least=least, most=most)


def _flag(given: object, place: str) -> Iterator[Fault]:
    if not isinstance(given, bool):
        yield place, _FLAG
