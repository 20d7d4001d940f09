"""The numbers of hearing, searching and seeing."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.packs.forest.models.basics import MAX_ENTRIES, Amount, Level, Percent, Positive
from turnwright.packs.keys import key
from turnwright.packs.model import Model


class HearingModel(Model):
    walk: Level = key(label=Text("Walk", "行走"), help=Text("The noise of a move.", "行走的噪音。"))
    flee: Level = key(
        label=Text("Flee", "逃跑"), help=Text("The noise of running from a fight.", "逃跑的噪音。")
    )
    explore: Level = key(
        label=Text("Explore", "探索"),
        help=Text("The noise of a search, and of unlocking a door.", "探索和开锁的噪音。"),
    )
    reach: Annotated[list[Amount], Field(max_length=MAX_ENTRIES)] = key(
        label=Text("Reach", "传播距离"),
        help=Text(
            "The rooms that each exposure carries, from exposure 1. Exposure stops at the last.",
            "暴露从 1 起，各能传几个房间。暴露最高算到最后一项。",
        ),
    )


class SearchModel(Model):
    draws: Level = key(
        1,
        label=Text("Draws", "抽取次数"),
        help=Text(
            "The cards that a search draws with no exploration.", "探索为 0 时一次搜索抽几张卡。"
        ),
    )
    points_per_draw: Positive = key(
        1,
        label=Text("Points per draw", "每次抽取点数"),
        help=Text("The exploration that buys one more.", "每这么多点探索多抽一张。"),
    )


class FadingModel(Model):
    tracks: Amount = key(
        label=Text("Tracks", "脚印"), help=Text("Left on leaving a room.", "离开房间时留下的脚印。")
    )
    blood: Amount = key(
        label=Text("Blood", "血迹"), help=Text("Left by the wounded.", "伤者留下的血迹。")
    )
    corpse: Amount = key(
        label=Text("Corpse", "尸体"), help=Text("Left by a death.", "死者留下的尸体。")
    )
    searched: Amount = key(
        label=Text("Searched", "翻找的痕迹"), help=Text("Left by a search.", "搜索留下的痕迹。")
    )


class SightModel(Model):
    lasts: FadingModel = key(
        label=Text("Lasts", "持续"),
        help=Text(
            "The rounds for which each clue can be read, with no `reading`.",
            "没有 `reading` 时，各种线索在几轮内可以辨认。",
        ),
    )
    per_reading: Level = key(
        label=Text("Per keen eye", "每点眼力"),
        help=Text("More rounds for each point of `reading`.", "每点 `reading` 增加的轮数。"),
    )
    spot_per_reading: Percent = key(
        label=Text("Spot per keen eye", "每点眼力发现率"),
        help=Text(
            "Added to a trap's `spot` for each point of `reading`.",
            "每点 `reading` 增加的陷阱发现率。",
        ),
    )
