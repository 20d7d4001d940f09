"""Words that explain themselves.

A keyword travels inside a phrase, between marks that Unicode keeps out of all text, so that
the same grammar serves both forms of a card. It leaves as a `Span`, and no page sees a mark.
"""

import re
from dataclasses import dataclass

from turnwright.autochess.text.grammar import KEYWORD_START, spaced
from turnwright.core.text import Text

_HELP, _END = "\ufdd1", "\ufdd2"
_WORDS = f"([^{KEYWORD_START}{_HELP}{_END}]*)"
_KEYWORD = re.compile(f"{KEYWORD_START}{_WORDS}{_HELP}{_WORDS}{_END}")
_BRACKETED = re.compile(r"\[(.*?)\]")


@dataclass(frozen=True)
class Span:
    text: str
    help: str = ""
    """What the words mean, if they are a keyword."""


@dataclass(frozen=True)
class Spans:
    en: tuple[Span, ...]
    zh: tuple[Span, ...]


def plain(phrase: Text) -> Text:
    return Text(_KEYWORD.sub(r"\1", phrase.en), _KEYWORD.sub(r"\1", phrase.zh))


def keyword(words: Text, meaning: Text) -> Text:
    words, meaning = plain(words), plain(meaning)
    return Text(_marked(words.en, meaning.en), _marked(words.zh, meaning.zh))


def keyed(en: str, zh: str, meaning: Text) -> Text:
    """A template whose keyword stands in square brackets. `meaning` may have the same gaps."""
    return Text(
        _BRACKETED.sub(lambda found: _marked(found[1], meaning.en), en),
        _BRACKETED.sub(lambda found: _marked(found[1], meaning.zh), zh),
    )


def _marked(words: str, meaning: str) -> str:
    return f"{KEYWORD_START}{words}{_HELP}{meaning}{_END}"


def spans_of(phrase: Text) -> Spans:
    chinese: list[Span] = []
    for span in _split(phrase.zh):
        if chinese and len(_spaced(chinese[-1].text[-1] + span.text[0])) > 2:
            chinese.append(Span(" "))
        chinese.append(Span(_spaced(span.text), _spaced(span.help)))
    return Spans(tuple(_split(phrase.en)), tuple(chinese))


def _spaced(chinese: str) -> str:
    return spaced(Text("", chinese)).zh


def _split(marked: str) -> list[Span]:
    parts = _KEYWORD.split(marked)
    spans = [Span(parts[0])]
    for words, meaning, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        spans += [Span(words, meaning), Span(after)]
    return [span for span in spans if span.text]
