"""The shop, as recipes see it and change it between battles."""

from __future__ import annotations

from dataclasses import replace

from turnwright.autochess.battle.board import LEFT, OFF_BOARD
from turnwright.autochess.battle.budget import EVENT, PART
from turnwright.autochess.battle.deploy import grow, spawn
from turnwright.autochess.battle.limits import capped
from turnwright.autochess.battle.outside import Shop
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.sides import OFFERS
from turnwright.autochess.battle.state import Behavior, Piece
from turnwright.autochess.battle.verbs.shop import PIECE, REROLL
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.run import events
from turnwright.autochess.run.books import OFFER, STOCK, Books, Owner
from turnwright.autochess.run.lineup import build_piece
from turnwright.autochess.run.recruit import hire
from turnwright.autochess.run.stock import Offer


class Counter(Shop):
    def __init__(self, books: Books) -> None:
        self._books = books
        self._camp = books.camp
        self._places: dict[Owner, int] = {}  # piece ids, since a piece would tie the arena to this

    def read(self, fact: str) -> int:
        camp = self._camp
        numbers = {"gold": camp.gold, "lives": camp.lives, "day": camp.day}
        return numbers.get(fact, 1 if fact == camp.last_result else 0)

    def pieces(self, plan: Plan, side: int) -> list[Piece]:
        camp, found = self._camp, []
        if side == OFFERS:
            for index, offer in enumerate(camp.offers):
                if offer is not None and offer.kind == PIECE:
                    found.append(self._piece(plan, (OFFER, index, offer.id), camp.growth_of(offer)))
            return found
        for pieces in camp.roster.values():
            for piece in pieces:
                growth = camp.stock_growth.get(piece, NO_GROWTH)
                found.append(self._piece(plan, (STOCK, 0, piece), growth))
        return found

    def reprice(self, source: Behavior, kind: str, operation: str, value: int) -> None:
        camp = self._camp
        before = (camp.reroll_price, camp.offers.copy())
        if kind == REROLL:
            camp.reroll_price = _repriced(camp.reroll_price, operation, value)
        for index, offer in enumerate(camp.offers):
            if offer is not None and offer.kind == kind:
                camp.offers[index] = replace(offer, price=_repriced(offer.price, operation, value))
        if before != (camp.reroll_price, camp.offers):
            by, recipe = self._books.cause_of(source)
            camp.tell(events.Repriced(by, recipe, kind, operation, abs(value)))

    def offer(self, source: Behavior, kind: str, ware: str, count: int, price: int) -> None:
        camp = self._camp
        places = camp.open_places(kind)
        places.sort(key=lambda place: camp.offers[place] is not None)  # An empty one costs nothing.
        for place in places[:count]:
            offer = (
                Offer(kind, ware, camp.stock.price(kind, ware), False) if ware else camp.draw(kind)
            )
            camp.offers[place] = (
                offer if offer is None or price < 0 else replace(offer, price=price)
            )
        if places[:count]:
            by, recipe = self._books.cause_of(source)
            camp.tell(events.Offered(by, recipe, kind, ware or None, tuple(sorted(places[:count]))))

    def _piece(self, plan: Plan, owner: Owner, growth: Growth) -> Piece:
        arena = plan.arena
        plan.charge(1)
        if owner not in self._places:
            member = hire(arena.catalog, 0, owner[2], growth).member({})
            piece = spawn(arena, build_piece(arena.catalog, member), LEFT, OFF_BOARD)
            grow(arena, piece.alone, [])
            plan.charge(EVENT + PART * piece.count_entries())
            self._places[owner], self._books.owners[piece.id] = piece.id, owner
        return arena.pieces[self._places[owner]]


def _repriced(price: int, operation: str, value: int) -> int:
    return capped(value if operation == "set" else price + value)
