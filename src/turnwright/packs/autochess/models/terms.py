"""The names of numbers."""

from turnwright.core.text import Text
from turnwright.packs.keys import key
from turnwright.packs.model import Model, Name


class TermModel(Model):
    plural = Text("Terms", "词条")
    about = Text(
        "A name for a number in recipes. A recipe may use only the terms that are declared here.",
        "配方里数字的名称。配方只能使用在这里声明过的词条。",
    )

    name: Name = key(label=Text("Name", "名称"), help=Text("What cards call it.", "卡牌上的叫法。"))


# Where the engine does not read one, this is how the shipped recipes use it.
TERM_HELP = {
    "damage": Text("Damage dealt.", "造成的伤害。"),
    "heal": Text("Hp restored.", "回复的生命。"),
    "shield": Text("Shield given.", "给予的护盾。"),
    "range": Text(
        "Read by the engine: the most cells to a target. Without it, the whole board.",
        "由引擎读取：离目标至多几格。不写则为整个棋盘。",
    ),
    "targets": Text(
        "Read by the engine: how many targets `pick: random` draws. Without it, 1.",
        "由引擎读取：`pick: random` 选几个目标。不写则为 1。",
    ),
    "uses": Text(
        "Read by the engine: how often it can be used. Without it, there is no limit.",
        "由引擎读取：可以使用几次。不写则不限。",
    ),
    "cooldown": Text(
        "Read by the engine: the rounds from one use to the next, so 1 means once a round. A "
        "result that lowers it is a boon.",
        "由引擎读取：两次使用相隔的轮数，1 表示每轮一次。降低它的结果算增益。",
    ),
    "duration": Text(
        "The rounds that a Buff, a result or an entry lasts.", "Buff、结果或条目持续的轮数。"
    ),
    "bonus": Text("What is added to another number.", "加到另一个数上的量。"),
    "factor": Text("What another number is multiplied by.", "另一个数所乘的倍数。"),
    "count": Text(
        "How many pieces are summoned, or how many of something a condition asks for.",
        "召唤的数量，或条件要求的数量。",
    ),
    "penalty": Text("What a result takes from another number.", "结果从另一个数里减去的量。"),
    "armor": Text("What is taken off incoming damage.", "从受到的伤害里减去的量。"),
    "growth": Text(
        "What a number gains each time, or for each of a count.", "一个数每次或按计数增长的量。"
    ),
    "potency": Text("The damage of the poison that it applies.", "所施加的毒的伤害。"),
    "splash": Text("Damage to the pieces around the target.", "对目标周围棋子的伤害。"),
    "recoil": Text(
        "Damage to the user. A result that lowers it is a boon.",
        "对使用者自己的伤害。降低它的结果算增益。",
    ),
    "health": Text("A summon's hp.", "召唤物的生命。"),
    "radius": Text("The cells that a crowd or a watch covers.", "群体或关注覆盖的格数。"),
    "distance": Text(
        "The cells that a condition compares a distance with.", "条件里用来比较距离的格数。"
    ),
    "cells": Text("The cells that a piece is moved.", "棋子移动的格数。"),
    "actions": Text("Extra actions granted.", "给予的额外行动次数。"),
    "threshold": Text(
        "The bound in a condition, such as a percentage of hp.", "条件里的界限，例如生命百分比。"
    ),
    "interval": Text("How much of a count earns one bonus.", "计数每满多少得到一次加成。"),
    "round": Text("The round from which it works.", "从第几轮开始生效。"),
    "chance": Text("How often a step happens, in percent.", "一个步骤发生的几率，按百分比计。"),
    "percent": Text("A share of a number.", "某个数的百分比。"),
    "gold": Text("Gold that is gained or lost.", "得到或失去的金币。"),
    "lives": Text("Lives that are gained or lost.", "得到或失去的机会。"),
    "price": Text("A price in the shop, or a change to one.", "商店里的价格，或价格的变化。"),
    "repeats": Text("How many times a step runs.", "一个步骤执行的次数。"),
}
