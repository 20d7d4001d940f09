"""The keys of DarkForest's rulesets."""

from turnwright.core.text import Text
from turnwright.packs.forest import models

KEYS: dict[type, dict[str, Text]] = {
    models.RulesetModel: {
        "": Text(
            "Every number of a match. `standard` and `classic` can be changed, but not removed.",
            "一场对局的全部数值。`standard` 和 `classic` 可以修改，但不能移除。",
        ),
        "based_on": Text(
            "A ruleset that supplies whatever this one leaves out, required keys too. It cannot "
            "itself be based on another.",
            "这里没写的内容（包括必填的键）都取自那个规则集。它自己不能再基于别的规则集。",
        ),
        "name": Text("What players see.", "玩家看到的名称。"),
        "blurb": Text(
            "A line about it, for those who choose a ruleset.", "选择规则集时显示的简介。"
        ),
        "human": Text("What each human starts with.", "每个人的初始状态。"),
        "combat": Text("The numbers of a fight.", "战斗的数值。"),
        "hearing": Text("How loud things are, and how far they carry.", "声响的大小和传播距离。"),
        "npc": Text("The bots' temper.", "机器人的性情。"),
        "match": Text("The map, the seats and what lies about.", "地图、座位和散落的物资。"),
        "items": Text(
            "Changes to items, for this ruleset alone. Each takes any of an item's keys.",
            "只在这个规则集里生效的物品改动，可以写物品的任意键。",
        ),
        "search": Text("How many cards a search draws.", "一次搜索抽几张卡。"),
        "sight": Text(
            "Clues and light. Without it there are no clues, and light shows nothing.",
            "痕迹与光照。不写则没有痕迹，光源也照不见东西。",
        ),
        "wanderers": Text(
            "Creatures that fight humans, take no loot and cannot win.",
            "游荡者：会攻击人类，不拾取物品，也不能获胜。",
        ),
        "countdown": Text(
            "The timed events, on a clock that all can see.", "定时事件，时间表对所有人公开。"
        ),
        "story": Text("The story that can be won.", "可以达成的剧情。"),
        "map": Text(
            "A drawn map. Without one, each match has a new maze.",
            "手绘地图。不写则每局生成新迷宫。",
        ),
    },
    models.BodyModel: {
        "life": Text("Its life. At 0 it dies.", "生命，降到 0 即死亡。"),
        "bag": Text("What it carries, by item.", "携带的物品及数量。"),
        "equip": Text("The items of that bag that it wears.", "背包里已装备的物品。"),
    },
    models.WandererModel: {
        "name": Text("What players see.", "玩家看到的名称。"),
        "bot": Text("The bot that plays it.", "操控它的机器人。"),
    },
    models.CombatModel: {
        "": Text(
            "A strike's value is the weapon's `hit`, changed by the first three keys. The `curve` "
            "and then the two bounds make it a chance in percent.",
            "攻击的数值是武器的 `hit` 加上前三个键的修正，"
            "再经 `curve` 和上下限得到命中率（百分比）。",
        ),
        "hidden_bonus": Text("Added when the striker is hidden.", "攻击者隐蔽时的加成。"),
        "per_agility": Text(
            "Taken off for each point of the target's agility.", "目标每点敏捷扣除的数值。"
        ),
        "per_protection": Text(
            "Taken off for each point of the target's protection.", "目标每点防护扣除的数值。"
        ),
        "lowest_chance": Text(
            "The least chance to hit. At most `highest_chance`.",
            "最低命中率。不得高于 `highest_chance`。",
        ),
        "highest_chance": Text("The greatest chance to hit.", "最高命中率。"),
        "damage": Text("The life that a hit costs.", "命中一次扣除的生命。"),
        "flee_wounds": Text(
            "The wounds that a melee weapon deals to a runner, unless it pursues.",
            "不能追击的近战武器给逃跑者造成的伤口数。",
        ),
        "wounds_per_life": Text("So many wounds cost 1 life.", "每这么多处伤口扣 1 点生命。"),
        "standoff_rounds": Text(
            "The exchanges after which a fight ends as a standoff.",
            "交手这么多次仍无结果即为僵持。",
        ),
        "curve": Text(
            "Points from value to chance, joined by straight lines and flat beyond the ends. "
            "Without it, the value is the chance.",
            "从数值到命中率的折线，两端之外保持不变。不写则数值就是命中率。",
        ),
    },
    models.CurvePointModel: {
        "value": Text(
            "A strike's value. It must rise along the curve.", "攻击的数值，必须沿曲线递增。"
        ),
        "chance": Text(
            "Its chance, in percent. It must not fall along the curve.",
            "对应的命中率（百分比），不能沿曲线下降。",
        ),
    },
    models.HearingModel: {
        "walk": Text("The noise of a move.", "行走的声响。"),
        "flee": Text("The noise of running from a fight.", "逃跑的声响。"),
        "explore": Text("The noise of a search, and of unlocking a door.", "探索和开锁的声响。"),
        "reach": Text(
            "The rooms that each exposure carries, from exposure 1. Exposure stops at the last.",
            "暴露从 1 起，各能传几个房间。暴露最高算到最后一项。",
        ),
    },
    models.NpcModel: {
        "": Text(
            "Chances are in percent. All but `avoid_turns` are for the bot `npc` alone.",
            "概率均为百分比。除 `avoid_turns` 外都只用于机器人 `npc`。",
        ),
        "retreat": Text("The base chance to retreat.", "基础撤退率。"),
        "retreat_per_wound": Text("Added for each of its wounds.", "每处伤口增加的撤退率。"),
        "retreat_facing_ranged": Text(
            "Added against a ranged weapon.", "面对远程武器时增加的撤退率。"
        ),
        "retreat_per_initiative": Text(
            "Added for each point of initiative that it is behind.", "先攻每落后一点增加的撤退率。"
        ),
        "retreat_per_protection": Text(
            "Added for each point of protection that it is behind.", "防护每落后一点增加的撤退率。"
        ),
        "hidden_courage": Text("Taken off while it is hidden.", "隐蔽时减少的撤退率。"),
        "hide": Text(
            "The chance to hide rather than roam, when it has no new room to go to.",
            "没有新房间可去时，躲藏而不游走的概率。",
        ),
        "avoid_turns": Text(
            "The turns for which a bot avoids a room where it fought.",
            "机器人在多少回合内避开交过手的房间。",
        ),
    },
    models.MatchModel: {
        "width": Text(
            "The maze's rooms from west to east. A drawn map has its own size.",
            "迷宫东西方向的房间数。手绘地图以图为准。",
        ),
        "height": Text("The maze's rooms from north to south.", "迷宫南北方向的房间数。"),
        "extra_passage_chance": Text(
            "The chance that each spare wall of the maze opens. It is a fraction, not a "
            "percentage.",
            "迷宫里每面多余的墙被打通的概率。是小数，不是百分比。",
        ),
        "humans": Text("The seats for players and their rivals.", "玩家及其对手的座位数。"),
        "spawn_distance": Text(
            "The least rooms between two humans' starts in a maze, counted through walls.",
            "迷宫里两个出生点至少相隔几个房间，穿墙计算。",
        ),
        "round_limit": Text(
            "After this round the match ends, and nobody wins.", "这一轮结束后对局终止，无人获胜。"
        ),
        "names": Text(
            "The humans' names, by seat. At least as many as `humans`.",
            "按座位排列的名字，不得少于 `humans`。",
        ),
        "loot": Text("What is scattered over random rooms.", "随机散落在各房间的物资。"),
        "clearance": Text(
            "The least rooms from a start to the center, in a maze.",
            "迷宫里出生点离中心至少几个房间。",
        ),
        "rooms": Text(
            "Each kind's share of a maze's rooms, as a weight.", "各类房间在迷宫里所占的权重。"
        ),
        "traps": Text(
            "How many of each trap are set in random rooms.", "随机布置的各种陷阱的数量。"
        ),
        "one_way_doors": Text(
            "The walls of a maze that become one-way doors.", "迷宫里有几面墙变成单向门。"
        ),
        "locked_doors": Text(
            "The walls of a maze that become locked doors, by the item that opens them.",
            "迷宫里有几面墙变成上锁的门，按钥匙分别写。",
        ),
        "bots": Text(
            "The bots for the humans' seats, in turn and over again.",
            "依次循环填入各座位的机器人。",
        ),
    },
    models.CacheModel: {
        "items": Text("What lies together, by item.", "放在一起的物品及数量。"),
        "copies": Text("How many such piles there are.", "这样的物资有几堆。"),
    },
    models.SearchModel: {
        "draws": Text(
            "The cards that a search draws with no exploration.", "探索为 0 时一次搜索抽几张卡。"
        ),
        "points_per_draw": Text("The exploration that buys one more.", "每这么多点探索多抽一张。"),
    },
    models.SightModel: {
        "lasts": Text(
            "The rounds for which each clue can be read, with no `reading`.",
            "没有 `reading` 时，各种痕迹在几轮内可以辨认。",
        ),
        "per_reading": Text(
            "More rounds for each point of `reading`.", "每点 `reading` 增加的轮数。"
        ),
        "spot_per_reading": Text(
            "Added to a trap's `spot` for each point of `reading`.",
            "每点 `reading` 增加的陷阱发现率。",
        ),
    },
    models.FadingModel: {
        "tracks": Text("Left on leaving a room.", "离开房间时留下的足迹。"),
        "blood": Text("Left by the wounded.", "伤者留下的血迹。"),
        "corpse": Text("Left by a death.", "死者留下的尸体。"),
        "searched": Text("Left by a search.", "搜索留下的痕迹。"),
    },
    models.TimedEventModel: {
        "": Text(
            "It needs at least one of `closes`, `exposure`, `drop` and `opens`.",
            "至少要有 `closes`、`exposure`、`drop`、`opens` 之一。",
        ),
        "id": Text("An id that no other event of this ruleset has.", "在这个规则集里不重复的 id。"),
        "name": Text("What players see.", "玩家看到的名称。"),
        "text": Text("What they are told about it.", "对事件的说明。"),
        "icon": Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
        "round": Text("The round in which it begins.", "在第几轮开始。"),
        "warning": Text(
            "How many rounds ahead it is announced, and rooms are doomed.",
            "提前几轮预告事件和将要关闭的房间。",
        ),
        "closes": Text(
            "The rooms that close in each round from then on, the outermost first. Whoever is in "
            "one dies.",
            "此后每轮关闭几个房间，由外向内。留在里面的人会死。",
        ),
        "keeps": Text(
            "It stops closing when so many rooms are left.", "剩下这么多房间时停止关闭。"
        ),
        "exposure": Text("Added to everyone's exposure.", "加到所有人的暴露上。"),
        "lasts": Text("The rounds for which `exposure` counts.", "`exposure` 持续的轮数。"),
        "drop": Text("What falls in an announced room, by item.", "空投到预告房间的物品及数量。"),
        "opens": Text("The seal that it opens.", "解开的封印。"),
    },
}

