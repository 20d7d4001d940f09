"""How a shopper values pieces and traits, in units of `strength`."""

from __future__ import annotations

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.worth import growth_worth, worth
from turnwright.autochess.growth import Growth
from turnwright.autochess.run.recruit import Recruit, strength


class Taste:
    """It must not change within a day, or two changes to a team could undo each other for ever."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def worth(self, piece: str, stars: int, growth: Growth) -> int:
        return worth(self.catalog, piece, stars, growth)

    def growth_worth(self, piece: str, stars: int, growth: Growth) -> int:
        return growth_worth(self.catalog, piece, stars, growth)

    def trait_percent(self, trait: str, count: int) -> int:
        """What the level that needs `count` pieces is worth, against a usual one."""
        return 100

    def recruit_worth(self, recruit: Recruit) -> int:
        return self.worth(recruit.piece, recruit.stars, recruit.growth)


class PlainTaste(Taste):
    """Sees tiers and stars, and nothing else."""

    def worth(self, piece: str, stars: int, growth: Growth) -> int:
        return strength(self.catalog, piece, stars) * _power(self.catalog, stars) // 100

    def growth_worth(self, piece: str, stars: int, growth: Growth) -> int:
        return 0

    def trait_percent(self, trait: str, count: int) -> int:
        return 0


class KeenTaste(Taste):
    """Counts a star's damage as well as its hp, and what practice has shown."""

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        self.piece_percents: dict[str, int] = {}
        self.level_percents: dict[tuple[str, int], int] = {}
        self.sees_traits = True

    def worth(self, piece: str, stars: int, growth: Growth) -> int:
        percents = _power(self.catalog, stars) * self.piece_percents.get(piece, 100)
        return worth(self.catalog, piece, stars, growth) * percents // 10_000

    def trait_percent(self, trait: str, count: int) -> int:
        return self.level_percents.get((trait, count), 100) if self.sees_traits else 0


def _power(catalog: Catalog, stars: int) -> int:
    return catalog.economy.stars[stars - 1].power_percent
