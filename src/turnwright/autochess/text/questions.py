"""Conditions, counts and groups of pieces, in words."""

from turnwright.autochess.battle.conditions import STATES, Compare, Condition, Crowd, Holds, Not
from turnwright.autochess.battle.measures import Held, Measure, Pieces
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.sides import ENEMIES, SELF, side_name
from turnwright.autochess.battle.triggers import trigger_names
from turnwright.autochess.text.counts import EVENT_AMOUNTS, MEASURE_WORDS
from turnwright.autochess.text.grammar import AND, NOTHING, Number, aside, cells, join, one, say
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

# When it holds, and when it does not.
STATE_WORDS = {
    "hurt": (Text("{is} hurt", "已受伤"), Text("{is} at full HP", "生命全满")),
    "felled": (Text("{is} at 0 HP", "生命归零"), Text("{is} still standing", "尚未倒下")),
    "shielded": (Text("{has} a shield", "有护盾"), Text("{has} no shield", "没有护盾")),
    "acted": (
        Text("{has} acted this round", "本轮已行动"),
        Text("{has} not acted this round", "本轮尚未行动"),
    ),
    "moved": (
        Text("{has} moved this round", "本轮移动过"),
        Text("{has} not moved this round", "本轮未移动"),
    ),
    "summoned": (Text("{is} a summon", "属于召唤物"), Text("{is} not a summon", "不是召唤物")),
    "in_row": (
        Text("{is} in your row", "与自身同行"),
        Text("{is} not in your row", "与自身不同行"),
    ),
    "cornered": (
        Text("cannot be pushed back", "无路可退"),
        Text("can be pushed back", "身后有空位"),
    ),
}
_HOLDS = (Text("{has} {a}", "持有{what}"), Text("{has} no {what}", "没有{what}"))
# By (at least, negated).
_BOUNDS = {
    (True, False): Text("at least {n}", "至少{n}"),
    (False, False): Text("at most {n}", "至多{n}"),
    (True, True): Text("under {n}", "不足{n}"),
    (False, True): Text("over {n}", "超过{n}"),
}
# One, many, Chinese.
GROUP_NOUNS = {
    "allies": ("friendly piece", "friendly pieces", "己方棋子"),
    "other_allies": ("other ally", "other allies", "其他友军"),
    "enemies": ("enemy", "enemies", "敌人"),
    "others": ("other piece", "other pieces", "其他棋子"),
    "everyone": ("piece", "pieces", "棋子"),
}


def noun(side: int, plural: bool = False) -> Text:
    single, many, chinese = GROUP_NOUNS[side_name(side)]
    return Text(many if plural else single, chinese)


def clauses(card: Card, conditions: tuple[Condition, ...], who: Who) -> Text:
    """Such as `you are hurt and have a shield`."""
    own, alone = _sorted(card, conditions, who)
    about = [who.says(Text("{who} {own}", "{who}{own}"), own=join(own, AND))] if own else []
    return join([*about, *alone], AND)


def narrowed(
    card: Card,
    head: Text,
    where: tuple[Condition, ...],
    within_slot: int,
    plural: bool = False,
    centre: Who = YOU,
) -> Text:
    """Such as `enemy within 2 cells that is hurt`."""
    it = Who(Text("they" if plural else "it", "其"), plural=plural)
    own, alone = _sorted(card, where, it)
    near = that = NOTHING
    if within_slot != NO_SLOT:
        far = Text("within {n} of {who}", "{who}周围{n}内")
        near = Text("within {n}", "{n}内") if centre == YOU else far
        near = centre.says(near, n=cells(card.term(within_slot)))
    if own:
        that = say("that {own}", "{own}", own=join(own, AND))
    before = near.zh + that.zh
    said = Text(
        " ".join(part.en for part in (head, near, that) if part.en),
        f"{before}的{head.zh}" if before else head.zh,
    )
    return aside(said, [say("if {c}", "需{c}", c=join(alone, AND))] if alone else [])


def crowd_words(card: Card, crowd: Crowd, centre: Who, plural: bool, each: bool = False) -> Text:
    """A crowd leaves its centre out, which "other" has to say."""
    head = noun(crowd.side & ~SELF if centre == YOU else crowd.side, plural)
    if centre != YOU and centre.side & crowd.side and not head.en.startswith("other"):
        head = say("other {head}", "其他{head}", head=head)
    if each:
        head = say("each {head}", "每名{head}", head=head)
    return narrowed(card, head, crowd.where, crowd.within_slot, plural, centre)


def counting(
    card: Card, template: Text, measure: Measure, who: Who, n: Number, **values: object
) -> Text:
    """Fills one of the measure's templates, whose noun agrees with `n`."""
    single = n == 1
    if isinstance(measure, Held):
        values["what"] = card.of_family(measure.family)
    if isinstance(measure, Pieces):
        values["crowd"] = crowd_words(card, measure.crowd, who, not single)
    amounts = {EVENT_AMOUNTS.get(name) for name in trigger_names(card.recipe.triggers)}
    amount = amounts.pop() if len(amounts) == 1 else None
    values["amount"] = amount or Text("that amount", "该数值")
    pl, ies, be = ("", "y", "is") if single else ("s", "ies", "are")
    return who.says(template, n=n, pl=pl, ies=ies, be=be, **values)


def _sorted(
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
            said, stands_alone = _comparison(card, condition, negated, who)
            (alone if stands_alone else own).append(said)
        elif isinstance(condition, Holds):
            what = card.of_family(condition.family)
            own.append(who.says(_HOLDS[negated], what=what, a=one(what)))
        else:
            name = next(name for name, state in STATES.items() if state is condition)
            own.append(who.says(STATE_WORDS[name][negated]))
    return own, alone


def _comparison(card: Card, compare: Compare, negated: bool, who: Who) -> tuple[Text, bool]:
    words, n = MEASURE_WORDS[compare.measure.name], card.term(compare.bound.slot)
    plain = None if negated else _plain_words(compare, n)
    if plain is not None:
        return who.says(plain, n=n), words.stands_alone
    bound = _BOUNDS[compare.at_least, negated].fill(n=n)
    if words.takes_no and (compare.at_least, negated, n) in ((False, False, 0), (True, True, 1)):
        bound, n = Text("no", "0"), 0
    if who.side == 0:  # A piece that is still being chosen may be of the side that is counted.
        who = Who(who.name, SELF | ENEMIES, who.plural)
        who = Who(Text("them", "其"), who.side, True) if who.name.en == "they" else who
    return counting(card, words.test, compare.measure, who, n, b=bound), words.stands_alone


def _plain_words(compare: Compare, n: Number) -> Text | None:
    """The comparisons that have an everyday name."""
    name = compare.measure.name
    if name == "enemy_distance" and not compare.at_least and n == 1:
        return Text("{is} next to a foe", "与对手相邻")
    if name == "round" and compare.at_least:
        return Text("it is round {n} or later", "已到第{n}轮")
    return None
