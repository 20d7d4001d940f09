"""Conditions, counts and groups of pieces, in words."""

from dataclasses import replace

from turnwright.autochess.battle import measures
from turnwright.autochess.battle.areas import LINE
from turnwright.autochess.battle.conditions import Compare, Condition, Crowd, Not
from turnwright.autochess.battle.measures import Measure
from turnwright.autochess.battle.scopes import THIS_BEHAVIOR
from turnwright.autochess.battle.sides import ENEMIES, GROUPS, SELF
from turnwright.autochess.battle.triggers import trigger_names
from turnwright.autochess.text import amounts  # An amount asks questions in turn.
from turnwright.autochess.text.counts import EVENT_AMOUNTS, MEASURE_WORDS
from turnwright.autochess.text.grammar import AND, NOTHING, Number, aside, join, same, say
from turnwright.autochess.text.places import card_noun, is_apart, kind_of, noun, whereabouts
from turnwright.autochess.text.scopes import term_words
from turnwright.autochess.text.states import state_words
from turnwright.autochess.text.voice import IT, THEM, YOU, Card, Who
from turnwright.core.text import Text

# By (at least, negated): before a figure, and before a bound that is worked out.
_BOUNDS = {
    (True, False): (Text("at least {n}", "至少{n}"), Text("no lower than", "不低于")),
    (False, False): (Text("at most {n}", "至多{n}"), Text("no higher than", "不高于")),
    (True, True): (Text("under {n}", "不足{n}"), Text("lower than", "低于")),
    (False, True): (Text("over {n}", "超过{n}"), Text("higher than", "高于")),
}
_SIGNS = {(True, False): "≥", (False, False): "≤", (True, True): "<", (False, True): ">"}
_ON_EITHER_SIDE = SELF | ENEMIES


def clauses(card: Card, conditions: tuple[Condition, ...], who: Who) -> Text:
    """Such as `you are hurt and have a shield`."""
    own, alone = sorted_clauses(card, conditions, who)
    about = [who.says(Text("{who} {own}", "{who}{own}"), own=join(own, AND))] if own else []
    return join([*about, *alone], AND)


def narrowed(
    card: Card,
    head: Text,
    where: tuple[Condition, ...],
    place: Text = NOTHING,
    plural: bool = False,
) -> Text:
    """Such as `enemy within 2 cells that is hurt`."""
    own, alone = sorted_clauses(card, where, THEM if plural else IT)
    that = say("that {own}", "{own}", own=join(own, AND)) if own else NOTHING
    before = place.zh + that.zh
    said = Text(
        " ".join(part.en for part in (head, place, that) if part.en),
        f"{before}的{head.zh}" if before else head.zh,
    )
    return aside(said, [say("if {c}", "需{c}", c=join(alone, AND))] if alone else [])


def crowd_words(card: Card, crowd: Crowd, centre: Who, plural: bool, each: bool = False) -> Text:
    """A crowd leaves its centre out, which "other" has to say."""
    kind, where = kind_of(card, crowd.where)
    apart = is_apart(crowd.area)
    head = card_noun(card, crowd.side & ~SELF if centre == YOU else crowd.side, plural, kind)
    if centre == YOU and apart:
        head = noun(crowd.side, plural, kind, True)
    elif centre != YOU and centre.side & crowd.side and not (apart or head.en.startswith("other")):
        head = say("other {head}", "其他{head}", head=head)
    if each:
        head = say("each {head}", "每名{head}", head=head)
    place = whereabouts(card, crowd.area, crowd.within_slot, centre)
    # Around another piece, "other piece" alone would read the same with and without the holder.
    has_holder = crowd.side == GROUPS["everyone"] and centre != YOU and crowd.area != LINE
    notes = [Text("you included", "包括自身")] if has_holder else []
    return aside(narrowed(card, head, where, place, plural), notes)


