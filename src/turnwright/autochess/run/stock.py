"""What the shop can sell, and for how much."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.verbs import shop
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng
from turnwright.core.text import Text

PIECE: Final = shop.PIECE
CARD: Final = shop.CARD


@dataclass(frozen=True)
class Offer:
    kind: str
    id: str
    price: int
    locked: bool
    growth: Growth = NO_GROWTH  # its own, beside what all in stock have


def on_day(values: tuple[int, ...], day: int) -> int:
    return values[min(day, len(values)) - 1]


class Stock:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.economy = catalog.economy
        self.pieces: dict[int, list[str]] = {}
        self.cards: dict[int, list[str]] = {}
        self.card_tiers: dict[str, int] = {}
        self.triggers = 0  # that any recipe answers
        for recipe in catalog.recipes.values():
            self.triggers |= recipe.triggers
            if recipe.tier:
                self._sell_as_card(recipe, recipe.tier)
        for piece in sorted(catalog.recruits(), key=lambda piece: piece.tier):
            self.pieces.setdefault(piece.tier, []).append(piece.id)
            for entry in piece.actives + piece.passives:
                self._sell_as_card(entry.recipe, piece.tier)
        if not self.pieces:
            raise InvalidSetup(reason=Text("the shop has no piece to sell", "商店里没有棋子可卖"))
        self.relics = [relic for relic in catalog.relics if relic not in self.economy.unsold]

    def _sell_as_card(self, recipe: Recipe, tier: int) -> None:
        for_sale = not recipe.is_buff and recipe.id not in self.economy.unsold
        if for_sale and recipe.id not in self.card_tiers:
            self.card_tiers[recipe.id] = tier
            self.cards.setdefault(tier, []).append(recipe.id)

    def price(self, kind: str, ware: str) -> int:
        """What the shop never draws, and only a recipe brings, is priced as of tier 1."""
        return self.piece_price(ware) if kind == PIECE else self.card_price(ware)

    def piece_price(self, piece: str) -> int:
        return on_day(self.economy.piece_prices, max(1, self.catalog.pieces[piece].tier))

    def card_price(self, recipe: str) -> int:
        return on_day(self.economy.card_prices, self.card_tiers.get(recipe, 1))

    def piece_refund(self, piece: str, stars: int) -> int:
        """A merged piece gives back one copy for each star, so merging is a commitment."""
        return self.piece_price(piece) * stars * self.economy.sell_percent // 100

    def card_refund(self, recipe: str) -> int:
        return self.card_price(recipe) * self.economy.sell_percent // 100

    def draw_roster(self, rng: Rng) -> dict[int, list[str]]:
        roster = {}
        for tier, pieces in self.pieces.items():
            shuffled = list(pieces)
            rng.shuffle(shuffled)
            roster[tier] = shuffled[: self.economy.roster_per_tier]
        return roster

    def draw_piece(self, roster: dict[int, list[str]], day: int, rng: Rng) -> Offer:
        piece = self._draw(roster, day, rng)
        return Offer(PIECE, piece, self.piece_price(piece), False)

    def draw_card(self, day: int, rng: Rng) -> Offer | None:
        if not self.cards:
            return None
        recipe = self._draw(self.cards, day, rng)
        return Offer(CARD, recipe, self.card_price(recipe), False)

    def _draw(self, by_tier: dict[int, list[str]], day: int, rng: Rng) -> str:
        rows = self.economy.tier_weights
        row = rows[min(day, len(rows)) - 1]
        tiers = [tier for tier in by_tier if tier <= len(row) and row[tier - 1] > 0]
        if not tiers:  # A pack has emptied today's tiers.
            return rng.choice(by_tier[min(by_tier)])
        ticket = rng.below(sum([row[tier - 1] for tier in tiers]))
        for tier in tiers:
            ticket -= row[tier - 1]
            if ticket < 0:
                break
        return rng.choice(by_tier[tier])
