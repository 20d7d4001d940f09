"""Intervals and tests. Samples here are large, so the normal approximation serves."""

from collections.abc import Sequence
from math import erfc, sqrt
from statistics import NormalDist, fmean
from typing import Final, NamedTuple

Z_95: Final = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    """An estimate and its 95% bounds."""

    rate: float
    low: float
    high: float


# The rate stands in for a number, where a format promises one. The bounds are true.
UNMEASURED: Final = Interval(0.0, 0.0, 1.0)


class Difference(NamedTuple):
    """An estimated change, its 95% bounds, and the two-sided p-value against no change."""

    change: float
    low: float
    high: float
    p: float


def wilson(wins: float, games: float) -> Interval:
    """A draw may count as half a win. With no games, nothing is known."""
    if games <= 0:
        return UNMEASURED
    rate, pull = wins / games, Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return Interval(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))


def p_value(z: float) -> float:
    """Two-sided."""
    return erfc(abs(z) / sqrt(2))


def proportion_test(wins: float, games: float, expected: float = 0.5) -> float:
    """The p-value against a true rate of `expected`."""
    if games <= 0 or not 0 < expected < 1:
        return 1.0
    return p_value((wins / games - expected) / sqrt(expected * (1 - expected) / games))


def paired_test(differences: Sequence[float]) -> Difference:
    """The mean of after less before, with one difference for each seed."""
    if not differences:
        return Difference(0.0, 0.0, 0.0, 1.0)
    count, mean = len(differences), fmean(differences)
    spread = sum((d - mean) ** 2 for d in differences) / max(1, count - 1)
    reach = Z_95 * sqrt(spread / count)
    # The variance if nothing changed, as in McNemar's test: a few like pairs prove nothing.
    squares = sum(d * d for d in differences)
    p = p_value(mean * count / sqrt(squares)) if squares else 1.0
    return Difference(mean, mean - reach, mean + reach, p)


def benjamini_hochberg(p_values: Sequence[float], rate: float = 0.05) -> list[bool]:
    """Which tests to report, so that false findings are on average at most `rate` of them."""
    ranked = enumerate(sorted(p_values), start=1)
    bar = max((p for rank, p in ranked if p <= rate * rank / len(p_values)), default=-1.0)
    return [p <= bar for p in p_values]
