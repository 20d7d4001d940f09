"""A wanderer, and its temper."""

from typing import Literal

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import PLAIN_WANDERER
from turnwright.packs.forest.models.basics import Amount, Percent, Positive, icon_key, name_key
from turnwright.packs.forest.models.characters import BOTS, BodyModel
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model, Name
from turnwright.packs.pictures.key import picture_key

Sign = Literal["noise", "light", "humans", "tracks", "blood"]

_PLAIN = PLAIN_WANDERER.temper
_SIGNS = {
    "noise": Choice(Text("Noise", "声响"), Text("Whatever it hears.", "它听到的一切动静。")),
    "light": Choice(
        Text("Light", "光亮"),
        Text("A glow in its room or next door.", "同一房间或隔壁的光亮。"),
    ),
    "humans": Choice(
        Text("Humans", "人类"),
        Text(
            "Those in sight, in its room or in a lit one.", "同一房间或被照亮的房间里看得见的人。"
        ),
    ),
    "tracks": Choice(
        Text("Tracks", "足迹"), Text("Others' tracks in its room.", "所在房间里别人的足迹。")
    ),
    "blood": Choice(
        Text("Blood", "血迹"), Text("Others' blood in its room.", "所在房间里别人的血迹。")
    ),
}
_FIGHTS = {
    "always": Choice(
        Text("Always", "见人就打"),
        Text(
            "It attacks those in sight, and sniffs out the hidden.",
            "攻击看得见的人，也会搜出潜伏者。",
        ),
    ),
    "when_met": Choice(
        Text("When met", "遭遇才打"),
        Text("It attacks nobody, but stands in an encounter.", "不主动攻击，但遭遇时会应战。"),
    ),
    "never": Choice(Text("Never", "从不"), Text("It retreats whenever it may.", "能回退就回退。")),
}


class TemperModel(Model):
    about = Text(
        "How the bot `wanderer` plays it. Avoiding comes first, then seeking, then its haunt.",
        "机器人 `wanderer` 如何操控它：先躲避，再追寻，最后回到出没地。",
    )

    seeks: list[Sign] = key(
        list(_PLAIN.seeks),
        label=Text("Seeks", "追寻"),
        help=Text("What it walks toward, the strongest pull first.", "它会走向什么，靠前的优先。"),
        choices=_SIGNS,
    )
    avoids: list[Sign] = key(
        default_factory=list,
        label=Text("Avoids", "躲避"),
        help=Text("What it walks away from. Cornered, it hides.", "它会远离什么。无路可走时潜伏。"),
        choices=_SIGNS,
    )
    haunts: Id | None = key(
        None,
        label=Text("Haunts", "出没地"),
        help=Text("A place that it goes back to when all is quiet.", "没有动静时它会回到的地点。"),
    )
    roams: Percent = key(
        _PLAIN.roams,
        label=Text("Roams", "游走率"),
        help=Text(
            "The chance, in percent, to roam rather than hide on a quiet turn.",
            "没有动静的回合里，游走而不潜伏的百分比概率。",
        ),
    )
    fights: Literal["always", "when_met", "never"] = key(
        _PLAIN.fights,
        label=Text("Fights", "何时战斗"),
        help=Text("When it fights, unless it has cause to run.", "没有逃跑的理由时，它何时战斗。"),
        choices=_FIGHTS,
    )
    runs_at_life: Amount = key(
        0,
        label=Text("Runs at life", "逃跑生命"),
        help=Text("It runs with this much life or less.", "生命不高于此值时逃跑。"),
    )
    runs_at_wounds: Amount = key(
        0,
        label=Text("Runs at wounds", "逃跑伤口数"),
        help=Text(
            "It runs with this many wounds or more. 0 is never.", "伤口达到此数时逃跑。0 表示从不。"
        ),
    )
    runs_below_chance: Percent = key(
        0,
        label=Text("Runs below chance", "逃跑胜算"),
        help=Text(
            "It runs when its chance to win, in percent, is below this.",
            "胜算（百分比）低于此值时逃跑。",
        ),
    )


class WandererModel(BodyModel):
    name: Name = name_key()
    id: Id | None = key(
        None,
        label=Text("Id", "id"),
        help=Text(
            "What a goal's `kills` calls it. Several may share one.",
            "目标的 `kills` 用它来指名。多个游荡者可以共用。",
        ),
    )
    icon: str = icon_key()
    picture: str = picture_key()
    drops: dict[Id, Positive] = key(
        default_factory=dict,
        label=Text("Drops", "掉落"),
        help=Text(
            "What it leaves when it dies, besides its bag.", "死亡时除背包外还会留下的物品。"
        ),
        names="items",
    )
    bot: Id = key(
        "wanderer",
        label=Text("Bot", "机器人"),
        help=Text("The bot that plays it.", "操控它的机器人。"),
        choices=BOTS,
    )
    temper: TemperModel = key(
        TemperModel(),
        label=Text("Temper", "性情"),
        help=Text(
            "What it seeks and avoids, and when it fights or runs.",
            "它追寻什么、躲避什么，何时战斗、何时逃跑。",
        ),
    )
