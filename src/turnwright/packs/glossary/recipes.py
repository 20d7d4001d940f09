"""The keys of recipes, pieces and relics."""

from turnwright.core.text import Text
from turnwright.packs.autochess import models

KEYS: dict[type, dict[str, Text]] = {
    models.TermModel: {
        "": Text(
            "A name for a number in recipes. A recipe may use only the terms that are declared "
            "here.",
            "配方里数字的名称。配方只能使用在这里声明过的词条。",
        ),
        "name": Text("What cards call it.", "卡牌上的叫法。"),
    },
    models.Named: {
        "": Text(
            "A group of recipes that conditions, scopes and watches can ask about. Naming one in "
            "a recipe's `family` is enough to make it; an entry here gives it a name and an icon.",
            "一组配方，供条件、作用域和关注使用。在配方的 `family` 里写出即可建立；"
            "这里的条目为它提供名称和图标。",
        ),
        "name": Text(
            "What players see. Without it, they see the id.", "玩家看到的名称。不写则显示 id。"
        ),
        "icon": Text("A symbol, such as an emoji.", "图标，例如一个表情符号。"),
    },
    models.RecipeModel: {
        "": Text(
            "A recipe: when a behavior runs, whom it aims at, and what it does.",
            "配方：一个行为何时发动、以谁为目标、做些什么。",
        ),
        "kind": Text(
            "An `active` takes an action. A `passive` settles by itself. A `buff` is given to a "
            "piece by another recipe.",
            "`active` 占用一次行动；`passive` 自行结算；`buff` 由别的配方施加给棋子。",
        ),
        "tags": Text(
            "`attack` makes it an attack. Dealing damage does not.",
            "写上 `attack` 才算攻击，仅仅造成伤害不算。",
        ),
        "family": Text("The family that it belongs to.", "所属的系列。"),
        "when": Text(
            "When a passive, a boon or a bane settles. Without it, `action`.",
            "被动、增益或减益的结算时机。不写则为 `action`。",
        ),
        "watch": Text(
            "Whose events it answers. Needs a window or a reaction in `when`.",
            "响应谁的事件。`when` 里须有窗口或反应时机。",
        ),
        "if": Text("What must all be true of the holder.", "持有者必须全部满足的条件。"),
        "target": Text(
            "Whom it aims at. Without it, one random enemy.", "以谁为目标。不写则随机选一个敌人。"
        ),
        "terms": Text(
            "Its numbers. A term that nothing reads is refused.",
            "它的数值。没有被用到的词条会被拒绝。",
        ),
        "steps": Text(
            "What it does, in order. Only a boon or a bane with no `when` may have none. "
            "In a window, the verbs are `modify`, `adjust`, `heal` and `shield`.",
            "依次执行的步骤。只有不写 `when` 的增益或减益可以没有步骤。"
            "窗口里只能用 `modify`、`adjust`、`heal` 和 `shield`。",
        ),
        "uses_per": Text(
            "Whether the term `uses` counts for the `battle` or for each `round`.",
            "词条 `uses` 按整场战斗（`battle`）还是按每轮（`round`）计算。",
        ),
        "vanishes": Text(
            "It leaves its list when its `uses` are spent.", "`uses` 用尽后离开列表。"
        ),
        "once_each": Text(
            "It takes each piece as a target only once.", "每枚棋子只会被它选中一次。"
        ),
        "lasts": Text(
            "The rounds for which the entry itself stays in its list.", "这个条目留在列表里的轮数。"
        ),
        "type": Text(
            "A Buff needs one. A `boon` or a `bane` joins the passive list. A `control` goes to "
            "the front of the active list.",
            "Buff 必填。`boon` 和 `bane` 加入被动列表，`control` 放在主动列表最前。",
        ),
        "stacks": Text(
            "Each application of this Buff is an entry of its own. Otherwise it renews the old "
            "one.",
            "这个 Buff 每次施加都是独立的条目，否则只刷新已有的那个。",
        ),
        "prefers": Text(
            "For a boon or a bane: the enemies that its holder picks first.",
            "用于增益或减益：持有者优先选择的敌人。",
        ),
    },
    models.TargetModel: {
        "": Text(
            "The term `range` limits how far it looks, and `targets` says how many it draws.",
            "词条 `range` 限制距离，`targets` 决定随机选几个。",
        ),
        "side": Text("Whom it may choose.", "可以选择谁。"),
        "pick": Text("How it chooses among them.", "如何从中挑选。"),
        "where": Text("What must all be true of a target.", "目标必须全部满足的条件。"),
    },
    models.WatchModel: {
        "": Text("Narrows the events that a recipe answers.", "限定配方响应哪些事件。"),
        "who": Text("Who the event's subject must be.", "事件主体必须是谁。"),
        "within": Text(
            "The most cells from the holder to the subject.", "事件主体离持有者至多几格。"
        ),
        "where": Text("What must all be true of the subject.", "事件主体必须全部满足的条件。"),
        "tag": Text(
            "With `attack`, only events that an attack caused.",
            "写 `attack` 则只响应由攻击引起的事件。",
        ),
        "family": Text(
            "Only events that a behavior of this family caused.",
            "只响应由这个系列的行为引起的事件。",
        ),
    },
    models.PreferenceModel: {
        "": Text(
            "It narrows the choice among enemies, if some legal target meets it. The latest one "
            "wins.",
            "有合法目标符合时，缩小对敌人的选择范围。以最新的一个为准。",
        ),
        "side": Text(
            "The Buff's `giver`, or any of the `enemies`.",
            "Buff 的施加者（`giver`），或任意敌人（`enemies`）。",
        ),
        "where": Text(
            "What must all be true of a preferred enemy.", "优先目标必须全部满足的条件。"
        ),
    },
    models.EntryModel: {
        "": Text("A recipe in a list.", "列表里的一个配方。"),
        "id": Text("The recipe.", "配方。"),
        "terms": Text(
            "Other numbers for the recipe's terms, in this entry alone.",
            "改写配方的词条数值，只对这个条目生效。",
        ),
    },
    models.PieceModel: {
        "": Text(
            "A piece. It has no attack of its own: all that it does is in its two lists.",
            "棋子。它没有攻击力，一切行为都写在两个列表里。",
        ),
        "tier": Text(
            "Sets its price and when the shop sells it. Tier 0 is only ever summoned.",
            "决定价格和何时在商店出现。0 阶只能被召唤。",
        ),
        "max_hp": Text("The hp that it starts with.", "初始生命。"),
        "speed": Text("The faster piece acts first.", "速度高的先行动。"),
        "action_points": Text("Its actions in each round.", "每轮的行动次数。"),
        "combo": Text(
            "Further actions in each round, added to `action_points`.",
            "每轮额外的行动次数，与 `action_points` 相加。",
        ),
        "actives": Text(
            "Each action uses the first of these that is usable.",
            "每次行动使用其中第一个可用的条目。",
        ),
        "passives": Text("They settle from the top.", "从上到下结算。"),
    },
    models.RelicModel: {
        "": Text(
            "A relic lends entries to its team's pieces as a battle begins.",
            "遗物在战斗开始时把条目借给己方棋子。",
        ),
        "holders": Text("Who gets the entries. All who tie do.", "谁获得这些条目。并列者都获得。"),
        "actives": Text(
            "They go on top of each holder's active list.", "放在持有者主动列表的顶部。"
        ),
        "passives": Text(
            "They go at the end of each holder's passive list.", "放在持有者被动列表的末尾。"
        ),
    },
}

