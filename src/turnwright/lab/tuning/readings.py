"""A figure with its interval, and how it stands to its target."""

from math import inf, sqrt
from typing import Literal, NamedTuple

from turnwright.lab.stats import Z_95, Interval, wilson
from turnwright.lab.tuning.problem import Counts, Target

# `near`: the interval spans a bound. `shipped`: not inside, but no longer the pack's doing.
Standing = Literal["inside", "near", "outside", "shipped", "unmeasured"]

# Looking again and again would find faults by chance, so an early look must be this sure.
_Z_EARLY = 3.0
_FEWEST_FOR_A_MEDIAN = 6


class Reading(NamedTuple):
    found: Interval | None
    games: int
    standing: Standing
    # From the figure to its target, so under 0 where the figure is too high.
    miss: float

    @property
    def holds(self) -> bool:
        return self.standing == "shipped" or (self.found is not None and self.miss == 0)


def read(target: Target, counts: Counts, is_last_look: bool) -> Reading:
    found, games = _estimate(target, counts, Z_95), counts.total()
    if found is None:
        return Reading(None, games, "unmeasured", 0.0)
    low = -inf if target.low is None else target.low
    high = inf if target.high is None else target.high
    sure = found if is_last_look else _estimate(target, counts, _Z_EARLY) or found
    standing: Standing = "near"
    if sure.low > high or sure.high < low:
        standing = "outside"
    elif low <= found.low and found.high <= high:
        standing = "inside"
    miss = min(high, max(low, found.rate)) - found.rate
    return Reading(found, games, standing, miss / max(found.rate, 1) if target.median else miss)


def _estimate(target: Target, counts: Counts, z: float) -> Interval | None:
    return _median(counts, z) if target.median else _share(counts, z)


def _share(counts: Counts, z: float) -> Interval | None:
    """Wilson's bounds, for as many independent chances as the games' spread is worth."""
    games = sorted((part, whole, n) for (part, whole), n in counts.items() if whole)
    chances = sum(whole * n for _, whole, n in games)
    if not chances:
        return None
    rate = sum(part * n for part, _, n in games) / chances
    variance = sum((part - rate * whole) ** 2 * n for part, whole, n in games) / chances**2
    worth = min(chances, rate * (1 - rate) / variance) if variance else sum(n for *_, n in games)
    worth *= (Z_95 / z) ** 2
    return wilson(rate * worth, worth)._replace(rate=rate)


def _median(counts: Counts, z: float) -> Interval | None:
    values = sorted(part for part, _ in counts.elements())
    if len(values) < _FEWEST_FOR_A_MEDIAN:
        return None
    middle = (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2
    rank = max(0, int((len(values) - z * sqrt(len(values))) / 2) - 1)
    return Interval(middle, values[rank], values[-1 - rank])
