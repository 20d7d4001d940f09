"""Pairs of pieces that win more together than their separate strengths explain."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from math import exp, sqrt
from typing import NamedTuple

from turnwright.lab.autochess.evidence import Evidence, Fought
from turnwright.lab.autochess.sampling import Row
from turnwright.lab.stats import benjamini_hochberg, p_value

_FITTING_PASSES = 8
# A full step would overshoot, since every strength moves at once.
_STEP = 0.8
# With less, the normal approximation is too rough to test on.
_LEAST_VARIANCE = 5.0


class Pair(NamedTuple):
    pieces: tuple[str, str]
    tier: int
    battles: int
    win_rate: float
    expected: float
    p: float
    example: Fought | None  # its least expected win


@dataclass
class _Sums:
    battles: int = 0
    wins: float = 0.0
    expected: float = 0.0
    variance: float = 0.0
    upset: Fought | None = None
    upset_chance: float = 2.0


def strong_pairs(evidence: Evidence) -> tuple[list[Pair], int]:
    """Those that stand once the number of pairs is allowed for, best first, and that number."""
    pairs = [pair for tier, fought in evidence.plain.items() for pair in _pairs(tier, fought)]
    stands = benjamini_hochberg([pair.p for pair in pairs])
    strong = [
        pair
        for pair, real in zip(pairs, stands, strict=True)
        if real and pair.win_rate > pair.expected
    ]
    return sorted(strong, key=lambda pair: pair.expected - pair.win_rate), len(pairs)


def _pairs(tier: int, battles: list[Fought]) -> list[Pair]:
    strengths = _fit_strengths([fought.row for fought in battles])
    totals: defaultdict[tuple[str, str], _Sums] = defaultdict(_Sums)
    for fought in battles:
        row = fought.row
        left = _left_chance(strengths, row)
        for team, score, chance in (
            (row.left, row.score, left),
            (row.right, 1 - row.score, 1 - left),
        ):
            for pieces in combinations(sorted(set(team)), 2):
                sums = totals[pieces]
                sums.battles += 1
                sums.wins += score
                sums.expected += chance
                sums.variance += chance * (1 - chance)
                if score == 1 and chance < sums.upset_chance:
                    sums.upset, sums.upset_chance = fought, chance
    return [_tested(pieces, tier, sums) for pieces, sums in totals.items()]


def _tested(pieces: tuple[str, str], tier: int, sums: _Sums) -> Pair:
    testable = sums.variance >= _LEAST_VARIANCE
    p = p_value((sums.wins - sums.expected) / sqrt(sums.variance)) if testable else 1.0
    count = sums.battles
    return Pair(pieces, tier, count, sums.wins / count, sums.expected / count, p, sums.upset)


def _fit_strengths(rows: list[Row]) -> dict[str, float]:
    """A logistic model in which a team is the sum of its pieces, fitted by Newton's method."""
    strengths = {piece: 0.0 for row in rows for piece in row.left + row.right}
    for _ in range(_FITTING_PASSES):
        # Each starts from a weak pull towards 0, which keeps an unbeaten piece finite.
        slopes = {piece: -strength / 10 for piece, strength in strengths.items()}
        curves = dict.fromkeys(strengths, 0.1)
        for row in rows:
            chance = _left_chance(strengths, row)
            miss, spread = row.score - chance, chance * (1 - chance)
            for team, own_miss in ((row.left, miss), (row.right, -miss)):
                for piece in team:
                    slopes[piece] += own_miss
                    curves[piece] += spread * team.count(piece)
        for piece in strengths:
            strengths[piece] += max(-1.0, min(1.0, _STEP * slopes[piece] / curves[piece]))
    return strengths


def _left_chance(strengths: dict[str, float], row: Row) -> float:
    of = strengths.__getitem__
    return 1 / (1 + exp(sum(map(of, row.right)) - sum(map(of, row.left))))
