"""The run's economy as it is written."""

from typing import Annotated, Literal

from pydantic import Field

from turnwright.core.text import Text
from turnwright.packs.autochess.models.run import GoldModel, RunModel
from turnwright.packs.autochess.models.shop import MergingModel, ShopModel
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model, Name, Whole


class DifficultyModel(Model):
    name: Name = key(label=Text("Name", "名称"), help=Text("What players see.", "玩家看到的名称。"))
    bot: Literal["random", "blind", "steady", "planner", "reader", "tactician"] = key(
        label=Text("Bot", "机器人"),
        help=Text(
            "Who builds the opponents. `random` shops at random, `blind` goes by tiers and stars "
            "alone, `steady` also buys any card, and `planner` then practises cells and orders. "
            "`reader` buys only good cards, and `tactician` weighs everything by practice battles.",
            "由谁组建对手。`random` 随机购买，`blind` 只看等阶和星级，`steady` 还会随手买卡，"
            "`planner` 再用练习赛调整站位和顺序；`reader` 只买好卡，`tactician` 事事都先打练习赛。",
        ),
        choices={
            "random": Choice(Text("Random", "随机")),
            "blind": Choice(Text("Blind", "不看牌")),
            "steady": Choice(Text("Steady", "稳健")),
            "planner": Choice(Text("Planner", "谋划")),
            "reader": Choice(Text("Reader", "识牌")),
            "tactician": Choice(Text("Tactician", "军师")),
        },
    )
    days_percent: Annotated[Whole, Field(ge=1, le=200)] = key(
        label=Text("Days percent", "天数百分比"),
        help=Text(
            "The opponent's days in the shop, in percent of the player's.",
            "对手逛商店的天数为玩家的百分之几。",
        ),
    )


class EconomyModel(Model):
    plural = Text("Shop and pools", "商店与卡池")
    about = Text(
        "The numbers of a run. Its five ids are fixed. A list that goes by day or by tier "
        "starts at 1, and repeats its last value.",
        "一局征程的数值，五个 id 是固定的。按天或按等阶排列的列表从 1 开始，"
        "不够长则重复最后一个值。",
    )

    run: RunModel = key(
        label=Text("Run", "征程"),
        help=Text(
            "How long a run is, and how much a player can hold.", "征程的长度，以及玩家能持有多少。"
        ),
    )
    gold: GoldModel = key(
        label=Text("Gold", "金币"), help=Text("What a player earns.", "玩家的收入。")
    )
    shop: ShopModel = key(
        label=Text("Shop", "商店"),
        help=Text("What is sold, and for how much.", "出售什么，价格多少。"),
    )
    merging: MergingModel = key(
        label=Text("Merging", "合成"), help=Text("How pieces gain stars.", "棋子如何升星。")
    )
    difficulties: dict[Id, DifficultyModel] = key(
        label=Text("Difficulties", "难度"),
        help=Text(
            "The opponents that a player can choose. A run takes `normal` unless it names another.",
            "玩家可选的难度。不指定则使用 `normal`。",
        ),
        min_length=1,
    )
