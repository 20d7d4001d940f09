"""The wording of each measure. `{pl}` and `{ies}` make the counted noun agree."""

from dataclasses import dataclass

from turnwright.core.text import Text


@dataclass(frozen=True)
class Count:
    in_sum: Text  # what a part of a sum is called when it comes from this count
    test: Text  # against the bound `{b}`; it follows its subject, unless it `stands_alone`
    value: Text
    per: Text  # for each `{k}`
    stands_alone: bool = False
    takes_no: bool = True  # whether "no" can stand for "at most 0"


MEASURE_WORDS = {
    "held": Count(
        Text("stacks", "持有数"),
        Text("{has} {b} {what}{pl}", "持有{b}个{what}"),
        Text("the number of {what}s {who} {has}", "{who}持有的{what}数"),
        Text("{k}{what}{pl} {who} {has}", "{who}每持有{k}个{what}"),
    ),
    "pieces": Count(
        Text("pieces", "棋子数"),
        Text("there {be} {b} {crowd}", "{crowd}有{b}名"),
        Text("the number of {crowd}", "{crowd}的数量"),
        Text("{k}{crowd}", "{crowd}每有{k}名"),
        stands_alone=True,
    ),
    "hp_lost": Count(
        Text("missing HP", "已损生命"),
        Text("{is} missing {b} HP", "已损失{b}点生命"),
        Text("{whose} missing HP", "{who}已损失的生命"),
        Text("{k}HP {who} {is} missing", "{who}每损失{k}点生命"),
    ),
    "hp_percent": Count(
        Text("HP %", "生命百分比"),
        Text("{has} {b}% HP", "生命{b}%"),
        Text("{whose} HP percentage", "{who}的生命百分比"),
        Text("{n}% of HP {who} {has} left", "{who}每剩余{k}%生命"),
        takes_no=False,
    ),
    "shield": Count(
        Text("shield", "护盾"),
        Text("{has} {b} shield", "有{b}点护盾"),
        Text("{whose} shield", "{who}的护盾值"),
        Text("{k}point{pl} of shield {who} {has}", "{who}每有{k}点护盾"),
    ),
    "speed": Count(
        Text("speed", "速度"),
        Text("{has} {b} speed", "速度{b}"),
        Text("{whose} speed", "{who}的速度"),
        Text("{k}point{pl} of speed {who} {has}", "{who}每有{k}点速度"),
    ),
    "banes": Count(
        Text("banes", "减益数"),
        Text("{has} {b} bane{pl}", "有{b}个减益"),
        Text("the number of banes on {who}", "{who}的减益数"),
        Text("{k}bane{pl} on {who}", "{who}每有{k}个减益"),
    ),
    "active_entries": Count(
        Text("actives", "主动行为数"),
        Text("{has} {b} active{pl}", "有{b}个主动行为"),
        Text("the number of actives {who} {has}", "{who}的主动行为数"),
        Text("{k}active{pl} {who} {has}", "{who}每有{k}个主动行为"),
    ),
    "actions_taken": Count(
        Text("actions", "行动次数"),
        Text("{has} begun {b} action{pl} this round", "本轮已开始{b}次行动"),
        Text("the actions {who} {has} begun this round", "{who}本轮已开始的行动数"),
        Text("{k}action{pl} {who} {has} begun this round", "{who}本轮每开始过{k}次行动"),
    ),
    "cells_moved": Count(
        Text("cells moved", "移动格数"),
        Text("{has} moved {b} cell{pl} this round", "本轮已移动{b}格"),
        Text("the cells {who} {has} moved this round", "{who}本轮移动的格数"),
        Text("{k}cell{pl} {who} {has} moved this round", "{who}本轮每移动过{k}格"),
    ),
    "distance": Count(
        Text("distance", "距离"),
        Text("{is} {b} cell{pl} from you", "距自身{b}格"),
        Text("{whose} distance from you", "{who}与自身的距离"),
        Text("{k}cell{pl} {who} {is} from you", "{who}与自身每相距{k}格"),
        takes_no=False,
    ),
    "enemy_distance": Count(
        Text("enemy distance", "与敌人的距离"),
        Text("{is} {b} cell{pl} from the nearest foe", "距最近的对手{b}格"),
        Text("{whose} distance from the nearest foe", "{who}与最近对手的距离"),
        Text("{k}cell{pl} {who} {is} from the nearest foe", "{who}与最近的对手每相距{k}格"),
        takes_no=False,
    ),
    "entries_above": Count(
        Text("list position", "列表位置"),
        Text("this has {b} behavior{pl} above it", "列表中此行为上方有{b}个行为"),
        Text("the number of behaviors above this one", "列表中此行为上方的行为数"),
        Text("{k}behavior{pl} above this one", "列表中此行为上方每有{k}个行为"),
        stands_alone=True,
    ),
    "relics": Count(
        Text("relics", "遗物数"),
        Text("your team has {b} relic{pl}", "己方有{b}件遗物"),
        Text("the number of relics your team has", "己方的遗物数"),
        Text("{k}relic{pl} your team has", "己方每有{k}件遗物"),
        stands_alone=True,
    ),
    "fallen_allies": Count(
        Text("fallen allies", "阵亡友军数"),
        Text("your team has lost {b} all{ies}", "已有{b}名友军阵亡"),
        Text("the number of fallen allies", "阵亡的友军数"),
        Text("{k}fallen all{ies}", "每有{k}名友军阵亡"),
        stands_alone=True,
    ),
    "round": Count(
        Text("rounds", "轮数"),
        Text("the round number is {b}", "当前轮数{b}"),
        Text("the round number", "当前轮数"),
        Text("{k}round{pl} so far", "战斗每进行{k}轮"),
        stands_alone=True,
        takes_no=False,
    ),
    "dealt": Count(
        Text("damage dealt", "已造成伤害"),
        Text("this dealt {b} damage", "本次已造成{b}点伤害"),
        Text("the damage just dealt", "本次已造成的伤害"),
        Text("{k}point{pl} of damage just dealt", "本次每造成{k}点伤害"),
        stands_alone=True,
    ),
    "event_amount": Count(
        Text("the trigger", "触发数值"),
        Text("{amount} is {b}", "{amount}{b}"),
        Text("{amount}", "{amount}"),
        Text("{k}point{pl} of {amount}", "{amount}每满{k}"),
        stands_alone=True,
        takes_no=False,
    ),
}
# What `event_amount` reads, by trigger.
EVENT_AMOUNTS = {
    "used": Text("the damage it dealt", "该行为造成的伤害"),
    "hit": Text("that damage", "该伤害"),
    "damaged": Text("that damage", "该伤害"),
    "healed": Text("the HP regained", "该治疗量"),
    "shield_broken": Text("the shield lost", "被击破的护盾值"),
    "moved": Text("the distance moved", "该次移动的格数"),
}
