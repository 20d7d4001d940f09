"""What is wrong with a file, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from unicodedata import normalize

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

KeyPath = tuple[str | int, ...]

_LONGEST_QUOTE = 60
_MOST_CHOICES_SHOWN = 30


@dataclass(frozen=True)
class Place:
    """Lines count from 1; line 0 stands for the whole file."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Fault:
    place: Place
    path: KeyPath
    cause: Text
    fix: Text | None = None

    def text(self) -> Text:
        """`file:line: a.b.c: cause. fix`"""
        keys = ".".join(shorten(str(key)) for key in self.path)
        where = f"{self.place}: {keys}:" if keys else f"{self.place}:"
        advice = self.advice()
        return Text(f"{where} {advice.en}", f"{where} {advice.zh}")

    def advice(self) -> Text:
        """`cause. fix`"""
        parts = [self.cause] if self.fix is None else [self.cause, self.fix]
        english = " ".join(_ended(part.en, ".") for part in parts)
        chinese = "".join(_ended(part.zh, "。") for part in parts)
        return Text(english, chinese)


class ContentError(TurnwrightError):
    """Content or a scenario cannot be used. `faults` has every reason, each once."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(dict.fromkeys(faults))
        lines = [fault.text() for fault in self.faults]
        super().__init__(
            reason=Text("\n".join(line.en for line in lines), "\n".join(line.zh for line in lines))
        )

    def __reduce__(self) -> tuple[object, ...]:
        return (type(self), (self.faults,))


def nearest(word: object, options: Iterable[str]) -> str | None:
    """The option that `word` was probably meant to be, whatever its letter case or width."""
    by_plain_form = {plain_form(option): option for option in options}
    close = get_close_matches(plain_form(shorten(str(word))), by_plain_form, n=1)
    return by_plain_form[close[0]] if close else None


def did_you_mean(word: object, options: Iterable[str]) -> Text | None:
    match = nearest(word, options)
    if match is None:
        return None
    return Text("Did you mean `{match}`?", "是不是想写 `{match}`？").fill(match=match)


def choose_from(word: object, options: Iterable[str]) -> Text | None:
    """The nearest option or, when none is near, all of them if they are few."""
    choices = list(options)
    guess = did_you_mean(word, choices)
    if guess is not None or not 0 < len(choices) <= _MOST_CHOICES_SHOWN:
        return guess
    return Text(f"Use one of: {', '.join(choices)}", f"可选：{'、'.join(choices)}")


def shorten(words: str) -> str:
    """Users' text, cut to fit on one line of a message."""
    words = words.replace("\n", " ")
    return words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + "…"


def plain_form(word: str) -> str:
    """`word` in lower case and plain width, with no spaces around it."""
    return normalize("NFKC", word).strip().casefold()


def _ended(sentence: str, stop: str) -> str:
    return sentence if sentence.endswith((".", "?", "!", "。", "？", "！")) else sentence + stop
