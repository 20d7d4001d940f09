"""A step's number, and the note that says how it grows."""

from decimal import Decimal

from turnwright.autochess.battle.amount import Amount, Extra
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.text import moments, questions  # Their bounds are amounts in turn.
from turnwright.autochess.text.counts import MEASURE_WORDS
from turnwright.autochess.text.grammar import (
    COMMA,
    NOTHING,
    SPACE,
    Number,
    aside,
    join,
    same,
    say,
    times,
)
from turnwright.autochess.text.voice import Card, Who
from turnwright.core.text import Text

_LETTERS = "XYZ"


class Unknowns:
    """Gives each number of one step that can vary a letter of its own."""

    def __init__(self, card: Card) -> None:
        self._card = card
        self.notes: list[Text] = []

    def number(self, amount: Amount) -> Number:
        used = len(self.notes)
        letter = _LETTERS[used] if used < len(_LETTERS) else f"X{used}"
        number, note = amount_words(self._card, amount, letter)
        if note != NOTHING:
            self.notes.append(note)
        return number


def amount_words(
    card: Card, amount: Amount | None, letter: str = "", target: Who | None = None
) -> tuple[Number, Text]:
    """With a `letter`, a number that can vary is always given as that letter."""
    if amount is None:
        return 0, NOTHING
    extra, base = amount.extra, card.term(amount.slot, 0)
    if extra is None:
        return base, NOTHING
    who = moments.role(card, extra.of, target)
    has_base = amount.slot != NO_SLOT
    unknown = letter or card.unknown()
    value = _as_value(card, extra, who, has_base)
    when = per = NOTHING
    if extra.conditions:
        when = say("if {c}", "若{c}", c=questions.clauses(card, extra.conditions, who))
    if value is None:
        per = _per(card, extra, who)
    plus = value or _rate(card, extra)
    rule = Text(join([per, when], SPACE).en, join([when, per], COMMA).zh)
    rule = rule if rule == NOTHING else say(" {rule}", "{rule}，", rule=rule)
    if not has_base:
        note = Text("{x} is {plus}{rule}", "{rule}{x}为{plus}" if value else "{rule}{x}计{plus}")
    elif letter:
        note = Text("{x} is {base}, plus {plus}{rule}", "{x}为{base}，{rule}再加{plus}")
    elif card.is_short:
        return base, say("+{plus}{rule}", "{rule}+{plus}", plus=plus, rule=rule)
    else:
        more = "plus {plus}{rule}" if value else "{plus} more{rule}"
        return base, say(more, "{rule}再加{plus}", plus=plus, rule=rule)
    if card.is_short:
        note = Text(note.en.replace("{x} is", "{x} ="), note.zh)
    return unknown, note.fill(x=unknown, base=base, plus=plus, rule=rule)


def bound_words(card: Card, amount: Amount, asked: Who) -> Text:
    """What a count is compared with, in one phrase."""
    extra = amount.extra
    if extra is not None and amount.slot == NO_SLOT and not extra.conditions:
        value = _as_value(card, extra, moments.role(card, extra.of, asked), False)
        if value is not None:
            return value
    number, note = amount_words(card, amount, "" if amount.slot != NO_SLOT else "K", asked)
    return aside(same(number), [note])


def _as_value(card: Card, extra: Extra, who: Who, has_base: bool) -> Text | None:
    """Such as `50% of your max HP`, where that reads better than "1 for each"."""
    if extra.per is None or (card.term(extra.every_slot) or 1) != 1:
        return None
    words, plus = MEASURE_WORDS[extra.per.name], card.term(extra.plus_slot)
    is_bare = not has_base and plus == 1 and not extra.conditions
    if not (is_bare or words.is_quantity or extra.percent_slot != NO_SLOT):
        return None
    value = questions.counting(card, words.value, extra.per, who, 0)
    if plus != 1 or extra.percent_slot != NO_SLOT:  # One 的 is enough.
        value = Text(value.en, value.zh.replace(f"{who.name.zh}的", who.name.zh, 1))
    if plus != 1:
        value = say("{times} {value}", "{value}的{n}倍", times=times(plus), n=plus, value=value)
    return _share(card, extra, value)


def _rate(card: Card, extra: Extra) -> Text:
    plus, percent = card.term(extra.plus_slot), card.term(extra.percent_slot, 100)
    if isinstance(plus, int) and isinstance(percent, int):
        return same(Decimal(plus * percent) / 100)
    return _share(card, extra, same(plus))


def _share(card: Card, extra: Extra, whole: Text) -> Text:
    if extra.percent_slot == NO_SLOT:
        return whole
    return say("{n}% of {whole}", "{whole}的{n}%", n=card.term(extra.percent_slot), whole=whole)


def _per(card: Card, extra: Extra, who: Who) -> Text:
    if extra.per is None:
        return NOTHING
    every = card.term(extra.every_slot) or 1
    k = Text("" if every == 1 else f"{every} ", str(every))
    per = questions.counting(card, MEASURE_WORDS[extra.per.name].per, extra.per, who, every, k=k)
    if card.is_short:
        return say("per {per}", "{per}", per=per)
    return say("for {each} {per}", "{per}", each="each" if every == 1 else "every", per=per)