SIDES = {
    "self": Text("The holder.", "持有者。"),
    "allies": Text("The holder's team, the holder included.", "持有者的队伍，包括持有者。"),
    "other_allies": Text("The holder's team, without the holder.", "持有者的队伍，不包括持有者。"),
    "enemies": Text("The other team.", "对方队伍。"),
    "others": Text("Both teams, without the holder.", "双方队伍，不包括持有者。"),
    "everyone": Text("Both teams, the holder included.", "双方队伍，包括持有者。"),
    "subject": Text("The subject of the event that is being answered.", "所响应事件的主体。"),
    "other": Text("The other piece of that event.", "所响应事件的另一方。"),
    "giver": Text("The piece that gave this Buff.", "施加这个 Buff 的棋子。"),
}

CHOICES: dict[tuple[type, str], dict[str, Text]] = {
    (models.RecipeModel, "when"): {
        "battle_start": Text("Once, before the first round.", "第一轮开始之前，仅一次。"),
        "round_start": Text(
            "As each round begins, after its actions are counted.",
            "每轮开始时，在行动次数确定之后。",
        ),
        "first_action": Text(
            "As the holder's first action of a round begins.", "持有者每轮的首次行动开始时。"
        ),
        "action": Text("As each of the holder's actions begins.", "持有者的每次行动开始时。"),
        "round_end": Text(
            "As each round ends, before durations drop.", "每轮结束时，在持续轮数减少之前。"
        ),
        "before_use": Text(
            "Window: the subject is about to use an active or an attack. The other is its first "
            "target.",
            "窗口：主体即将使用主动行为或攻击。另一方是它的第一个目标。",
        ),
        "targeted": Text(
            "Window: the subject is a target of an active or an attack. The other is the user.",
            "窗口：主体被主动行为或攻击选为目标。另一方是使用者。",
        ),
        "used": Text(
            "The subject has used an active or an attack. The other is its first target.",
            "主体使用了主动行为或攻击。另一方是它的第一个目标。",
        ),
        "hit": Text(
            "The subject has dealt damage, even to a shield. The other is the victim.",
            "主体造成了伤害，打在护盾上也算。另一方是受害者。",
        ),
        "damaged": Text(
            "The subject has taken damage, even on its shield. The other is the dealer.",
            "主体受到了伤害，打在护盾上也算。另一方是伤害来源。",
        ),
        "healed": Text(
            "The subject has regained hp. The other is the healer.",
            "主体回复了生命。另一方是治疗者。",
        ),
        "shield_broken": Text(
            "Damage has used up the subject's shield. The other is the dealer.",
            "主体的护盾被打光。另一方是伤害来源。",
        ),
        "moved": Text(
            "The subject has changed cells. The other is whoever moved it.",
            "主体换了格子。另一方是移动它的棋子。",
        ),
        "buffed": Text(
            "The subject has been given a Buff, or had one renewed. The other is the giver.",
            "主体获得或刷新了 Buff。另一方是施加者。",
        ),
        "summoned": Text(
            "The subject has been summoned. The other is the summoner.",
            "主体被召唤出来。另一方是召唤者。",
        ),
        "killed": Text(
            "The subject has killed an enemy. The other is the victim.",
            "主体击杀了敌人。另一方是阵亡者。",
        ),
        "died": Text(
            "The subject has died. The other dealt the last blow.",
            "主体阵亡。另一方是造成最后一击的棋子。",
        ),
    },
    (models.TargetModel, "side"): SIDES,
    (models.WatchModel, "who"): SIDES,
    (models.TargetModel, "pick"): {
        "random": Text(
            "One at random, or as many as the term `targets` says.",
            "随机一个，或按词条 `targets` 随机选几个。",
        ),
        "all": Text("Every one.", "全部。"),
        "lowest_hp": Text(
            "The one with the least hp. A tie is drawn.", "生命最低的一个。并列时随机。"
        ),
        "highest_hp": Text(
            "The one with the most hp. A tie is drawn.", "生命最高的一个。并列时随机。"
        ),
    },
    (models.RelicModel, "holders"): {
        "all": Text("Every piece.", "所有棋子。"),
        "front": Text("Those in the column nearest to the enemy's side.", "最靠近敌方一列的棋子。"),
        "back": Text(
            "Those in the column farthest from the enemy's side.", "最远离敌方一列的棋子。"
        ),
        "toughest": Text("Those with the highest `max_hp`.", "`max_hp` 最高的棋子。"),
        "fastest": Text("Those with the highest `speed`.", "`speed` 最高的棋子。"),
    },
}
