"""What characters start with, and the bots that play them."""

from turnwright.core.text import Text
from turnwright.packs.forest.models.basics import Amount, Level, Percent, Positive
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Id, Model

BOTS = {
    "npc": Choice(
        Text("NPC", "NPC"),
        Text(
            "Explores, and retreats by the chances in `npc`. It knows nothing of clues, traps or "
            "the story.",
            "四处探索，按 `npc` 里的概率回退。不懂线索、陷阱和剧情。",
        ),
    ),
    "hunter": Choice(
        Text("Hunter", "猎手"),
        Text(
            "Weighs each fight by its odds, lies in wait, and follows the story.",
            "按胜算权衡每场战斗，会埋伏，也会推进剧情。",
        ),
    ),
    "wanderer": Choice(
        Text("Wanderer", "游荡者"),
        Text(
            "Follows a wanderer's `temper`. With none it follows noise, and always fights.",
            "遵循游荡者的 `temper`。没写则循声而动，见人就打。",
        ),
    ),
    "random": Choice(
        Text("Random", "随机"),
        Text("Gives any legal command, at random.", "随机给出任意合法的指令。"),
    ),
    "always_flee": Choice(
        Text("Always flee", "一味逃跑"),
        Text(
            "A hunter that starts no fight, and leaves each as soon as it may.",
            "从不挑起战斗、能逃就逃的 hunter。",
        ),
    ),
    "always_hide": Choice(
        Text("Always hide", "一味潜伏"),
        Text(
            "A hunter that never searches, and moves only to leave a closing room.",
            "从不搜索、只在房间将关闭时才移动的 hunter。",
        ),
    ),
    "always_attack": Choice(
        Text("Always attack", "一味进攻"),
        Text(
            "A hunter that goes after every sound, and never retreats.",
            "追逐一切噪音、从不回退的 hunter。",
        ),
    ),
    "loot_and_stall": Choice(
        Text("Loot and stall", "搜刮后拖延"),
        Text(
            "A hunter that loots, then hides until one rival is left.",
            "先搜刮、再躲到只剩一个对手的 hunter。",
        ),
    ),
}


class BodyModel(Model):
    life: Positive = key(
        label=Text("Life", "生命"), help=Text("Its life. At 0 it dies.", "生命，降到 0 即死亡。")
    )
    bag: dict[Id, Amount] = key(
        label=Text("Bag", "背包"),
        help=Text("What it carries, by item.", "携带的物品及数量。"),
        names="items",
    )
    equip: list[Id] = key(
        label=Text("Equip", "装备"),
        help=Text("The items of that bag that it wears.", "背包里已装备的物品。"),
        names="items",
    )


class NpcModel(Model):
    about = Text(
        "Chances are in percent. All but `avoid_turns` are for the bot `npc` alone.",
        "概率均为百分比。除 `avoid_turns` 外都只用于机器人 `npc`。",
    )

    retreat: Percent = key(
        label=Text("Retreat", "回退率"), help=Text("The base chance to retreat.", "基础回退率。")
    )
    retreat_per_wound: Percent = key(
        label=Text("Retreat per wound", "每处伤口回退率"),
        help=Text("Added for each of its wounds.", "每处伤口增加的回退率。"),
    )
    retreat_facing_ranged: Percent = key(
        label=Text("Retreat facing ranged", "面对远程回退率"),
        help=Text("Added against a ranged weapon.", "面对远程武器时增加的回退率。"),
    )
    retreat_per_initiative: Percent = key(
        label=Text("Retreat per initiative", "每点先攻回退率"),
        help=Text(
            "Added for each point of initiative that it is behind.", "先攻每落后一点增加的回退率。"
        ),
    )
    retreat_per_protection: Percent = key(
        label=Text("Retreat per protection", "每点防护回退率"),
        help=Text(
            "Added for each point of protection that it is behind.", "防护每落后一点增加的回退率。"
        ),
    )
    hidden_courage: Percent = key(
        label=Text("Hidden courage", "潜伏时的胆量"),
        help=Text("Taken off while it is hidden.", "潜伏时减少的回退率。"),
    )
    hide: Percent = key(
        label=Text("Hide", "潜伏率"),
        help=Text(
            "The chance to hide rather than roam, when it has no new room to go to.",
            "没有新房间可去时，潜伏而不游走的概率。",
        ),
    )
    avoid_turns: Level = key(
        label=Text("Avoid turns", "回避回合数"),
        help=Text(
            "The turns for which a bot avoids a room where it fought.",
            "机器人在多少回合内避开交过手的房间。",
        ),
    )
