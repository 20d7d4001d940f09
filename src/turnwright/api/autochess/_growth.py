"""Growth as a program writes it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from turnwright.api._arguments import instance, listing, plain_number, wrong_kind
from turnwright.autochess.growth import Boost, Gift, Growth
from turnwright.core.arguments import is_listing


def plain_growth(name: str, given: object) -> Growth:
    """With tuples for lists, and `int` for NumPy's. The values are checked with the team."""
    growth = instance(name, given, Growth, "Growth")
    boosts = enumerate(listing(f"{name}.boosts", growth.boosts))
    gifts = enumerate(listing(f"{name}.gifts", growth.gifts))
    return Growth(
        tuple(_boost(f"{name}.boosts.{index}", boost) for index, boost in boosts),
        tuple(_gift(f"{name}.gifts.{index}", gift) for index, gift in gifts),
    )


def _boost(name: str, given: object) -> Boost:
    boost = instance(name, given, Boost, "Boost")
    numbers = ("add", "times", "percent", "giver", "nth")
    return replace(boost, **{field: plain_number(getattr(boost, field)) for field in numbers})


def _gift(name: str, given: object) -> Gift:
    gift = instance(name, given, Gift, "Gift")
    terms: Any = gift.terms
    pairs = list(terms.items()) if isinstance(terms, Mapping) else listing(f"{name}.terms", terms)
    for index, pair in enumerate(pairs):
        if not is_listing(pair) or len(pair) != 2:
            raise wrong_kind(f"{name}.terms.{index}", pair, "(term, value)")
    return replace(gift, terms=tuple((term, plain_number(value)) for term, value in pairs))
