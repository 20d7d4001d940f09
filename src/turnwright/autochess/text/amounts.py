"""A step's number, and the note that says how it grows."""

from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.text.counts import MEASURE_WORDS
from turnwright.autochess.text.grammar import COMMA, NOTHING, SPACE, Number, join, say
from turnwright.autochess.text.questions import clauses, counting
from turnwright.autochess.text.voice import YOU, Card
from turnwright.core.text import Text


def amount_words(card: Card, amount: Amount | None, letter: str = "") -> tuple[Number, Text]:
    """With a `letter`, a number that can vary is always given as that letter."""
    if amount is None:
        return 0, NOTHING
    extra, base = amount.extra, card.term(amount.slot, 0)
    if extra is None:
        return base, NOTHING
    who = YOU if extra.of == "self" else card.target
    plus, every = card.term(extra.plus_slot), card.term(extra.every_slot) or 1
    has_base = amount.slot != NO_SLOT
    unknown = letter or ("N" if card.is_quoted else "X")
    when = per = NOTHING
    if extra.conditions:
        when = say("if {c}", "若{c}", c=clauses(card, extra.conditions, who))
    if extra.per is not None:
        words = MEASURE_WORDS[extra.per.name]
        if not has_base and plus == every == 1 and when == NOTHING:
            value = counting(card, words.value, extra.per, who, 0)
            return unknown, say("{x} is {value}", "{x}为{value}", x=unknown, value=value)
        k = Text("" if every == 1 else f"{every} ", str(every))
        per = counting(card, words.per, extra.per, who, every, k=k)
        per = say("for {each} {per}", "{per}", each="each" if every == 1 else "every", per=per)
    rule = Text(join([per, when], SPACE).en, join([when, per], COMMA).zh)
    if not has_base:
        note = Text("{x} is {plus} {rule}", "{rule}，{x}计{plus}")
    elif letter:
        note = Text("{x} is {base}, plus {plus} {rule}", "{x}为{base}，{rule}，再加{plus}")
    else:
        return base, say("{plus} more {rule}", "{rule}，再加{plus}", plus=plus, rule=rule)
    return unknown, note.fill(x=unknown, base=base, plus=plus, rule=rule)
