"""The words by which a recipe asks about pieces: sides, tags, states and counts."""

from typing import Annotated, Literal

from turnwright.autochess.battle.sides import GROUPS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import one_of
from turnwright.packs.keys import Choice

Group = Annotated[str, one_of(GROUPS)]
Tag = Literal["attack"]

TAG_CHOICES = {
    "attack": Choice(Text("Attack", "攻击")),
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
}
MEASURE_CHOICES = {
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
