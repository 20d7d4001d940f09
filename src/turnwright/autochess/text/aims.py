"""A recipe's target rule, in words."""

from dataclasses import dataclass, replace

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.areas import ANYWHERE
from turnwright.autochess.battle.recipe import ALL, NO_SLOT, PICKS
from turnwright.autochess.text import moments
from turnwright.autochess.text.grammar import AND, NOTHING, SPACE, Number, join, one, say
from turnwright.autochess.text.picks import PICK_WORDS
from turnwright.autochess.text.places import card_noun, is_apart, is_one_cell, kind_of, whereabouts
from turnwright.autochess.text.questions import clauses, measure_noun, narrowed
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

GIVER = Who(Text("the piece that gave you this", "施加者"), is_long=True)
_FALLEN = Text("fallen", "已阵亡的")
# What `first` and `last` go by.
_IN_TURN = Text(" in turn order", "行动顺序")
_ON_THE_SHELF = Text("", "位置")
_BY_DEATH = {  # for one, and for several
    "first": (
        Text("the first {group} to die", "最先阵亡的{group}"),
        Text("each of the first {n} {group} to die", "最先阵亡的{n}名{group}"),
    ),
    "last": (
        Text("the last {group} to die", "最后阵亡的{group}"),
        Text("each of the last {n} {group} to die", "最后阵亡的{n}名{group}"),
    ),
}


@dataclass(frozen=True)
class Aim:
    short: Who  # once it has been introduced
    needs: Text = NOTHING  # what must be true of a piece that is not chosen but given
    full: Who | None = None  # how a chosen piece is introduced
    exists: Text = NOTHING  # said instead, when no step is about the chosen piece
    several: bool = False


def aim_of(card: Card) -> Aim:
    rule = card.recipe.target
    if rule.side in (sides.SELF, sides.SUBJECT, sides.OTHER, sides.GIVER):
        return _given(card)
    kind, where = kind_of(card, rule.where)
    is_lone = is_one_cell(card, rule.area, rule.range_slot) and not rule.fallen
    count = 1 if is_lone else card.term(rule.count_slot) or 1
    several = not is_lone and (count != 1 or rule.pick == ALL)
    name = Text("that target", "该目标") if several else Text("the target", "目标")
    short = card.target = Who(name, rule.side, is_target=True, is_fallen=rule.fallen)
    group = group_noun(card, kind, False)
    head = say("the {group}", "{group}", group=group) if is_lone else picked(card, kind, count)
    place = whereabouts(card, rule.area, rule.range_slot)
    is_narrowed = bool(rule.where) or rule.fallen or place != NOTHING
    always = rule.side not in (sides.OTHER_ALLIES, sides.OFFERS) and not is_narrowed
    any_one = narrowed(card, one(group), where, place)
    return Aim(
        short,
        full=replace(short, name=narrowed(card, head, where, place, count != 1), is_long=True),
        exists=NOTHING if always else say("there is {a}", "存在{a}", a=any_one),
        several=several,
    )


def group_noun(card: Card, kind: Text, plural: bool, says_fallen: bool = True) -> Text:
    rule = card.recipe.target
    if rule.fallen and says_fallen:
        kind = join([_FALLEN, kind], SPACE)
    others_fell = rule.fallen and not moments.may_be_dead(card)
    return card_noun(card, rule.side, plural, kind, is_apart(rule.area) or others_fell)


def picked(card: Card, kind: Text, count: Number) -> Text:
    rule = card.recipe.target
    pick = next(name for name, value in PICKS.items() if value == rule.pick)
    order = _ON_THE_SHELF if rule.side >= sides.OFFERS else _IN_TURN
    words = PICK_WORDS[pick]
    heads = (words.card, words.several or words.card)
    head = (_BY_DEATH.get(pick, heads) if rule.fallen else heads)[count != 1].fill(
        group=group_noun(card, kind, count != 1, pick not in _BY_DEATH),
        by=NOTHING if rule.by is None else measure_noun(card, rule.by),
        order=order,
        n=count,
    )
    return Text(head.en.replace("a random other", "another random"), head.zh)


def _given(card: Card) -> Aim:
    rule = card.recipe.target
    who = {
        sides.SELF: YOU,
        sides.SUBJECT: moments.subject(card),
        sides.OTHER: moments.other(card),
        sides.GIVER: GIVER,
    }[rule.side]
    who = card.target = replace(who, is_target=True, is_fallen=rule.fallen)
    needs = []
    if rule.fallen and not moments.is_dead(card, rule.side):
        needs.append(who.says(Text("{who} {has} fallen", "{who}已阵亡")))
    if rule.area != ANYWHERE or (rule.range_slot != NO_SLOT and who != YOU):
        place = whereabouts(card, rule.area, rule.range_slot)
        needs.append(who.says(Text("{who} {is} {place}", "{who}在{place}"), place=place))
    return Aim(who, join([*needs, clauses(card, rule.where, who)], AND))
