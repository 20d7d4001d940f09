"""A story."""

from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.forest.rules.stats import NOISE
from turnwright.packs.forest.models.basics import MAX_ENTRIES, Amount, Level, Positive, name_key
from turnwright.packs.keys import key
from turnwright.packs.model import Id, Model, Name


class GoalModel(Model):
    about = Text(
        "It needs at least one of `after`, `has`, `at`, `kills`, `visits` and `round`, and is "
        "reached when all of them hold. Once reached, it is kept.",
        "至少要有 `after`、`has`、`at`、`kills`、`visits`、`round` 之一，"
        "全部满足即达成。达成后一直有效。",
    )

    text: Name | None = key(
        None,
        label=Text("Text", "文本"),
        help=Text(
            "What players are asked to do. Without it, it is worded from the other keys.",
            "告诉玩家要做什么。不写则根据其他各项自动生成。",
        ),
    )
    after: list[Id] = key(
        default_factory=list,
        label=Text("After", "前置目标"),
        help=Text(
            "Goals to reach first. They must be written above it.",
            "须先达成的目标，必须写在它前面。",
        ),
    )
    has: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Has", "需持有"),
        help=Text("What must be in the bag, by item.", "背包里须有的物品及数量。"),
        names="items",
    )
    at: Id | None = key(
        None,
        label=Text("At", "地点"),
        help=Text(
            "The place to stand in: `center`, or one of the map's or of `match.places`.",
            "须身处的地点：`center`，或者地图或 `match.places` 里的地点。",
        ),
    )
    kills: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Kills", "击杀"),
        help=Text(
            "How many to kill, by a wanderer's `id`, `wanderer`, `human` or `anyone`. A kill "
            "counts from the start of the match, if the killer is in the room.",
            "须击杀的数量，按游荡者的 `id`、`wanderer`、`human` 或 `anyone` 填写。"
            "从对局开始算起，击杀者须在同一房间。",
        ),
    )
    visits: Annotated[list[Id], Field(max_length=MAX_ENTRIES)] = key(
        default_factory=list,
        label=Text("Visits", "到访"),
        help=Text(
            "Places to enter, in any order, once the goals in `after` are reached.",
            "达成 `after` 里的目标之后须到访的地点，顺序不限。",
        ),
    )
    round: Amount = key(
        0,
        label=Text("Survive to round", "存活到第几回合"),
        help=Text("The round at whose start one must be alive.", "须活到这一回合开始。"),
    )
    hold: Level = key(
        0,
        label=Text("Hold", "坚守轮数"),
        help=Text(
            "How many of one's turns must begin with all this true. Everyone is told of the vigil.",
            "须有几个自己的回合在满足条件时开始。所有人都会得知有人在坚守。",
        ),
    )
    noise: Level = key(
        0, label=NOISE.label, help=Text("The noise made while holding.", "坚守时发出的噪音。")
    )
    spends: bool = key(
        False,
        label=Text("Spends", "消耗物品"),
        help=Text("Reaching it uses up what `has` asks for.", "达成时消耗 `has` 里的物品。"),
    )
    gives: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Gives", "给予"),
        help=Text("What reaching it gives, by item.", "达成时得到的物品及数量。"),
        names="items",
    )
    opens: Id | None = key(
        None,
        label=Text("Opens", "开启"),
        help=Text(
            "The seal that it opens. Once that is open, the goal counts for everyone.",
            "解开的封印。封印解开后，所有人都算达成这个目标。",
        ),
    )


class EndingModel(Model):
    name: Name = name_key()
    text: Name = key(
        label=Text("Text", "文本"),
        help=Text("What is told when it is earned.", "达成时显示的文字。"),
    )
    goals: Annotated[list[Id], Field(min_length=1)] = key(
        label=Text("Goals", "目标"),
        help=Text("The goals that must all be reached.", "须全部达成的目标。"),
    )


class StoryModel(Model):
    plural = Text("Stories", "剧情")
    about = Text(
        "A story. Each human follows it alone, and the first to earn an ending wins.",
        "剧情。每个人各自推进，最先达成结局的获胜。",
    )

    name: Name = name_key()
    text: Name = key(label=Text("Text", "文本"), help=Text("What it is about.", "剧情简介。"))
    goals: Annotated[dict[Id, GoalModel], Field(min_length=1, max_length=MAX_ENTRIES)] = key(
        label=Text("Goals", "目标"),
        help=Text("Its goals, in order, under ids of your own.", "按顺序排列的目标，id 自定。"),
    )
    endings: Annotated[dict[Id, EndingModel], Field(min_length=1, max_length=MAX_ENTRIES)] = key(
        label=Text("Endings", "结局"),
        help=Text("Its endings, under ids of your own.", "结局，id 自定。"),
    )
