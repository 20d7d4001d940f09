"""The keys of DarkForest's items, rooms, traps, stories and maps."""

from turnwright.core.text import Text
from turnwright.packs.forest import feature_models as features
from turnwright.packs.forest import models

KEYS: dict[type, dict[str, Text]] = {
    models.ItemModel: {
        "": Text(
            "An item. Its `initiative`, `agility`, `protection`, `exploration`, `exposure`, "
            "`reach` and `reading` count while it is equipped, so they need a `slot`.",
            "物品。`initiative`、`agility`、`protection`、`exploration`、`exposure`、"
            "`reach` 和 `reading` 只在装备后生效，因此需要 `slot`。",
        ),
        "name": Text("What players see.", "玩家看到的名称。"),
        "icon": Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
        "slot": Text(
            "Where it is equipped: as the `weapon`, on the `head` or `body`, or as the `light`. "
            "Without one it cannot be.",
            "装备位：武器（`weapon`）、头部（`head`）、身体（`body`）或光源（`light`）。"
            "不写则无法装备。",
        ),
        "weapon": Text(
            "How it strikes. This and `slot: weapon` go together.",
            "攻击方式。须与 `slot: weapon` 同时出现。",
        ),
        "initiative": Text(
            "When both attack, the higher strikes first.", "双方都攻击时，先攻高的先出手。"
        ),
        "agility": Text(
            "Each point lowers the chance of being hit by `per_agility`.",
            "每点使被命中率降低 `per_agility`。",
        ),
        "protection": Text(
            "Each point lowers the chance of being hit by `per_protection`.",
            "每点使被命中率降低 `per_protection`。",
        ),
        "exploration": Text(
            "A search draws more cards, and reaches those that need it.",
            "搜索时抽更多的卡，并能抽到有点数要求的卡。",
        ),
        "exposure": Text(
            "Adds to the wearer's exposure, so that it is heard from further off.",
            "增加暴露，使装备者在更远处被察觉。",
        ),
        "heals": Text(
            "The wounds closed by using one up. Not for a weapon.",
            "消耗一个可以治好几处伤口。武器不能用。",
        ),
        "reach": Text(
            "The rooms that it lights in each straight line.", "沿每条直线照亮几个房间。"
        ),
        "reading": Text(
            "Clues can be read for longer, and traps are easier to spot.",
            "能辨认更久以前的痕迹，也更容易发现陷阱。",
        ),
        "trap": Text(
            "The trap that it can be set as. Not with a `slot`.",
            "可以布置成哪种陷阱。不能与 `slot` 同用。",
        ),
        "compass": Text(
            "From the bag, it points the way through the story.", "放在背包里就能指出剧情的方向。"
        ),
        "innate": Text("It is never dropped, like a wanderer's claws.", "永不掉落，例如爪子。"),
    },
    models.WeaponModel: {
        "hit": Text("The base chance to hit, in percent.", "基础命中率（百分比）。"),
        "noise": Text("The noise of a strike.", "攻击发出的声响。"),
        "ranged": Text(
            "Unlike a melee weapon, it does not wound a runner.",
            "远程武器，不会像近战武器那样划伤逃跑者。",
        ),
        "pursues": Text("It strikes once at a runner.", "可以对逃跑者追击一次。"),
        "magazine": Text(
            "The rounds that it holds. This and `ammo` go together.",
            "弹匣容量。须与 `ammo` 同时出现。",
        ),
        "ammo": Text(
            "The item that it is loaded with, which must have no `slot`.",
            "装填的物品，该物品不能有 `slot`。",
        ),
    },
    features.RoomKindModel: {
        "": Text(
            "A kind of room. All rooms of a kind share one pool of cards, which is never refilled.",
            "房间类型。同类房间共用一个卡池，卡池不会补充。",
        ),
        "name": Text("What players see.", "玩家看到的名称。"),
        "icon": Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
        "depth": Text("The most cards that one room gives.", "一个房间最多给出几张卡。"),
        "cards": Text("The pool.", "卡池。"),
    },
    features.CardModel: {
        "items": Text(
            "What it gives, by item. Without any, it is a blank.",
            "给予的物品及数量。不写则是空卡。",
        ),
        "copies": Text("How many of it the pool holds.", "卡池里有几张。"),
        "needs": Text(
            "The exploration without which it is never drawn.", "探索达到这个点数才能抽到。"
        ),
    },
    features.TrapModel: {
        "": Text("A kind of trap. It is gone once it springs.", "陷阱类型。触发后即消失。"),
        "name": Text("What players see.", "玩家看到的名称。"),
        "icon": Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
        "wounds": Text("The wounds that it deals.", "造成几处伤口。"),
        "holds": Text(
            "The victim's next turns in which it can neither move nor retreat.",
            "受害者接下来几个回合不能移动或撤退。",
        ),
        "noise": Text("The noise that its victim makes.", "受害者发出的声响。"),
        "spot": Text(
            "The chance that a human who walks in spots it, in percent, before `reading`.",
            "走进房间的人发现它的概率（百分比），未计 `reading`。",
        ),
        "disarm": Text(
            "The chance to disarm it, in percent. Its setter always can.",
            "拆除成功的概率（百分比）。布置者总能成功。",
        ),
        "item": Text("The item that disarming it gives.", "拆除后得到的物品。"),
    },
    features.StoryModel: {
        "": Text(
            "A story. Each human follows it alone, and the first to earn an ending wins.",
            "剧情。每个人各自推进，最先达成结局的获胜。",
        ),
        "name": Text("What players see.", "玩家看到的名称。"),
        "text": Text("What it is about.", "剧情简介。"),
        "goals": Text("Its goals, in order, under ids of your own.", "按顺序排列的目标，id 自定。"),
        "endings": Text("Its endings, under ids of your own.", "结局，id 自定。"),
    },
    features.GoalModel: {
        "": Text(
            "It needs at least one of `after`, `has` and `at`. Once reached, it is kept.",
            "至少要有 `after`、`has`、`at` 之一。达成后一直有效。",
        ),
        "text": Text("What players are asked to do.", "告诉玩家要做什么。"),
        "after": Text(
            "Goals to reach first. They must be written above it.",
            "须先达成的目标，必须写在它前面。",
        ),
        "has": Text("What must be in the bag, by item.", "背包里须有的物品及数量。"),
        "at": Text(
            "The place to stand in. A maze has only `center`.", "须身处的地点。迷宫只有 `center`。"
        ),
        "hold": Text(
            "How many of one's turns must begin with all this true. Everyone is told of the vigil.",
            "须有几个自己的回合在满足条件时开始。所有人都会得知有人在坚守。",
        ),
        "noise": Text("The noise made while holding.", "坚守时发出的声响。"),
        "spends": Text("Reaching it uses up what `has` asks for.", "达成时消耗 `has` 里的物品。"),
        "gives": Text("What reaching it gives, by item.", "达成时得到的物品及数量。"),
        "opens": Text(
            "The seal that it opens. Once that is open, the goal counts for everyone.",
            "解开的封印。封印解开后，所有人都算达成这个目标。",
        ),
    },
    features.EndingModel: {
        "name": Text("What players see.", "玩家看到的名称。"),
        "text": Text("What is told when it is earned.", "达成时显示的文字。"),
        "goals": Text("The goals that must all be reached.", "须全部达成的目标。"),
    },
    features.DrawnMapModel: {
        "": Text(
            "A drawn map. A ruleset's `map` puts it in play.",
            "手绘地图。在规则集的 `map` 里写上它即可使用。",
        ),
        "name": Text("Its name.", "地图的名称。"),
        "drawing": Text(
            "The map as text, up to 100 rooms a side. `.` is a room and `#` is solid. Between "
            "rooms, a space is a passage, `|` and `-` are walls, and `>`, `<`, `^` and `v` are "
            "one-way doors.",
            "用文字画的地图，每边至多 100 个房间。`.` 是房间，`#` 无法进入。房间之间，空格是通道，"
            "`|` 和 `-` 是墙，`>`、`<`、`^`、`v` 是单向门。",
        ),
        "rooms": Text("What the drawing's other rooms are, by symbol.", "图中其他房间符号的含义。"),
        "doors": Text("What the drawing's other doors are, by symbol.", "图中其他门符号的含义。"),
    },
    features.DrawnRoomModel: {
        "kind": Text(
            "Its kind of room. Without one, it has no cards.", "房间类型。不写则没有卡池。"
        ),
        "spawn": Text(
            "A human may start here. A map needs one for each human.",
            "可作为出生点。每个人都需要一个。",
        ),
        "lair": Text(
            "A wanderer may start here. With no lair, they start at the center.",
            "游荡者的起点。没有巢穴时它们从中心出发。",
        ),
        "place": Text(
            "An id for goals to name. It may be drawn only once. `center` is the middle room "
            "unless it is drawn.",
            "供目标引用的地点 id，只能画一次。没有画出 `center` 时，它就是正中的房间。",
        ),
        "loot": Text("What lies here, by item.", "放在这里的物品及数量。"),
        "trap": Text("The trap that is set here.", "布置在这里的陷阱。"),
    },
    features.DrawnDoorModel: {
        "": Text("It needs a `key` or a `seal`.", "须有 `key` 或 `seal`。"),
        "key": Text("The item that unlocks it, and is kept.", "开锁的物品，用后不消耗。"),
        "seal": Text(
            "An id of your own, which a goal or a timed event `opens`.",
            "自定的封印 id，由目标或定时事件的 `opens` 解开。",
        ),
    },
}
