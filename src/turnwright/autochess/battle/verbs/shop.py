"""The verbs that act on the run and its shop, not on the board."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.budget import EVENT
from turnwright.autochess.battle.limits import MAX_REPEATS
from turnwright.autochess.battle.piece_choice import PieceChoice
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.values import Operation

PIECE: Final = "piece"
CARD: Final = "card"
REROLL: Final = "reroll"


class Ware:
    """A card or a piece. With neither, whatever the shop draws of that `kind`."""

    def __init__(self, kind: str, card: str, piece: PieceChoice | None) -> None:
        self.kind = kind
        self.card = card
        self.piece = piece

    def id(self, plan: Plan) -> str:
        """Empty if it names none, or no piece fits."""
        piece = None if self.piece is None else self.piece.find(plan)
        return self.card if piece is None else piece.id


class ShopVerb(Verb):
    """It works out its numbers even where there is no run, so that a battle costs the same."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.works_on_the_dead = True


class Pay(ShopVerb):
    """`gold` and `lives`."""

    def __init__(self, name: str, operation: Operation) -> None:
        super().__init__(name)
        self.operation = operation

    def apply(self, plan: Plan, piece: Piece) -> None:
        plan.charge(EVENT)
        value, ledger = self.operation.value(plan), plan.arena.ledger
        if ledger is not None:
            gold = value if self.name == "gold" else 0
            ledger.pay(plan.behavior, gold, value - gold)


class Gain(ShopVerb):
    def __init__(self, ware: Ware, count_slot: int) -> None:
        super().__init__("gain")
        self.ware = ware
        self.count_slot = count_slot

    def apply(self, plan: Plan, piece: Piece) -> None:
        ledger = plan.arena.ledger
        for _ in range(min(plan.term_or(self.count_slot, 1), MAX_REPEATS)):
            plan.charge(EVENT)
            ware = self.ware.id(plan)  # It may draw, and a replay must make the same draws.
            if ledger is not None and ware:
                ledger.gain(plan.behavior, self.ware.kind, ware)


class Price(ShopVerb):
    """Changes what today's offers of one kind cost, or the next reroll."""

    def __init__(self, kind: str, operation: Operation) -> None:
        super().__init__("price")
        self.kind = kind
        self.operation = operation

    def apply(self, plan: Plan, piece: Piece) -> None:
        plan.charge(EVENT)
        value, shop = self.operation.value(plan), plan.arena.shop
        if shop is not None:
            shop.reprice(plan.behavior, self.kind, self.operation.name, value)


class Offer(ShopVerb):
    """Puts a ware in the place of the offers of its kind that are not locked."""

    def __init__(self, ware: Ware, count_slot: int, price: Amount | None) -> None:
        super().__init__("offer")
        self.ware = ware
        self.count_slot = count_slot
        self.price = price

    def apply(self, plan: Plan, piece: Piece) -> None:
        plan.charge(EVENT)
        price, shop = -1 if self.price is None else self.price.value(plan), plan.arena.shop
        if shop is not None:
            count = plan.term_or(self.count_slot, MAX_REPEATS)
            shop.offer(plan.behavior, self.ware.kind, self.ware.id(plan), count, price)
