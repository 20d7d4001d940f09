"""A ruleset."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.spawning import MAX_WANDERERS
from turnwright.packs.forest.models.basics import MAX_ENTRIES, name_key
from turnwright.packs.forest.models.characters import BodyModel, NpcModel
from turnwright.packs.forest.models.combat import CombatModel
from turnwright.packs.forest.models.items import ItemChanges
from turnwright.packs.forest.models.match import MatchModel, TimedEventModel
from turnwright.packs.forest.models.senses import HearingModel, SearchModel, SightModel
from turnwright.packs.forest.models.wanderers import WandererModel
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model, Name

NO_STORY = "none"


class RulesetModel(Model):
    plural = Text("Rulesets", "规则集")
    about = Text(
        "Every number of a match. `standard` and the shipped `classic` can be changed, "
        "but not removed.",
        "一场对局的全部数值。`standard` 和自带的 `classic` 可以修改，但不能移除。",
    )

    based_on: Id | None = key(
        None,
        label=Text("Based on", "基于"),
        help=Text(
            "A ruleset that supplies whatever this one leaves out, required keys too. It cannot "
            "itself be based on another.",
            "这里没写的内容（包括必填的键）都取自那个规则集。它自己不能再基于别的规则集。",
        ),
        names="rulesets",
    )
    name: Name = name_key()
    blurb: Name = key(
        Name(en="", zh=""),
        label=Text("Blurb", "简介"),
        help=Text("A line about it, for those who choose a ruleset.", "选择规则集时显示的简介。"),
    )
    human: BodyModel = key(
        label=Text("Human", "人类"), help=Text("What each human starts with.", "每个人的初始状态。")
    )
    combat: CombatModel = key(
        label=Text("Combat", "战斗"), help=Text("The numbers of a fight.", "战斗的数值。")
    )
    hearing: HearingModel = key(
        label=Text("Hearing", "听觉"),
        help=Text("How loud things are, and how far they carry.", "噪音的大小和传播距离。"),
    )
    npc: NpcModel = key(label=Text("NPC", "NPC"), help=Text("The bots' temper.", "机器人的性情。"))
    match: MatchModel = key(
        label=Text("Match", "对局"),
        help=Text("The map, the seats and what lies about.", "地图、座位和散落的物资。"),
    )
    items: dict[Id, ItemChanges] = key(
        default_factory=dict,
        label=Text("Items", "物品"),
        help=Text(
            "Changes to items, for this ruleset alone. Each takes any of an item's keys.",
            "只在这个规则集里生效的物品改动，可以写物品的任意键。",
        ),
        names="items",
    )
    search: SearchModel = key(
        SearchModel(),
        label=Text("Search", "搜索"),
        help=Text("How many cards a search draws.", "一次搜索抽几张卡。"),
    )
    sight: SightModel | None = key(
        None,
        label=Text("Sight", "视觉"),
        help=Text(
            "Clues and light. Without it there are no clues, and light shows nothing.",
            "线索与光照。不写则没有线索，光源也照不见东西。",
        ),
    )
    wanderers: Annotated[list[WandererModel], Field(max_length=MAX_WANDERERS)] = key(
        default_factory=list,
        label=Text("Wanderers", "游荡者"),
        help=Text(
            "Creatures that fight humans, take no loot and cannot win.",
            "游荡者：会攻击人类，不拾取物品，也不能获胜。",
        ),
    )
    countdown: Annotated[list[TimedEventModel], Field(max_length=MAX_ENTRIES)] = key(
        default_factory=list,
        label=Text("Countdown", "倒计时"),
        help=Text(
            "The timed events, on a clock that all can see.", "定时事件，时间表对所有人公开。"
        ),
    )
    story: Id | None = key(
        None,
        label=Text("Story", "剧情"),
        help=Text("The story that can be won.", "可以达成的剧情。"),
        names="stories",
        choices={
            NO_STORY: Choice(
                Text("No story", "没有剧情"),
                Text("Turns off the story that it would inherit.", "关闭本会继承的剧情。"),
            )
        },
    )
    map: Id | None = key(
        None,
        label=Text("Map", "地图"),
        help=Text(
            "A drawn map. Without one, each match has a new maze.",
            "手绘地图。不写则每局生成新迷宫。",
        ),
        names="maps",
    )
