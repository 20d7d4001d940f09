"""Verbs that act on the run and its shop."""

from typing import TYPE_CHECKING, Literal, Self

from pydantic import model_validator

from turnwright.autochess.battle.verbs import shop
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import Term
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.autochess.models.verbs.operations import SetArgs, SumArgs
from turnwright.packs.autochess.models.verbs.piece_choice import AnyPieceArgs, PieceArgs
from turnwright.packs.autochess.references import BEHAVIOR, exists
from turnwright.packs.faults import KeyPath
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder

_KINDS = {"pieces": shop.PIECE, "cards": shop.CARD, "reroll": shop.REROLL}
_KIND_CHOICES = {
    "pieces": Choice(Text("Pieces", "棋子")),
    "cards": Choice(Text("Cards", "卡牌")),
    "reroll": Choice(Text("Reroll", "刷新")),
}


class ShopArgs(Args):
    in_shop = True

    def needs_no_target(self) -> bool:
        return True


class GoldArgs(SumArgs, ShopArgs):
    verb = "gold"
    label = Text("Gold", "金币")
    about = Text(
        "Gives the player gold or takes it, down to 0. A battle can earn it too.",
        "增加或扣除玩家的金币，最低为 0。战斗中也可以赚取。",
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return shop.Pay(self.verb, self.operation(binder, path))


class LivesArgs(GoldArgs):
    verb = "lives"
    label = Text("Lives", "机会")
    about = Text(
        "Gives the player lives or takes them, but never the last one.",
        "增加或扣除玩家的机会，但不会扣掉最后一次。",
    )


class PriceArgs(SetArgs, SumArgs, ShopArgs):
    verb = "price"
    label = Text("Price", "改价")
    about = Text(
        "Changes the price of what is on offer now, or of the next reroll.",
        "修改当前货架上商品的价格，或下一次刷新的价格。",
    )
    in_battle = False

    of: Literal["pieces", "cards", "reroll"] = key(
        label=Text("Of", "对象"),
        help=Text(
            "The `pieces` on offer, the `cards`, or the next `reroll`.",
            "在售的棋子（`pieces`）、卡牌（`cards`），或下一次刷新（`reroll`）。",
        ),
        choices=_KIND_CHOICES,
    )

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return shop.Price(_KINDS[self.of], self.operation(binder, path))


class WareArgs(PieceArgs, ShopArgs):
    card: Id | None = key(
        None,
        label=Text("Card", "卡牌"),
        help=Text("In place of a piece: a card of this recipe.", "代替棋子：这个配方的卡牌。"),
        names="behaviors",
        having={"kind": ["active", "passive"]},
    )

    def needs_no_target(self) -> bool:
        return self.copy_ != "target"

    def ware(self, binder: "Binder", path: KeyPath) -> shop.Ware:
        if self.card is None:
            return shop.Ware(shop.PIECE, "", self.choice(binder, path))
        at, behaviors = (*path, "card"), binder.names.behaviors
        exists(binder.checker, at, BEHAVIOR, self.card, behaviors)
        recipe = behaviors.get(self.card)
        if recipe is not None and recipe.kind == "buff":
            binder.fault(at, Text("a Buff cannot be a card", "Buff 不能作为卡牌"))
        return shop.Ware(shop.CARD, self.card, None)


class GainArgs(AnyPieceArgs, WareArgs):
    verb = "gain"
    label = Text("Gain", "获得")
    about = Text(
        "Gives the player a card, or a new piece with one star, which merges as a bought one "
        "does. With no room it is lost.",
        "让玩家获得一张卡牌，或一枚一星的新棋子（和买来的一样会合成）。没有空位则得不到。",
    )

    count: Term | None = key(
        None,
        label=Text("Count", "计数"),
        help=Text("How many. Without it, 1.", "数量。不写则为 1。"),
    )

    @model_validator(mode="after")
    def _is_one_ware(self) -> Self:
        self.require_one("piece", "copy_", "any_", "card")
        return self

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        return shop.Gain(self.ware(binder, path), binder.slot(self.count, (*path, "count")))


class OfferArgs(WareArgs):
    verb = "offer"
    label = Text("Offer", "上架")
    about = Text(
        "Puts a piece or a card on offer, in the places for its kind: the empty ones first, and "
        "never a locked one.",
        "把棋子或卡牌摆上对应的货位：先用空位，不动已锁定的。",
    )
    in_battle = False

    draw: Literal["pieces", "cards"] | None = key(
        None,
        label=Text("Draw", "重新抽取"),
        help=Text(
            "In place of naming it: `pieces` or `cards` as the shop would draw them.",
            "不指定商品，而是照商店的规则抽取棋子（`pieces`）或卡牌（`cards`）。",
        ),
        choices=_KIND_CHOICES,
    )
    count: Term | None = key(
        None,
        label=Text("Count", "计数"),
        help=Text("In how many places. Without it, in all.", "占用几个货位。不写则为全部。"),
    )
    price: AmountModel | None = key(
        None,
        label=Text("Price", "价格"),
        help=Text("What each costs. Without it, its usual price.", "每件的价格。不写则按原价。"),
    )

    @model_validator(mode="after")
    def _is_one_ware(self) -> Self:
        self.require_one("piece", "copy_", "card", "draw")
        return self

    def build(self, binder: "Binder", path: KeyPath) -> Verb:
        drawn = None if self.draw is None else shop.Ware(_KINDS[self.draw], "", None)
        price = binder.amount_if_given(self.price, (*path, "price"))
        count = binder.slot(self.count, (*path, "count"))
        return shop.Offer(drawn or self.ware(binder, path), count, price)


VERBS = (GoldArgs, LivesArgs, PriceArgs, OfferArgs, GainArgs)