BOTS = {
    "npc": Text(
        "Explores, and retreats by the chances in `npc`. It knows nothing of clues, traps or "
        "the story.",
        "四处探索，按 `npc` 里的概率撤退。不懂痕迹、陷阱和剧情。",
    ),
    "hunter": Text(
        "Weighs each fight by its odds, lies in wait, and follows the story.",
        "按胜算权衡每场战斗，会埋伏，也会推进剧情。",
    ),
    "wanderer": Text(
        "Follows noise, attacks what it meets, and never retreats.",
        "循声而动，见人就打，从不撤退。",
    ),
    "random": Text("Gives any legal command, at random.", "随机给出任意合法的指令。"),
    "always_flee": Text(
        "A hunter that starts no fight, and leaves each as soon as it may.",
        "从不挑起战斗、能逃就逃的 hunter。",
    ),
    "always_hide": Text(
        "A hunter that never searches, and moves only to leave a closing room.",
        "从不搜索、只在房间将关闭时才移动的 hunter。",
    ),
    "always_attack": Text(
        "A hunter that goes after every sound, and never retreats.",
        "追逐一切声响、从不撤退的 hunter。",
    ),
    "loot_and_stall": Text(
        "A hunter that loots, then hides until one rival is left.",
        "先搜刮、再躲到只剩一个对手的 hunter。",
    ),
}

CHOICES: dict[tuple[type, str], dict[str, Text]] = {
    (models.MatchModel, "bots"): BOTS,
    (models.WandererModel, "bot"): BOTS,
}
