"""The words by which a recipe asks about pieces: sides, tags, states and counts."""

from typing import Annotated, Literal

from turnwright.autochess.battle.areas import AREAS
from turnwright.autochess.battle.sides import GROUPS
from turnwright.autochess.battle.triggers import BETWEEN_BATTLES, SETTLED, TRIGGERS, WINDOW
from turnwright.autochess.text.triggers import TRIGGER_WORDS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import one_of
from turnwright.packs.keys import Choice

Group = Annotated[str, one_of(GROUPS)]
Tag = Literal["attack", "consumable"]
Role = Literal["target", "self", "subject", "other"]
Area = Annotated[str, one_of(AREAS)]
# A window has no meaning without the use or the damage that it comes before.
Repeatable = Annotated[
    str, one_of(name for name, bit in TRIGGERS.items() if not bit & (WINDOW | SETTLED))
]

TAG_CHOICES = {
    "attack": Choice(Text("Attack", "攻击")),
    "consumable": Choice(Text("Consumable", "消耗品")),
}
_IN_BATTLE, _BETWEEN = Text("In battle", "战斗中"), Text("Between battles", "战斗之间")
TRIGGER_CHOICES = {
    name: Choice(
        words.label, words.help, _BETWEEN if TRIGGERS[name] & BETWEEN_BATTLES else _IN_BATTLE
    )
    for name, words in TRIGGER_WORDS.items()
}
AREA_CHOICES = {
    "ahead": Choice(
        Text("Ahead", "前方"),
        Text("In its row, toward the other side's edge.", "同一行里朝向对方的一侧。"),
    ),
    "behind": Choice(
        Text("Behind", "后方"), Text("In its row, toward its own edge.", "同一行里朝向己方的一侧。")
    ),
    "beside": Choice(
        Text("Beside", "两侧"), Text("Next to it in its column.", "同一列里紧邻的格子。")
    ),
    "row": Choice(Text("Row", "同一行"), Text("Anywhere in its row.", "同一行的所有格子。")),
    "column": Choice(
        Text("Column", "同一列"), Text("Anywhere in its column.", "同一列的所有格子。")
    ),
    "line": Choice(
        Text("Line", "直线"),
        Text(
            "On the line from the holder through the target, to the edge.",
            "从持有者穿过目标直到棋盘边缘的直线上。",
        ),
    ),
}
SIDE_CHOICES = {
    "self": Choice(Text("Self", "自己"), Text("The holder.", "持有者。")),
    "allies": Choice(
        Text("Allies", "友方"),
        Text("The holder's team, the holder included.", "持有者的队伍，包括持有者。"),
    ),
    "other_allies": Choice(
        Text("Other allies", "其他友方"),
        Text("The holder's team, without the holder.", "持有者的队伍，不包括持有者。"),
    ),
    "enemies": Choice(Text("Enemies", "敌方"), Text("The other team.", "对方队伍。")),
    "others": Choice(
        Text("Others", "其他棋子"),
        Text("Both teams, without the holder.", "双方队伍，不包括持有者。"),
    ),
    "everyone": Choice(
        Text("Everyone", "所有棋子"),
        Text("Both teams, the holder included.", "双方队伍，包括持有者。"),
    ),
    "subject": Choice(
        Text("Subject", "事件主体"),
        Text("The subject of the event that is being answered.", "所响应事件的主体。"),
    ),
    "other": Choice(
        Text("Other", "事件另一方"), Text("The other piece of that event.", "所响应事件的另一方。")
    ),
    "giver": Choice(
        Text("Giver", "施加者"), Text("The piece that gave this Buff.", "施加这个 Buff 的棋子。")
    ),
    "offers": Choice(
        Text("Offers", "在售棋子"),
        Text("Between battles: the pieces for sale now.", "战斗之间：当前在售的棋子。"),
    ),
    "stock": Choice(
        Text("Stock", "商店库存"),
        Text(
            "Between battles: each piece that this run sells. A result holds for all its offers.",
            "战斗之间：本局会出售的每种棋子。结果对它今后每次上架都有效。",
        ),
    ),
}
ROLE_CHOICES = {
    "target": Choice(Text("Target", "目标"), Text("The step's target.", "这一步的目标。")),
    **{role: SIDE_CHOICES[role] for role in ("self", "subject", "other")},
}
STATE_CHOICES = {
    "hurt": Choice(Text("Hurt", "已受伤"), Text("Its hp is below its `max_hp`.", "生命低于上限。")),
    "felled": Choice(Text("Felled", "已倒下"), Text("It is at 0 hp.", "生命为 0。")),
    "shielded": Choice(Text("Shielded", "有护盾"), Text("It has some shield.", "有护盾。")),
    "acted": Choice(
        Text("Acted", "已行动"), Text("It has begun an action this round.", "本轮已经开始过行动。")
    ),
    "moved": Choice(
        Text("Moved", "移动过"), Text("It has changed cells this round.", "本轮换过格子。")
    ),
    "summoned": Choice(
        Text("Summoned", "被召唤"), Text("It came by a summon.", "是被召唤出来的。")
    ),
    "in_row": Choice(
        Text("In row", "在同一行"), Text("It is in the holder's row.", "与持有者在同一行。")
    ),
    "cornered": Choice(
        Text("Cornered", "无路可退"),
        Text("A push from the holder would not move it.", "持有者推不动它。"),
    ),
    "subject": Choice(
        Text("The subject", "是事件主体"),
        Text("It is the subject of the event that is being answered.", "它是所响应事件的主体。"),
    ),
    "won": Choice(
        Text("Won", "上一场获胜"),
        Text("Between battles: the last one was won.", "战斗之间：上一场赢了。"),
    ),
    "lost": Choice(
        Text("Lost", "上一场失败"),
        Text("Between battles: the last one was lost.", "战斗之间：上一场输了。"),
    ),
}
MEASURE_CHOICES = {
    "hp": Choice(Text("Hp", "生命"), Text("The piece's hp.", "棋子的生命。")),
    "max_hp": Choice(Text("Max hp", "生命上限"), Text("Its `max_hp`.", "它的生命上限。")),
    "stars": Choice(Text("Stars", "星级"), Text("Its stars.", "它的星级。")),
    "tier": Choice(Text("Tier", "等阶"), Text("Its tier.", "它的等阶。")),
    "depth": Choice(
        Text("Depth", "纵深"),
        Text(
            "The columns from its own side's edge: 0 at the back.",
            "它离己方底线的列数，最后一列为 0。",
        ),
    ),
    "gold": Choice(
        Text("Gold", "金币"), Text("Between battles: the player's gold.", "战斗之间：玩家的金币。")
    ),
    "lives": Choice(
        Text("Lives", "机会"),
        Text("Between battles: the player's lives.", "战斗之间：玩家剩余的机会。"),
    ),
    "day": Choice(
        Text("Day", "天数"), Text("Between battles: the day's number.", "战斗之间：当前是第几天。")
    ),
    "hp_lost": Choice(
        Text("Hp lost", "已损生命"), Text("The piece's `max_hp` less its hp.", "棋子已损失的生命。")
    ),
    "hp_percent": Choice(
        Text("Hp percent", "生命百分比"),
        Text("Its hp in percent of its `max_hp`, rounded up.", "生命占上限的百分比，向上取整。"),
    ),
    "shield": Choice(Text("Shield", "护盾"), Text("Its shield.", "护盾值。")),
    "speed": Choice(Text("Speed", "速度"), Text("Its speed.", "速度。")),
    "banes": Choice(
        Text("Banes", "减益数"),
        Text("Its banes, controls and harmful results.", "身上的减益、控制和不利结果的数量。"),
    ),
    "active_entries": Choice(
        Text("Active entries", "主动条目数"),
        Text("The entries in its active list.", "主动列表里的条目数。"),
    ),
    "actions_taken": Choice(
        Text("Actions taken", "已行动次数"),
        Text(
            "Its actions this round, with the one under way.",
            "本轮的行动次数，包括正在进行的一次。",
        ),
    ),
    "cells_moved": Choice(
        Text("Cells moved", "已移动格数"),
        Text("The cells that it has moved or been moved this round.", "本轮移动或被移动的格数。"),
    ),
    "distance": Choice(
        Text("Distance", "距离"), Text("The cells from the holder to it.", "它与持有者的距离。")
    ),
    "enemy_distance": Choice(
        Text("Enemy distance", "与敌距离"),
        Text("The cells from it to its nearest enemy.", "它与最近的对手的距离。"),
    ),
    "entries_above": Choice(
        Text("Entries above", "上方条目数"),
        Text(
            "The entries above this one, in the holder's list.",
            "持有者的列表里，本条目上方的条目数。",
        ),
    ),
    "relics": Choice(
        Text("Relics", "遗物"), Text("The relics of the holder's team.", "持有者一方的遗物数。")
    ),
    "fallen_allies": Choice(
        Text("Fallen allies", "阵亡友方数"),
        Text("The holder's dead allies, summons included.", "持有者已阵亡的友方数，包括召唤物。"),
    ),
    "round": Choice(Text("Round", "轮次"), Text("The round's number.", "当前是第几轮。")),
    "dealt": Choice(
        Text("Dealt", "已造成伤害"),
        Text(
            "The damage that the earlier steps of this use dealt, before shields.",
            "本次使用中前面的步骤造成的伤害，护盾挡下的也算。",
        ),
    ),
    "event_amount": Choice(
        Text("Event amount", "事件数值"),
        Text(
            "The damage, healing or cells of the event that is being answered.",
            "所响应事件的伤害、治疗量或格数。",
        ),
    ),
}
