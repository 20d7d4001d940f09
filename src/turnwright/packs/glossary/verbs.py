"""The verbs, and their arguments."""

from turnwright.core.text import Text
from turnwright.packs.autochess import step_models as models

KEYS: dict[type, dict[str, Text]] = {
    models.StepModel: {
        "": Text(
            "One verb with its arguments. It acts on each target, unless it says `to` or `each`. "
            "A verb that needs no argument may stand alone.",
            "一个动词及其参数。作用于每个目标，除非写了 `to` 或 `each`。"
            "不需要参数的动词可以单独写。",
        ),
        "damage": Text(
            "Takes an amount from the piece's shield, and then from its hp.",
            "造成伤害，先扣护盾，再扣生命。",
        ),
        "heal": Text(
            "Restores hp, up to `max_hp`. A felled piece gains none.",
            "回复生命，不超过上限。对已倒下的棋子无效。",
        ),
        "shield": Text(
            "Adds to the piece's shield, which lasts until it is used up.",
            "增加护盾，护盾保留到耗尽为止。",
        ),
        "move": Text(
            "Walks the piece toward or away from its nearest enemy.",
            "让棋子靠近或远离它最近的对手。",
        ),
        "leap": Text(
            "The holder jumps to the farthest free cell beside the piece.",
            "持有者跳到棋子身旁最远的空格。",
        ),
        "push": Text(
            "Moves the piece straight away from the holder, until it is blocked.",
            "把棋子沿直线推离持有者，受阻即停。",
        ),
        "pull": Text(
            "Moves the piece toward the holder, until it is adjacent or blocked.",
            "把棋子拉向持有者，相邻或受阻即停。",
        ),
        "swap": Text("The holder and the piece trade cells.", "持有者与棋子交换位置。"),
        "summon": Text(
            "Brings allies onto the free cells nearest to the piece. They act from the next round.",
            "在棋子附近的空格召唤友方，它们从下一轮开始行动。",
        ),
        "buff": Text(
            "Puts a boon or a bane at the end of the piece's passive list.",
            "把增益或减益加到棋子被动列表的末尾。",
        ),
        "control": Text(
            "Puts a control Buff at the very front of the piece's active list.",
            "把控制 Buff 放到棋子主动列表的最前。",
        ),
        "wait": Text("Does nothing, and so uses up the action.", "什么也不做，只用掉这次行动。"),
        "cleanse": Text("Removes Buffs from the piece.", "清除棋子身上的 Buff。"),
        "trigger": Text(
            "Makes the piece's timed passives and Buffs of one family settle now.",
            "让棋子身上某个系列的定时被动和 Buff 立即结算。",
        ),
        "insert": Text(
            "Adds an active or a passive to the piece's list.",
            "往棋子的列表里加入一个主动或被动行为。",
        ),
        "replace": Text(
            "Puts another active in the place of one of the piece's.",
            "把棋子的一个主动行为换成另一个。",
        ),
        "copy": Text(
            "Copies an active between the piece and the holder. The copy is unused, with no "
            "results.",
            "在棋子与持有者之间复制一个主动行为。副本未被使用过，也不带结果。",
        ),
        "reorder": Text(
            "Moves one of the piece's actives within its list.",
            "调整棋子的一个主动行为在列表里的位置。",
        ),
        "grant": Text("Gives the piece extra actions this round.", "让棋子本轮获得额外行动。"),
        "steal": Text(
            "The piece loses its next action of this round, and the holder gets one at once.",
            "棋子失去本轮的下一次行动，持有者立即行动一次。",
        ),
        "delay": Text(
            "Sends the piece's remaining actions to the end of this round.",
            "把棋子本轮剩余的行动推迟到最后。",
        ),
        "modify": Text(
            "Makes a result: a lasting change to a term or an attribute. Needs the recipe's "
            "`target`, or `to` or `each`.",
            "产生结果：对词条或属性的持续修改。需要配方的 `target`，或 `to`、`each`。",
        ),
        "adjust": Text(
            "In the window only: changes the damage, healing or shield of the pending use.",
            "只用于执行前窗口：修改即将发生的这一次伤害、治疗或护盾。",
        ),
    },
    models.Args: {
        "": Text("Every verb also takes the keys below.", "所有动词都还可以使用下面的键。"),
        "to": Text(
            "Acts on each `target`, as by default, or once on the holder (`self`). Not with "
            "`each`.",
            "作用于每个目标（`target`，默认），或只作用于持有者一次（`self`）。"
            "不能与 `each` 同用。",
        ),
        "each": Text("Acts on each piece of a crowd instead.", "改为作用于一个群体里的每枚棋子。"),
        "if_self": Text(
            "What must all be true of the holder, or the step is skipped.",
            "持有者须全部满足的条件，否则跳过这一步。",
        ),
        "if_target": Text(
            "What must all be true of a target, or it is skipped.",
            "目标须全部满足的条件，否则跳过这个目标。",
        ),
    },
    models.SplashModel: {
        "": Text(
            "The crowd that a step acts on. The piece at its centre is left out.",
            "一个步骤所作用的群体，不包括中心的棋子。",
        ),
        "around": Text(
            "Its centre: the `target`, or the holder (`self`).",
            "中心是目标（`target`）还是持有者（`self`）。",
        ),
    },
    models.DamageArgs: {
        "pierces": Text("It ignores shields.", "无视护盾。"),
    },
    models.SlideArgs: {
        "cells": Text(
            "The most cells. Without it, a push goes 1 and a pull all the way.",
            "至多几格。不写则击退 1 格，拉拽到身边。",
        ),
    },
    models.MoveArgs: {
        "cells": Text("The most cells. Without it, 1.", "至多几格。不写则为 1。"),
        "way": Text(
            "`toward` the nearest enemy, or `away` from it.",
            "靠近（`toward`）还是远离（`away`）最近的对手。",
        ),
    },
    models.SummonArgs: {
        "piece": Text("The piece to summon.", "要召唤的棋子。"),
        "count": Text("How many. Without it, 1.", "数量。不写则为 1。"),
        "hp": Text(
            "The `max_hp` of each. Without it, the piece's own.",
            "每个召唤物的生命上限。不写则用棋子自己的。",
        ),
    },
    models.BlueprintArgs: {
        "behavior": Text("The recipe of the new entry.", "新条目的配方。"),
        "with": Text(
            "Amounts for that recipe's terms, worked out as the step runs.",
            "传给那个配方的词条数值，在执行这一步时算出。",
        ),
    },
    models.BuffArgs: {
        "rounds": Text(
            "How long it stays. Without it, its recipe's `lasts`, or else the whole battle.",
            "持续轮数。不写则按其配方的 `lasts`，再没有则持续整场战斗。",
        ),
    },
    models.LoanArgs: {
        "at": Text(
            "The very `front` of the list, the `top` behind any control, or the `back`.",
            "列表最前（`front`）、控制之后的顶部（`top`）或最后（`back`）。",
        ),
        "rounds": Text(
            "How long it stays. Without it, its recipe's `lasts`, or else the whole battle.",
            "持续轮数。不写则按其配方的 `lasts`，再没有则持续整场战斗。",
        ),
        "one_use": Text("It leaves the list after one use.", "使用一次后离开列表。"),
    },
    models.EntryChoiceModel: {
        "": Text(
            "One of a piece's actives that is no Buff. Give exactly one key.",
            "棋子的一个不是 Buff 的主动行为。必须且只能写一个键。",
        ),
        "rule": Text(
            "The `first`, the `last`, or the `first_attack`.",
            "第一条（`first`）、最后一条（`last`）或第一个攻击（`first_attack`）。",
        ),
        "family": Text("The first of this family.", "这个系列的第一条。"),
    },
    models.ReplaceArgs: {
        "entry": Text("The active that goes.", "被换掉的主动行为。"),
    },
    models.CopyArgs: {
        "entry": Text("The active to copy.", "要复制的主动行为。"),
        "way": Text(
            "The holder may `learn` one of the piece's, or `teach` it one of its own.",
            "持有者向棋子学习（`learn`），或把自己的传授给它（`teach`）。",
        ),
    },
    models.ReorderArgs: {
        "entry": Text("The active to move.", "要移动的主动行为。"),
        "at": Text(
            "The very `front` of the list, the `top` behind any control, or the `back`.",
            "列表最前（`front`）、控制之后的顶部（`top`）或最后（`back`）。",
        ),
    },
    models.CleanseArgs: {
        "type": Text(
            "Every `bane`, control included, or every `boon`. Results of that sort end too. Give "
            "this or `family`.",
            "所有减益和控制（`bane`）或所有增益（`boon`），同类的结果也会结束。"
            "与 `family` 二选一。",
        ),
        "family": Text("Every Buff of this family.", "这个系列的所有 Buff。"),
    },
    models.TriggerArgs: {
        "family": Text("The family to set off.", "要触发的系列。"),
    },
    models.GrantArgs: {
        "actions": Text("How many. Without it, 1.", "次数。不写则为 1。"),
        "at": Text(
            "At the `front` of the queue, and so at once, or at its `back`.",
            "排在队列最前（`front`，即立刻）还是最后（`back`）。",
        ),
    },
    models.ScopeModel: {
        "": Text(
            "What a result locks on to. Give exactly one key.",
            "结果锁定的对象。必须且只能写一个键。",
        ),
        "name": Text("A scope by its name.", "按名称指定的作用域。"),
        "family": Text(
            "Every entry of this family, in both lists.", "两个列表里这个系列的所有条目。"
        ),
    },
    models.OperationArgs: {
        "add": Text(
            "Adds this. Give exactly one of `add`, `subtract` and `times`.",
            "加上这个数。`add`、`subtract`、`times` 必须且只能写一个。",
        ),
        "subtract": Text("Takes this away.", "减去这个数。"),
        "times": Text("Multiplies by this, after all additions.", "在所有加减之后乘以这个数。"),
    },
    models.ModifyArgs: {
        "scope": Text("What it changes.", "修改的对象。"),
        "field": Text(
            "The term to change or, with the scope `piece`, the attribute.",
            "要修改的词条；作用域为 `piece` 时是属性。",
        ),
        "mode": Text(
            "`maintain` replaces this step's last result. `accumulate` adds to it.",
            "`maintain` 替换这一步上次的结果，`accumulate` 在其上累加。",
        ),
        "lasts": Text(
            "A term's number of rounds; or `battle`; or `source`, for as long as this entry is on "
            "a living piece.",
            "某个词条的轮数；或 `battle`（整场战斗）；或 `source`（本条目还在存活的棋子身上时）。",
        ),
    },
    models.AdjustArgs: {
        "field": Text(
            "What it changes: the `damage`, the `heal` or the `shield`.",
            "修改伤害（`damage`）、治疗（`heal`）还是护盾（`shield`）。",
        ),
    },
}

CHOICES: dict[tuple[type, str], dict[str, Text]] = {
    (models.ScopeModel, "name"): {
        "first_attack": Text("The first attack in the active list.", "主动列表里的第一个攻击。"),
        "strictly_first": Text(
            "The top of the active list, whatever it is.", "主动列表的第一条，不论是什么。"
        ),
        "active_attacks": Text("Every attack in the active list.", "主动列表里的所有攻击。"),
        "all_attacks": Text("Every attack in both lists.", "两个列表里的所有攻击。"),
        "this_behavior": Text("The entry whose step this is.", "这一步所在的条目。"),
        "piece": Text(
            "The piece's `max_hp`, `speed`, `action_points` or `combo`.",
            "棋子的 `max_hp`、`speed`、`action_points` 或 `combo`。",
        ),
    },
}
