"""The stats of `rules.stats`, spelled out so that a user's type checker knows them."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ShownStats:
    initiative: int
    agility: int
    protection: int
    exploration: int
    reach: int
    reading: int


@dataclass(frozen=True, kw_only=True)
class AllStats(ShownStats):
    exposure: int
