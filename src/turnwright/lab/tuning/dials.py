"""A number that tuning may turn, and what turning it costs the designer's intent."""

from collections.abc import Sequence
from math import asinh
from typing import Any, NamedTuple

from turnwright.packs.faults import KeyPath

Data = dict[str, Any]

# Each change costs this much before its size is counted, so that one is preferred to two.
PRICE_OF_A_CHANGE = 0.3
# The share of its size that a move costs, while it heads for a shipped or a common value.
UNDOING, TAMING = 0.1, 0.25


class Dial(NamedTuple):
    """`usual` is the value that ships, or failing that the nearest that is common in its kind."""

    path: KeyPath
    key: str  # the path as a designer reads it
    value: float
    usual: float
    discount: float
    reach: frozenset[str]  # the targets that it can move
    least: float = 0
    step: float = 1

    def size(self, start: float, end: float) -> float:
        """Nearly the logarithm of their ratio, but defined at 0 and below too."""
        return abs(asinh(end / self.step) - asinh(start / self.step))

    def oddness(self) -> float:
        return self.size(self.value, self.usual)

    def excess(self, value: float) -> float:
        """How far it lies outside the stretch from the pack's value to the usual one."""
        low, high = sorted((self.value, self.usual))
        return self.size(min(high, max(low, value)), value)

    def price(self, value: float) -> float:
        excess = self.excess(value)
        return excess + self.discount * (self.size(self.value, value) - excess)

    def moved(self, start: float, steps: int) -> float:
        return round(start + steps * self.step, 6)

    def steps_between(self, start: float, end: float) -> int:
        return round((end - start) / self.step)


# By path. A dial that is left out has the pack's value.
Edits = dict[KeyPath, float]


def edited(data: Data, edits: Edits) -> Data:
    """It copies only what it changes, so entries that YAML shared by an alias come apart."""
    for path, value in edits.items():
        data = _with_value(data, path, value)
    return data


def _with_value(part: Any, path: KeyPath, value: float) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(part, list):
        return [_with_value(e, rest, value) if at == step else e for at, e in enumerate(part)]
    # A list's entry may be written as its bare id.
    mapping = {"id": part} if isinstance(part, str) else part or {}
    return mapping | {step: _with_value(mapping.get(step), rest, value)}


def common_value(value: float, peers: Sequence[float]) -> float:
    """The nearest to `value` within the middle three fifths of its peers."""
    ranked, fifth = sorted(peers), len(peers) // 5
    return min(ranked[-1 - fifth], max(ranked[fifth], value)) if ranked else value
