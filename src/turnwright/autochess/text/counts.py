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
    noun: Text | None = None  # what pieces are ranked by; none if it is the same for all
    is_quantity: bool = False  # whether "plus your HP" reads better than "1 more for each"


MEASURE_WORDS = {
    "hp": Count(
        Text("HP", "生命"),
        Text("{has} {b} HP", "生命{b}"),
        Text("{whose} HP", "{who}的当前生命"),
        Text("{k}HP {who} {has}", "{who}每有{k}点生命"),
        takes_no=False,
        noun=Text("HP", "生命"),
        is_quantity=True,
    ),
    "max_hp": Count(
        Text("max HP", "生命上限"),
        Text("{has} {b} max HP", "生命上限{b}"),
        Text("{whose} max HP", "{who}的生命上限"),
        Text("{k}max HP {who} {has}", "{who}每有{k}点生命上限"),
        takes_no=False,
        noun=Text("max HP", "生命上限"),
        is_quantity=True,
    ),
    "stars": Count(
        Text("stars", "星级"),
        Text("{has} {b} star{pl}", "{b}星"),
        Text("{whose} star level", "{who}的星级"),
        Text("{k}star{pl} {who} {has}", "{who}每有{k}颗星"),
        takes_no=False,
        noun=Text("star level", "星级"),
    ),
    "tier": Count(
        Text("tier", "等阶"),
        Text("{has} a tier {b}", "等阶{b}"),
        Text("{whose} tier", "{who}的等阶"),
        Text("{k}tier{pl} {who} {has}", "{who}每有{k}阶"),
        takes_no=False,
        noun=Text("tier", "等阶"),
        is_quantity=True,
    ),
    "depth": Count(
        Text("depth", "纵深"),
        Text("{is} {b} column{pl} ahead of the back column", "距本方底线{b}列"),
        Text("the number of columns behind {who}", "{who}身后的列数"),
        Text("{k}column{pl} behind {who}", "{who}身后每有{k}列"),
        takes_no=False,
        noun=Text("distance from its own back column", "与本方底线的距离"),
    ),
    "term": Count(
        Text("a behavior's numbers", "行为数值"),
        Text("{has} {b} {what}", "{what}{b}"),
        Text("{owned}", "{owned}"),
        Text("{k}point{pl} of {owned}", "{owned}每满{k}"),
        takes_no=False,
        noun=Text("{what}", "{what}"),
        is_quantity=True,
    ),
    "different": Count(
        Text("different pieces", "不同棋子数"),
        Text("{team} has {b} different {what} piece{pl}", "{team}有{b}种{what}棋子"),
        Text("the number of different {what} pieces on {team}", "{team}{what}棋子的种数"),
        Text("{k}different {what} piece{pl} on {team}", "{team}每有{k}种{what}棋子"),
        stands_alone=True,
    ),
    "gold": Count(
        Text("gold", "金币"),
        Text("your team has {b} gold", "己方有{b}金币"),
        Text("your team's gold", "己方的金币数"),
        Text("{k}gold your team has", "己方每有{k}金币"),
        stands_alone=True,
    ),
    "lives": Count(
        Text("lives", "机会"),
        Text("your team has {b} {lives} left", "己方剩余{b}次机会"),
        Text("the number of lives your team has left", "己方剩余的机会数"),
        Text("{k}{lives} your team has left", "己方每剩余{k}次机会"),
        stands_alone=True,
    ),
    "day": Count(
        Text("days", "天数"),
        Text("the day number is {b}", "当前天数{b}"),
        Text("the day number", "当前天数"),
        Text("{k}day{pl} so far", "本局每进行{k}天"),
        stands_alone=True,
        takes_no=False,
    ),
    "held": Count(
        Text("stacks", "持有数"),
        Text("{has} {b} {what}{pl}", "持有{b}个{what}"),
        Text("the number of {what}s {who} {has}", "{who}持有的{what}数"),
        Text("{k}{what}{pl} {who} {has}", "{who}每持有{k}个{what}"),
        noun=Text("number of {what}s", "持有的{what}数"),
    ),
    "pieces": Count(
        Text("pieces", "棋子数"),
        Text("there {be} {b} {crowd}", "{crowd}有{b}名"),
        Text("the number of {crowd}", "{crowd}的数量"),
        Text("{k}{crowd}", "{crowd}每有{k}名"),
        stands_alone=True,
        noun=Text("number of {crowd}", "{crowd}数量"),
    ),
    "hp_lost": Count(
        Text("missing HP", "已损生命"),
        Text("{is} missing {b} HP", "已损失{b}点生命"),
        Text("{whose} missing HP", "{who}已损失的生命"),
        Text("{k}HP {who} {is} missing", "{who}每损失{k}点生命"),
        noun=Text("missing HP", "已损生命"),
    ),
    "hp_percent": Count(
        Text("HP %", "生命百分比"),
        Text("{has} {b}% HP", "生命{b}%"),
        Text("{whose} HP percentage", "{who}的生命百分比"),
        Text("{n}% of HP {who} {has} left", "{who}每剩余{k}%生命"),
        takes_no=False,
        noun=Text("HP percentage", "生命百分比"),
    ),
    "shield": Count(
        Text("shield", "护盾"),
        Text("{has} {b} shield", "有{b}点护盾"),
        Text("{whose} shield", "{who}的护盾值"),
        Text("{k}point{pl} of shield {who} {has}", "{who}每有{k}点护盾"),
        noun=Text("shield", "护盾值"),
    ),
    "speed": Count(
        Text("speed", "速度"),
        Text("{has} {b} speed", "速度{b}"),
        Text("{whose} speed", "{who}的速度"),
        Text("{k}point{pl} of speed {who} {has}", "{who}每有{k}点速度"),
        noun=Text("speed", "速度"),
    ),
    "banes": Count(
        Text("banes", "减益数"),
        Text("{has} {b} bane{pl}", "有{b}个减益"),
        Text("the number of banes on {who}", "{who}的减益数"),
        Text("{k}bane{pl} on {who}", "{who}每有{k}个减益"),
        noun=Text("number of banes", "减益数"),
    ),
    "active_entries": Count(
        Text("actives", "主动行为数"),
        Text("{has} {b} active{pl}", "有{b}个主动行为"),
        Text("the number of actives {who} {has}", "{who}的主动行为数"),
        Text("{k}active{pl} {who} {has}", "{who}每有{k}个主动行为"),
        noun=Text("number of actives", "主动行为数"),
    ),
    "actions_taken": Count(
        Text("actions", "行动次数"),
        Text("{has} begun {b} action{pl} this round", "本轮已开始{b}次行动"),
        Text("the actions {who} {has} begun this round", "{who}本轮已开始的行动数"),
        Text("{k}action{pl} {who} {has} begun this round", "{who}本轮每开始过{k}次行动"),
        noun=Text("number of actions this round", "本轮行动次数"),
    ),
    "cells_moved": Count(
        Text("cells moved", "移动格数"),
        Text("{has} moved {b} cell{pl} this round", "本轮已移动{b}格"),
        Text("the cells {who} {has} moved this round", "{who}本轮移动的格数"),
        Text("{k}cell{pl} {who} {has} moved this round", "{who}本轮每移动过{k}格"),
        noun=Text("distance moved this round", "本轮移动格数"),
    ),
    "distance": Count(
        Text("distance", "距离"),
        Text("{is} {b} cell{pl} from you", "距自身{b}格"),
        Text("{whose} distance from you", "{who}与自身的距离"),
        Text("{k}cell{pl} {who} {is} from you", "{who}与自身每相距{k}格"),
        takes_no=False,
        noun=Text("distance from you", "与自身的距离"),
    ),
    "enemy_distance": Count(
        Text("enemy distance", "与敌人的距离"),
        Text("{is} {b} cell{pl} from the nearest foe", "距最近的对手{b}格"),
        Text("{whose} distance from the nearest foe", "{who}与最近对手的距离"),
        Text("{k}cell{pl} {who} {is} from the nearest foe", "{who}与最近的对手每相距{k}格"),
        takes_no=False,
        noun=Text("distance from the nearest foe", "与最近对手的距离"),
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
    "before_hit": Text("that damage", "该伤害"),
    "before_damage": Text("that damage", "该伤害"),
    "settled": Text("the damage it dealt", "该效果造成的伤害"),
    "bought": Text("the price paid", "购买价格"),
    "sold": Text("the refund", "出售所得"),
    "merged": Text("the new star level", "新的星级"),
    "healed": Text("the HP regained", "该治疗量"),
    "shield_broken": Text("the shield lost", "被击破的护盾值"),
    "moved": Text("the distance moved", "该次移动的格数"),
}
