"""A match's map, seats and loot, and its timed events."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.spawning import MAX_HUMANS
from turnwright.forest.rules.stats import STAT_BY_ID
from turnwright.packs.forest.models.basics import (
    MAX_ENTRIES,
    Amount,
    Level,
    Modifier,
    Positive,
    Side,
    icon_key,
    name_key,
)
from turnwright.packs.forest.models.characters import BOTS
from turnwright.packs.forest.models.effects import Effects, effects_key
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model, Name, Whole
from turnwright.packs.pictures.key import picture_key


class CacheModel(Model):
    items: dict[Id, Amount] = key(
        label=Text("Items", "物品"),
        help=Text("What lies together, by item.", "放在一起的物品及数量。"),
        names="items",
    )
    copies: Annotated[Whole, Field(ge=0, le=1000)] = key(
        1,
        label=Text("Copies", "份数"),
        help=Text("How many such piles there are.", "这样的物资有几堆。"),
    )


class MatchModel(Model):
    width: Side = key(
        label=Text("Width", "宽"),
        help=Text(
            "The maze's rooms from west to east. A drawn map has its own size.",
            "迷宫东西方向的房间数。手绘地图以图为准。",
        ),
    )
    height: Side = key(
        label=Text("Height", "高"),
        help=Text("The maze's rooms from north to south.", "迷宫南北方向的房间数。"),
    )
    extra_passage_chance: Annotated[float, Field(ge=0, le=1)] = key(
        label=Text("Extra passage chance", "额外通道概率"),
        help=Text(
            "The chance that each spare wall of the maze opens. It is a fraction, not a "
            "percentage.",
            "迷宫里每面多余的墙被打通的概率。是小数，不是百分比。",
        ),
    )
    humans: Annotated[Whole, Field(ge=2, le=MAX_HUMANS)] = key(
        label=Text("Humans", "人数"),
        help=Text("The seats for players and their rivals.", "玩家及其对手的座位数。"),
    )
    spawn_distance: Positive = key(
        label=Text("Spawn distance", "出生点间距"),
        help=Text(
            "The least rooms between two humans' starts in a maze, counted through walls.",
            "迷宫里两个出生点至少相隔几个房间，穿墙计算。",
        ),
    )
    round_limit: Positive = key(
        label=Text("Round limit", "轮数上限"),
        help=Text(
            "After this round the match ends, and nobody wins.", "这一轮结束后对局终止，无人获胜。"
        ),
    )
    names: Annotated[list[Name], Field(max_length=MAX_ENTRIES)] = key(
        label=Text("Names", "名字"),
        help=Text(
            "The humans' names, by seat. At least as many as `humans`.",
            "按座位排列的名字，不得少于 `humans`。",
        ),
    )
    loot: Annotated[list[CacheModel], Field(max_length=1000)] = key(
        label=Text("Loot", "物资池"),
        help=Text("What is scattered over random rooms.", "随机散落在各房间的物资。"),
    )
    clearance: Amount = key(
        0,
        label=Text("Clearance", "安全距离"),
        help=Text(
            "The least rooms from a start to the center, in a maze.",
            "迷宫里出生点离中心至少几个房间。",
        ),
    )
    rooms: dict[Id, Level] = key(
        default_factory=dict,
        label=Text("Rooms", "房间"),
        help=Text(
            "Each kind's share of a maze's rooms, as a weight.", "各类房间在迷宫里所占的权重。"
        ),
        names="rooms",
    )
    traps: dict[Id, Amount] = key(
        default_factory=dict,
        label=Text("Traps", "陷阱"),
        help=Text("How many of each trap are set in random rooms.", "随机布置的各种陷阱的数量。"),
        names="traps",
    )
    places: Annotated[list[Id], Field(max_length=MAX_ENTRIES)] = key(
        default_factory=list,
        label=Text("Places", "地点"),
        help=Text(
            "Ids of your own for a maze's places, besides `center`. Each falls in a random room.",
            "迷宫里除 `center` 外的地点，id 自定。每个地点落在一个随机房间。",
        ),
    )
    one_way_doors: Amount = key(
        0,
        label=Text("One way doors", "单向门"),
        help=Text("The walls of a maze that become one-way doors.", "迷宫里有几面墙变成单向门。"),
    )
    locked_doors: dict[Id, Amount] = key(
        default_factory=dict,
        label=Text("Locked doors", "上锁的门"),
        help=Text(
            "The walls of a maze that become locked doors, by the item that opens them.",
            "迷宫里有几面墙变成上锁的门，按钥匙分别写。",
        ),
        names="items",
    )
    bots: Annotated[list[Id], Field(min_length=1, max_length=MAX_HUMANS)] = key(
        ["npc"],
        label=Text("Bots", "机器人"),
        help=Text(
            "The bots for the humans' seats, in turn and over again.",
            "依次循环填入各座位的机器人。",
        ),
        choices=BOTS,
    )


class TimedEventModel(Model):
    about = Text(
        "It needs at least one of `closes`, `exposure`, `drop`, `opens` and `effects`.",
        "至少要有 `closes`、`exposure`、`drop`、`opens`、`effects` 之一。",
    )

    id: Id = key(
        label=Text("ID", "ID"),
        help=Text("An id that no other event of this ruleset has.", "在这个规则集里不重复的 id。"),
    )
    name: Name = name_key()
    text: Name = key(
        label=Text("Text", "文本"), help=Text("What they are told about it.", "对事件的说明。")
    )
    icon: str = icon_key()
    picture: str = picture_key()
    round: Positive = key(
        label=Text("Round", "开始轮次"),
        help=Text("The round in which it begins.", "在第几轮开始。"),
    )
    warning: Level = key(
        3,
        label=Text("Warning", "预警"),
        help=Text(
            "How many rounds ahead it is announced, and rooms are doomed.",
            "提前几轮预告事件和将要关闭的房间。",
        ),
    )
    closes: Amount = key(
        0,
        label=Text("Closes", "关闭数"),
        help=Text(
            "The rooms that close in each round from then on, the outermost first. Whoever is in "
            "one dies.",
            "此后每轮关闭几个房间，由外向内。留在里面的人会死。",
        ),
    )
    keeps: Amount = key(
        0,
        label=Text("Keeps", "保留数"),
        help=Text("It stops closing when so many rooms are left.", "剩下这么多房间时停止关闭。"),
    )
    exposure: Modifier = key(
        0,
        label=STAT_BY_ID["exposure"].label,
        help=Text("Added to everyone's exposure.", "加到所有人的暴露上。"),
    )
    lasts: Amount = key(
        1,
        label=Text("Lasts", "持续"),
        help=Text("The rounds for which `exposure` counts.", "`exposure` 持续的轮数。"),
    )
    drop: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Drop", "空投"),
        help=Text("What falls in an announced room, by item.", "空投到预告房间的物品及数量。"),
        names="items",
    )
    opens: Id | None = key(
        None, label=Text("Opens", "开启"), help=Text("The seal that it opens.", "解开的封印。")
    )
    effects: Effects = effects_key()
