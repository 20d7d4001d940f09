"""Kinds of room, and of trap."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.stats import NOISE
from turnwright.packs.forest.models.basics import (
    MAX_ENTRIES,
    Level,
    Percent,
    Positive,
    icon_key,
    name_key,
)
from turnwright.packs.forest.models.effects import Effects, effects_key
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model, Name
from turnwright.packs.pictures.key import picture_key


class CardModel(Model):
    items: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Items", "物品"),
        help=Text(
            "What it gives, by item. Without any, it is a blank.",
            "给予的物品及数量。不写则是空卡。",
        ),
        names="items",
    )
    copies: Positive = key(
        1,
        label=Text("Copies", "份数"),
        help=Text("How many of it the pool holds.", "卡池里有几张。"),
    )
    needs: Level = key(
        0,
        label=Text("Needs", "所需点数"),
        help=Text("The exploration without which it is never drawn.", "探索达到这个点数才能抽到。"),
    )


class RoomKindModel(Model):
    plural = Text("Rooms", "房间")
    about = Text(
        "A kind of room. All rooms of a kind share one pool of cards, which is never refilled.",
        "房间类型。同类房间共用一个卡池，卡池不会补充。",
    )

    name: Name = name_key()
    icon: str = icon_key()
    picture: str = picture_key()
    depth: Level = key(
        label=Text("Depth", "深度"),
        help=Text("The most cards that one room gives.", "一个房间最多给出几张卡。"),
    )
    cards: Annotated[list[CardModel], Field(max_length=MAX_ENTRIES)] = key(
        label=Text("Cards", "卡池"), help=Text("The pool.", "卡池。")
    )
    effects: Effects = effects_key()


class TrapModel(Model):
    plural = Text("Traps", "陷阱")
    about = Text(
        "A kind of trap. Unless it `stays`, it is gone once it springs.",
        "陷阱类型。除非写了 `stays`，触发后即消失。",
    )

    name: Name = name_key()
    icon: str = icon_key()
    picture: str = picture_key()
    wounds: Level = key(
        0, label=Text("Wounds", "伤口"), help=Text("The wounds that it deals.", "造成几处伤口。")
    )
    holds: Level = key(
        0,
        label=Text("Holds", "困住回合数"),
        help=Text(
            "The victim's next turns in which it can neither move nor retreat.",
            "受害者接下来几个回合不能移动或回退。",
        ),
    )
    noise: Level = key(
        0, label=NOISE.label, help=Text("The noise that its victim makes.", "受害者发出的噪音。")
    )
    spot: Percent = key(
        label=Text("Spot", "发现率"),
        help=Text(
            "The chance that a human who walks in spots it, in percent, before `reading`.",
            "走进房间的人发现它的概率（百分比），未计 `reading`。",
        ),
    )
    disarm: Percent = key(
        label=Text("Disarm", "拆除率"),
        help=Text(
            "The chance to disarm it, in percent. Its setter always can.",
            "拆除成功的概率（百分比）。布置者总能成功。",
        ),
    )
    item: Id | None = key(
        None,
        label=Text("Item", "物品"),
        help=Text("The item that disarming it gives.", "拆除后得到的物品。"),
        names="items",
    )
    effects: Effects = effects_key()
    stays: bool = key(
        False,
        label=Text("Stays", "持续存在"),
        help=Text("It springs again and again.", "可以反复触发。"),
    )
    unnoticed: bool = key(
        False,
        label=Text("Unnoticed", "不被察觉"),
        help=Text("Nobody in the room is told that it springs.", "触发时房间里的人不会得知。"),
    )
