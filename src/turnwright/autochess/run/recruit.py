"""A piece that a player owns."""

from __future__ import annotations

from dataclasses import dataclass

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Member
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

    def entries(self, active: bool) -> tuple[str, ...]:
        return self.actives if active else self.passives

    def moved(self, at: Position | None) -> Recruit:
        return Recruit(
            self.uid, self.piece, self.stars, at, self.actives, self.passives, self.cards
        )

    def promoted(self) -> Recruit:
        stars = self.stars + 1
        return Recruit(
            self.uid, self.piece, stars, self.at, self.actives, self.passives, self.cards
        )

    def relisted(self, active: bool, entries: list[str], cards: tuple[str, ...]) -> Recruit:
        actives = tuple(entries) if active else self.actives
        passives = self.passives if active else tuple(entries)
        return Recruit(self.uid, self.piece, self.stars, self.at, actives, passives, cards)

    def member(self) -> Member:
        return Member(self.piece, self.stars, self.at or (0, 0), self.actives, self.passives)


def strength(catalog: Catalog, piece: str, stars: int) -> int:
    """A rough worth: a tier adds about a third, and a star is worth what it adds in hp."""
    return (2 + catalog.pieces[piece].tier) * catalog.economy.stars[stars - 1].hp_percent


def hire(catalog: Catalog, uid: int, piece_id: str) -> Recruit:
    piece = catalog.pieces[piece_id]
    return Recruit(
        uid, piece_id, 1, None, recipe_ids(piece.actives), recipe_ids(piece.passives), ()
    )
