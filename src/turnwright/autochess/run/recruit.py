"""A piece that a player owns."""

from __future__ import annotations

from dataclasses import dataclass

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.core.grid import Position


@dataclass(frozen=True)
class Recruit:
    """It never changes: the camp replaces it, so a view can hand it out."""

    uid: int
    piece: str
    stars: int
    at: Position | None  # None on the bench
    actives: tuple[str, ...]
    passives: tuple[str, ...]
    cards: tuple[str, ...]  # the entries that came from cards
    growth: Growth = NO_GROWTH

    def entries(self, active: bool) -> tuple[str, ...]:
        return self.actives if active else self.passives

    def moved(self, at: Position | None) -> Recruit:
        return self._with(self.stars, at, self.growth)

    def promoted(self) -> Recruit:
        return self._with(self.stars + 1, self.at, self.growth)

    def grown(self, growth: Growth) -> Recruit:
        return self._with(self.stars, self.at, growth)

    def relisted(self, active: bool, entries: list[str], cards: tuple[str, ...]) -> Recruit:
        actives = tuple(entries) if active else self.actives
        passives = self.passives if active else tuple(entries)
        return Recruit(
            self.uid, self.piece, self.stars, self.at, actives, passives, cards, self.growth
        )

    def member(self, places: dict[int, int] | None = None) -> Member:
        """`places` has its team's places by uid, as a lineup names the givers of growth so."""
        growth = self.growth.renumbered(places or {}) if self.growth else NO_GROWTH
        at = self.at or (0, 0)
        return Member(self.piece, self.stars, at, self.actives, self.passives, growth)

    def _with(self, stars: int, at: Position | None, growth: Growth) -> Recruit:
        return Recruit(
            self.uid, self.piece, stars, at, self.actives, self.passives, self.cards, growth
        )


def places_of(team: list[Recruit]) -> dict[int, int]:
    return {recruit.uid: place for place, recruit in enumerate(team)}


def lineup_of(team: list[Recruit], relics: list[str]) -> Lineup:
    places = places_of(team)
    return Lineup(tuple([recruit.member(places) for recruit in team]), tuple(relics))


def strength(catalog: Catalog, piece: str, stars: int) -> int:
    """A rough worth: a tier adds about a third, and a star is worth what it adds in hp."""
    return (2 + catalog.pieces[piece].tier) * catalog.economy.stars[stars - 1].hp_percent


def hire(catalog: Catalog, uid: int, piece_id: str, growth: Growth = NO_GROWTH) -> Recruit:
    piece = catalog.pieces[piece_id]
    actives, passives = recipe_ids(piece.actives), recipe_ids(piece.passives)
    return Recruit(uid, piece_id, 1, None, actives, passives, (), growth)
