"""A recipe's target rule, in words."""

from dataclasses import dataclass

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.recipe import ALL, NO_SLOT, PICKS
from turnwright.autochess.text import moments
from turnwright.autochess.text.grammar import AND, NOTHING, cells, join, one, say
from turnwright.autochess.text.picks import PICK_WORDS
from turnwright.autochess.text.questions import clauses, narrowed, noun
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

_SEVERAL = Text("each of up to {n} random {group}", "随机至多{n}名{group}")
GIVER = Who(Text("the piece that gave you this", "施加者"), is_long=True)


@dataclass(frozen=True)
class Aim:
    short: Who  # once it has been introduced
    needs: Text = NOTHING  # what must be true of a piece that is not chosen but given
    full: Who | None = None  # how a chosen piece is introduced
    exists: Text = NOTHING  # said instead, when no step is about the chosen piece
    several: bool = False


def aim_of(card: Card) -> Aim:
    rule = card.recipe.target
    if rule.side == sides.SELF or rule.side >= sides.SUBJECT:
        return _given(card)
    count = card.term(rule.count_slot) or 1
    if count == 1:
        pick = next(name for name, value in PICKS.items() if value == rule.pick)
        head = PICK_WORDS[pick].card.fill(group=noun(rule.side))
        head = Text(head.en.replace("a random other", "another random"), head.zh)
    else:
        head = _SEVERAL.fill(n=count, group=noun(rule.side, True))
    full = narrowed(card, head, rule.where, rule.range_slot, count != 1)
    always = rule.side != sides.OTHER_ALLIES and not rule.where and rule.range_slot == NO_SLOT
    any_one = narrowed(card, one(noun(rule.side)), rule.where, rule.range_slot)
    several = count != 1 or rule.pick == ALL
    return Aim(
        Who(Text("that target", "该目标") if several else Text("the target", "目标"), rule.side),
        full=Who(full, rule.side, is_long=True),
        exists=NOTHING if always else say("there is {a}", "存在{a}", a=any_one),
        several=several,
    )


def _given(card: Card) -> Aim:
    rule = card.recipe.target
    who = {
        sides.SELF: YOU,
        sides.SUBJECT: moments.subject(card),
        sides.OTHER: moments.other(card),
        sides.GIVER: GIVER,
    }[rule.side]
    near = NOTHING
    if rule.range_slot != NO_SLOT and who != YOU:
        reach = cells(card.term(rule.range_slot))
        near = who.says(Text("{who} {is} within {n}", "{who}在{n}内"), n=reach)
    return Aim(who, join([near, clauses(card, rule.where, who)], AND))
