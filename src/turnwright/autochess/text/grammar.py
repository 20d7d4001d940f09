"""Putting bilingual phrases together."""

import re
from collections.abc import Iterable

from turnwright.core.text import Text

Number = int | str  # a letter stands for a value that is worked out in battle

NOTHING = Text("", "")
COMMA = Text(", ", "，")
SEMICOLON = Text("; ", "；")
AND = Text(" and ", "且")
SPACE = Text(" ", "")
KEYWORD_START = "\ufdd0"  # see `keywords.py`

_HAN = "[\u4e00-\u9fff]"
_UNSPACED = re.compile(rf"(?<={_HAN})(?=[0-9A-Z+−×≥≤])|(?<=[0-9A-Za-z%])(?={_HAN})")


def say(en: str, zh: str, **values: object) -> Text:
    return Text(en, zh).fill(**values)


def same(words: object) -> Text:
    return Text(str(words), str(words))


def join(parts: Iterable[Text], between: Text = NOTHING) -> Text:
    said = [part for part in parts if part != NOTHING]
    return Text(between.en.join(p.en for p in said), between.zh.join(p.zh for p in said))


def listed(parts: list[Text], last: Text) -> Text:
    """`a, b and c`, with `last` before the final part."""
    return join([join(parts[:-1], Text(", ", "、")), *parts[-1:]], last)


def counted(count: Number, one: str, many: str, zh: str) -> Text:
    return Text(f"{count} {one if count == 1 else many}", f"{count}{zh}")


def one(noun: Text) -> Text:
    """With its English article."""
    if noun.en.startswith("other "):
        return Text(f"an{noun.en}", noun.zh)
    initial = noun.en.lstrip(f"“{KEYWORD_START}")[:1].lower()
    return Text(f"{'an' if initial in 'aeiou' else 'a'} {noun.en}", noun.zh)


def cells(count: Number) -> Text:
    return counted(count, "cell", "cells", "格")


def rounds(count: Number) -> Text:
    return counted(count, "round", "rounds", "轮")


def times(count: Number) -> Text:
    return Text("once" if count == 1 else "twice" if count == 2 else f"{count} times", f"{count}次")


def aside(phrase: Text, notes: Iterable[Text]) -> Text:
    said = join(notes, SEMICOLON)
    return phrase if said == NOTHING else say("{a} ({b})", "{a}（{b}）", a=phrase, b=said)


def spaced(phrase: Text) -> Text:
    """Chinese sets figures and letters off with spaces, which a template cannot foresee."""
    return Text(phrase.en, _UNSPACED.sub(" ", phrase.zh))


def capitalized(phrase: Text) -> Text:
    head = 2 if phrase.en.startswith(KEYWORD_START) else 1
    return Text(phrase.en[:head].upper() + phrase.en[head:], phrase.zh)


def sentence(phrase: Text) -> Text:
    if phrase == NOTHING:
        return phrase
    return spaced(join([capitalized(phrase), Text(".", "。")]))