def counting(
    card: Card, template: Text, measure: Measure, who: Who, n: Number, **values: object
) -> Text:
    """Fills one of the measure's templates, whose noun agrees with `n`."""
    single = n == 1
    if isinstance(measure, measures.Held):
        values["what"] = card.of_family(measure.family)
    if isinstance(measure, measures.Pieces):
        values["crowd"] = crowd_words(card, measure.crowd, who, not single)
    if isinstance(measure, measures.Different):
        values["what"] = card.trait_name(measure.trait)
        values["team"] = Text("your team", "己方") if who == YOU else who.owns(Text("team", "队伍"))
    if isinstance(measure, measures.TermOf):
        values["what"], values["owned"] = term_words(card, measure, who)
    read = {EVENT_AMOUNTS.get(name) for name in trigger_names(card.recipe.triggers)}
    amount = read.pop() if len(read) == 1 else None
    values["amount"] = amount or Text("that amount", "该数值")
    pl, ies, be = ("", "y", "is") if single else ("s", "ies", "are")
    lives = "life" if single else "lives"
    return who.says(template, n=n, pl=pl, ies=ies, be=be, lives=lives, **values)


def measure_noun(card: Card, measure: Measure, who: Who = IT) -> Text:
    """What a piece has more or less of, such as `max HP`."""
    words = MEASURE_WORDS[measure.name]
    said = counting(card, words.noun or words.value, measure, _unplaced(who), 0)
    return Text(said.en.removeprefix("the "), said.zh)


def _unplaced(who: Who) -> Who:
    """A piece that is still being chosen may be of the side that is counted."""
    return who if who.side else replace(who, side=_ON_EITHER_SIDE)


def sorted_clauses(
    card: Card, conditions: tuple[Condition, ...], who: Who
) -> tuple[list[Text], list[Text]]:
    """What is said of `who`, and what has a subject of its own."""
    own: list[Text] = []
    alone: list[Text] = []
    for condition in conditions:
        negated = False
        while isinstance(condition, Not):
            condition, negated = condition.inner, not negated
        if isinstance(condition, Compare):
            said, stands_alone = _comparison(card, condition, negated, _unplaced(who))
        else:
            said, stands_alone = state_words(card, condition, negated, who)
        (alone if stands_alone else own).append(said)
    return own, alone


def _comparison(card: Card, compare: Compare, negated: bool, who: Who) -> tuple[Text, bool]:
    words, n = MEASURE_WORDS[compare.measure.name], card.term(compare.bound.slot)
    figure, than = _BOUNDS[compare.at_least, negated]
    is_own = isinstance(compare.measure, measures.TermOf) and compare.measure.scope == THIS_BEHAVIOR
    if compare.bound.extra is not None or is_own:
        limit = amounts.bound_words(card, compare.bound, who)
        if words.noun is None or words.stands_alone or is_own:
            what = counting(card, words.value, compare.measure, who, 0)
            return say("{a} is {than} {b}", "{a}{than}{b}", a=what, than=than, b=limit), True
        what = measure_noun(card, compare.measure, who)
        has = Text("{has} {a} {than} {b}", "{a}{than}{b}")
        return who.says(has, a=what, than=than, b=limit), False
    plain = None if negated else _plain_words(compare, n)
    if plain is not None:
        return who.says(plain, n=n), words.stands_alone
    if (
        card.is_short
        and compare.measure.name == "enemy_distance"
        and not (negated or compare.at_least)
    ):
        return who.says(Text("{is} within {n} of a foe", "{n}格内有对手"), n=n), False
    bound = same(f"{_SIGNS[compare.at_least, negated]}{n}") if card.is_short else figure.fill(n=n)
    if words.takes_no and (compare.at_least, negated, n) in ((False, False, 0), (True, True, 1)):
        bound, n = Text("no", "0"), 0
    return counting(card, words.test, compare.measure, who, n, b=bound), words.stands_alone


def _plain_words(compare: Compare, n: Number) -> Text | None:
    """The comparisons that have an everyday name."""
    name = compare.measure.name
    if name == "enemy_distance" and not compare.at_least and n == 1:
        return Text("{is} next to a foe", "与对手相邻")
    if name == "depth" and not compare.at_least and n == 0:
        return Text("{is} in the back column", "位于最后一列")
    if name == "round" and compare.at_least:
        return Text("it is round {n} or later", "已到第{n}轮")
    if name == "tier":
        lower = Text("{is} of tier {n} or lower", "不高于{n}阶")
        return Text("{is} of tier {n} or higher", "不低于{n}阶") if compare.at_least else lower
    if name == "day" and compare.at_least:
        return Text("it is day {n} or later", "已到第{n}天")
    return None
