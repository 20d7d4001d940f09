"""Win rates of pieces, recipes and relics. Each battle counts at most once for each."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from turnwright.lab.autochess.evidence import Evidence, Fought
from turnwright.lab.autochess.holdings import battle_recipes, brought
from turnwright.lab.autochess.sampling import Row
from turnwright.lab.stats import UNMEASURED, proportion_test, wilson

_Sides = Callable[[Row], tuple[set[str], set[str]]]


class Rate(NamedTuple):
    """`tier` is None for all tiers together. `example` went the way that the rate leans."""

    id: str
    tier: int | None
    battles: int
    win_rate: float
    low: float
    high: float
    p: float
    example: Fought | None

    @property
    def measured(self) -> bool:
        return self.battles > 0


def piece_rates(evidence: Evidence) -> list[Rate]:
    """Every piece that can be recruited has one, though it may rest on no battle."""
    rates = _by_tier(evidence.plain, lambda row: (set(row.left), set(row.right)))
    fought = {rate.id for rate in rates}
    unmet = [piece for piece in evidence.catalog.recruits() if piece.id not in fought]
    return rates + [Rate(piece.id, piece.tier, 0, *UNMEASURED, 1.0, None) for piece in unmet]


def recipe_rates(evidence: Evidence) -> list[Rate]:
    tested = {recipe.id for recipe in battle_recipes(evidence.catalog)}

    def held(pieces: tuple[str, ...]) -> set[str]:
        return brought(evidence.catalog, pieces) & tested

    return _by_tier(evidence.plain, lambda row: (held(row.left), held(row.right)))


def relic_rates(evidence: Evidence) -> list[Rate]:
    """Over all tiers, and then within each."""

    def sides(row: Row) -> tuple[set[str], set[str]]:
        return set(row.left_relics), set(row.right_relics)

    everything = [fought for tier in evidence.with_relics.values() for fought in tier]
    return _rates(None, everything, sides) + _by_tier(evidence.with_relics, sides)


def _by_tier(tiers: dict[int, list[Fought]], sides: _Sides) -> list[Rate]:
    return [rate for tier, battles in tiers.items() for rate in _rates(tier, battles, sides)]


def _rates(tier: int | None, battles: list[Fought], sides: _Sides) -> list[Rate]:
    """What both sides hold says nothing of itself, so that battle does not count for it."""
    by_score: defaultdict[float, Counter[str]] = defaultdict(Counter)
    examples: defaultdict[float, dict[str, Fought]] = defaultdict(dict)
    # The shortest battles come last, and so stay as the examples.
    for fought in sorted(battles, key=lambda fought: -fought.row.rounds):
        left, right = sides(fought.row)
        for ids, score in ((left - right, fought.row.score), (right - left, 1 - fought.row.score)):
            by_score[score].update(ids)
            examples[score].update(dict.fromkeys(ids, fought))
    rates = []
    for key, count in sum(by_score.values(), Counter[str]()).items():
        wins = by_score[1][key] + by_score[0.5][key] / 2
        example = examples[1 if wins > count / 2 else 0].get(key)
        p = proportion_test(wins, count)
        rates.append(Rate(key, tier, count, *wilson(wins, count), p, example))
    return sorted(rates, key=lambda rate: (-rate.win_rate, rate.id))
