"""The shop and merging, as they are written."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.packs.autochess.models.pieces import MAX_TIER
from turnwright.packs.autochess.models.run import MAX_DAYS, Few, Price, Some
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model, Whole

Percent = Annotated[Whole, Field(ge=1, le=1000)]
ByTier = Annotated[list[Price], Field(min_length=1, max_length=MAX_TIER)]
Weights = Annotated[
    list[Annotated[Whole, Field(ge=0, le=10_000)]], Field(min_length=1, max_length=MAX_TIER)
]


class ShopModel(Model):
    piece_offers: Some = key(
        label=Text("Piece offers", "棋子货位"),
        help=Text("The pieces on offer.", "商店里的棋子货位。"),
    )
    card_offers: Few = key(
        label=Text("Card offers", "卡牌货位"),
        help=Text("The cards on offer.", "商店里的卡牌货位。"),
    )
    reroll_price: Price = key(
        label=Text("Reroll price", "刷新价格"),
        help=Text("The price of new offers.", "刷新的价格。"),
    )
    piece_prices: ByTier = key(
        label=Text("Piece prices", "棋子价格"),
        help=Text("A piece's price, by tier.", "各等阶棋子的价格。"),
    )
    card_prices: ByTier = key(
        label=Text("Card prices", "卡牌价格"),
        help=Text(
            "A card's price, by tier. Its tier is the lowest of a piece that has its recipe.",
            "各等阶卡牌的价格。卡牌的等阶取拥有该配方的棋子中最低的。",
        ),
    )
    roster_per_tier: Annotated[Whole, Field(ge=1, le=1000)] = key(
        label=Text("Roster per tier", "每阶棋子数"),
        help=Text(
            "The pieces of each tier that a run draws, and then sells.",
            "每局从每个等阶抽出几种棋子来出售。",
        ),
    )
    tier_weights: list[Weights] = key(
        label=Text("Tier weights", "等阶权重"),
        help=Text(
            "By day, a list of each tier's weight in the draw of an offer.",
            "每天一个列表，写各等阶在商店里出现的权重。",
        ),
        min_length=1,
        max_length=MAX_DAYS,
    )
    unsold: list[Id] = key(
        [],
        label=Text("Unsold", "不出售"),
        help=Text("Relics and recipes that are never offered.", "从不提供的遗物和配方。"),
        names=("relics", "behaviors"),
    )


class StarModel(Model):
    hp_percent: Percent = key(
        label=Text("Hp percent", "生命百分比"),
        help=Text(
            "The piece's `max_hp`, in percent of what is written.", "生命上限为原值的百分之几。"
        ),
    )
    power_percent: Percent = key(
        label=Text("Power percent", "强度百分比"),
        help=Text(
            "The `power_terms` of all its entries, in percent.",
            "所有条目的 `power_terms` 为原值的百分之几。",
        ),
    )
    card_slots: Few = key(
        label=Text("Card slots", "卡槽"),
        help=Text("The cards that it can hold.", "可以装几张卡牌。"),
    )


class MergingModel(Model):
    merge_count: Annotated[Whole, Field(ge=2, le=9)] = key(
        label=Text("Merge count", "合成所需数"),
        help=Text(
            "The like pieces that become one with another star.",
            "几枚相同的棋子合成一枚更高星级的。",
        ),
    )
    power_terms: list[Id] = key(
        label=Text("Power terms", "强度词条"),
        help=Text("The terms that `power_percent` scales.", "受 `power_percent` 影响的词条。"),
        names="terms",
    )
    stars: list[StarModel] = key(
        label=Text("Stars", "星级"),
        help=Text(
            "What each number of stars gives, from one star up.", "各星级的效果，从一星开始。"
        ),
        min_length=1,
        max_length=4,
    )
