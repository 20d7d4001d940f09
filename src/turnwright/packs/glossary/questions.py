"""The keys of conditions, counts, crowds and amounts."""

from turnwright.core.text import Text
from turnwright.packs.autochess import question_models as models
from turnwright.packs.glossary.recipes import SIDES

KEYS: dict[type, dict[str, Text]] = {
    models.CrowdModel: {
        "": Text(
            "The standing pieces around one piece, without that piece.",
            "某枚棋子周围未倒下的棋子，不包括它自己。",
        ),
        "side": Text("Which pieces, as the holder sees them.", "哪些棋子，以持有者为准。"),
        "within": Text(
            "The most cells from the piece at the centre. Without it, the whole board.",
            "离中心的棋子至多几格。不写则为整个棋盘。",
        ),
        "where": Text("What must all be true of each.", "每枚棋子必须全部满足的条件。"),
    },
    models.MeasureModel: {
        "": Text(
            "A number that is read during the battle. Give exactly one key.",
            "战斗中读取的一个数。必须且只能写一个键。",
        ),
        "name": Text("A count by its name.", "按名称指定的计数。"),
        "held": Text(
            "The piece's entries of this family, in both lists.",
            "棋子两个列表里属于这个系列的条目数。",
        ),
        "pieces": Text("The pieces of a crowd around the piece.", "棋子周围某个群体的棋子数。"),
    },
    models.ConditionModel: {
        "": Text(
            "A question about one piece. Give exactly one of `is`, `holds`, `not` and `count`.",
            "关于一枚棋子的判断。`is`、`holds`、`not`、`count` 必须且只能写一个。",
        ),
        "is": Text("It is in this state.", "它处于这个状态。"),
        "holds": Text(
            "It has an entry of this family, in either list.", "它的任一列表里有这个系列的条目。"
        ),
        "not": Text("This condition is false.", "这个条件不成立。"),
        "count": Text(
            "A number to compare. Needs exactly one of `at_least` and `at_most`.",
            "要比较的数。`at_least` 和 `at_most` 必须且只能写一个。",
        ),
        "at_least": Text("The least that the count may be.", "计数的下限。"),
        "at_most": Text("The most that the count may be.", "计数的上限。"),
    },
    models.AmountModel: {
        "": Text(
            "A number that is worked out each time: `amount`, and `plus` more for each `every` of "
            "`per`.",
            "每次重新计算的数：`amount`，再按 `per` 每满 `every` 加 `plus`。",
        ),
        "amount": Text(
            "The fixed part. Give this, `per`, or both.", "固定的部分。与 `per` 至少写一个。"
        ),
        "plus": Text(
            "What is added: once, or for each `every` of `per`. With `per` alone, 1.",
            "额外的部分：加一次，或按 `per` 每满 `every` 加一次。只写 `per` 时为 1。",
        ),
        "per": Text("The count that `plus` grows with.", "`plus` 所依据的计数。"),
        "every": Text(
            "How much of `per` earns one `plus`, rounded down. Without it, 1.",
            "`per` 每满多少加一次 `plus`，向下取整。不写则为 1。",
        ),
        "plus_if": Text(
            "What must all be true for `plus` to count. Needs `plus`.",
            "`plus` 生效须全部满足的条件。需要配合 `plus`。",
        ),
        "of": Text(
            "Whether `per` and `plus_if` read the `target`, or the holder (`self`).",
            "`per` 和 `plus_if` 读取目标（`target`）还是持有者（`self`）。",
        ),
    },
}

CHOICES: dict[tuple[type, str], dict[str, Text]] = {
    (models.CrowdModel, "side"): SIDES,
    (models.ConditionModel, "is"): {
        "hurt": Text("Its hp is below its `max_hp`.", "生命低于上限。"),
        "felled": Text("It is at 0 hp.", "生命为 0。"),
        "shielded": Text("It has some shield.", "有护盾。"),
        "acted": Text("It has begun an action this round.", "本轮已经开始过行动。"),
        "moved": Text("It has changed cells this round.", "本轮换过格子。"),
        "summoned": Text("It came by a summon.", "是被召唤出来的。"),
        "in_row": Text("It is in the holder's row.", "与持有者在同一行。"),
        "cornered": Text("A push from the holder would not move it.", "持有者推不动它。"),
    },
    (models.MeasureModel, "name"): {
        "hp_lost": Text("The piece's `max_hp` less its hp.", "棋子已损失的生命。"),
        "hp_percent": Text(
            "Its hp in percent of its `max_hp`, rounded up.", "生命占上限的百分比，向上取整。"
        ),
        "shield": Text("Its shield.", "护盾值。"),
        "speed": Text("Its speed.", "速度。"),
        "banes": Text(
            "Its banes, controls and harmful results.", "身上的减益、控制和不利结果的数量。"
        ),
        "active_entries": Text("The entries in its active list.", "主动列表里的条目数。"),
        "actions_taken": Text(
            "Its actions this round, with the one under way.",
            "本轮的行动次数，包括正在进行的一次。",
        ),
        "cells_moved": Text(
            "The cells that it has moved or been moved this round.", "本轮移动或被移动的格数。"
        ),
        "distance": Text("The cells from the holder to it.", "它与持有者的距离。"),
        "enemy_distance": Text("The cells from it to its nearest enemy.", "它与最近的对手的距离。"),
        "entries_above": Text(
            "The entries above this one, in the holder's list.",
            "持有者的列表里，本条目上方的条目数。",
        ),
        "relics": Text("The relics of the holder's team.", "持有者一方的遗物数。"),
        "fallen_allies": Text(
            "The holder's dead allies, summons included.", "持有者已阵亡的友方数，包括召唤物。"
        ),
        "round": Text("The round's number.", "当前是第几轮。"),
        "dealt": Text(
            "The damage that the earlier steps of this use dealt, before shields.",
            "本次使用中前面的步骤造成的伤害，护盾挡下的也算。",
        ),
        "event_amount": Text(
            "The damage, healing or cells of the event that is being answered.",
            "所响应事件的伤害、治疗量或格数。",
        ),
    },
}
