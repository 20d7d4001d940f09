"""Whom a short card is aimed at. One random enemy within its range goes without saying."""

from dataclasses import dataclass, replace

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.areas import ANYWHERE
from turnwright.autochess.battle.recipe import ALL, NO_SLOT, RANDOM
from turnwright.autochess.text.aims import Aim, aim_of, group_noun, picked
from turnwright.autochess.text.grammar import NOTHING, aside, cells, one, say
from turnwright.autochess.text.keywords import keyed
from turnwright.autochess.text.places import is_one_cell, kind_of, whereabouts
from turnwright.autochess.text.questions import clauses
from turnwright.autochess.text.short.openings import terse
from turnwright.autochess.text.voice import IT, YOU, Card, Who
from turnwright.core.text import Text

_RANGE = keyed(
    "[range {n}]",
    "[射程{n}]",
    Text(
        "Reaches {far}, with no diagonal steps, and is skipped if no target is that near.{rule}",
        "可及{far}，不走斜线；范围内没有目标则跳过。{rule}",
    ),
)
_BY_DEFAULT = Text(" It picks one enemy at random.", "随机选择一名敌人。")
_AT_RANDOM = Text(" It picks at random among those that fit.", "在符合条件者中随机选择。")


@dataclass(frozen=True)
class ShortAim:
    whole: Aim
    first: Who  # how it is introduced
    again: Who
    reach: Text = NOTHING
    needs: Text = NOTHING
    is_default: bool = False


def short_aim(card: Card) -> ShortAim:
    rule, aim = card.recipe.target, aim_of(card)
    again = aim.short
    if aim.full is None:
        return _given(card, aim)
    if aim.several:
        again = replace(again, name=Text("each target", "各目标"))
    if rule.fallen or is_one_cell(card, rule.area, rule.range_slot):
        return ShortAim(aim, aim.full, again)
    is_drawn = rule.pick == RANDOM and not aim.several and rule.range_slot != NO_SLOT
    is_default = is_drawn and (rule.side, rule.where, rule.area) == (sides.ENEMIES, (), ANYWHERE)
    how = _BY_DEFAULT if is_default else _AT_RANDOM if is_drawn else NOTHING
    first = again.called(_described(card, is_drawn))
    return ShortAim(aim, first, again, _range(card, how), is_default=is_default)


def just_named(who: Who) -> Who:
    return replace(who, name=Text(IT.name.en, who.name.zh))


def _range(card: Card, how: Text = NOTHING) -> Text:
    slot = card.recipe.target.range_slot
    n = card.term(slot)
    return NOTHING if slot == NO_SLOT else _RANGE.fill(n=n, far=cells(n), rule=how)


def _given(card: Card, aim: Aim) -> ShortAim:
    rule, who = card.recipe.target, aim.short
    if who == YOU or rule.fallen or rule.area != ANYWHERE:
        return ShortAim(aim, who, who, needs=aim.needs)
    is_just_named = rule.side == sides.SUBJECT and not (rule.where or card.recipe.conditions)
    first = just_named(who) if is_just_named and not card.recipe.watch.where else who
    return ShortAim(aim, first, who, _range(card), clauses(card, rule.where, who))


def _described(card: Card, is_drawn: bool) -> Text:
    rule = card.recipe.target
    kind, where = kind_of(card, rule.where)
    if rule.pick == ALL and rule.side < sides.OFFERS:
        head = say("all {group}", "所有{group}", group=group_noun(card, kind, True))
    elif is_drawn:
        head = say("{a}", "一名{a}", a=one(group_noun(card, kind, False)))
    else:
        head = picked(card, kind, card.term(rule.count_slot) or 1)
        head = Text(head.en.removeprefix("each of "), head.zh)
    place = whereabouts(card, rule.area, NO_SLOT)
    if place != NOTHING:
        head = say("{head} {place}", "{place}的{head}", head=head, place=place)
    if rule.pick == ALL and rule.range_slot != NO_SLOT:
        head = say("{head} in range", "射程内{head}", head=head)
    return aside(head, [terse(card, where, IT)])
