"""The kinds of value with which `pack.yaml` gives a game its own face."""

import re
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from turnwright.core.text import LANGUAGES, Text
from turnwright.packs.colours import READABLE, USUAL, contrast, dark_shade
from turnwright.packs.faults import plain_form
from turnwright.packs.keys import key
from turnwright.packs.model import Invalid, Model, Name
from turnwright.packs.wording import QUOTE_COLOUR, quoted

MAX_TITLE, MAX_TAGLINE, MAX_CREDITS = 60, 160, 4000

_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_NO_COLOUR = Text("{word} is not a colour", "{word} 不是颜色")
_IN_HEX = Text(
    'Write its red, green and blue in hex, such as "#ffd23f"',
    '请用十六进制写出红、绿、蓝，例如 "#ffd23f"',
)
_TOO_LIGHT = Text(
    "{colour} is too light: the boards and the signs are drawn for a dark background",
    "{colour} 太亮了：棋盘和各种标记是为深色背景设计的",
)
DARKER = Text('Make it darker, such as "{shade}"', '请把它调暗，例如 "{shade}"')
_TOO_LONG = Text("it has over {most:,} characters", "超过了 {most:,} 个字符")


def _read_colour(value: object) -> str:
    if value is None:
        raise Invalid(Text("this key has no value", "这个键没有值"), QUOTE_COLOUR)
    found = _HEX.fullmatch(plain_form(str(value)))
    if found is None:
        raise Invalid(_NO_COLOUR.fill(word=quoted(str(value))), _IN_HEX)
    return "#" + (found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1]))


def _dark(colour: str) -> str:
    if contrast(USUAL["text"], colour) < READABLE:
        raise Invalid(_TOO_LIGHT.fill(colour=colour), DARKER.fill(shade=dark_shade(colour)))
    return colour


def _in_either_language(value: object) -> object:
    """A language that is left out or blank takes the other's words."""
    if not isinstance(value, dict):
        return _as_lines(value)
    said = {language: _as_lines(value.get(language)) for language in LANGUAGES}
    any_words = next(filter(None, said.values()), "")
    return value | {language: words or any_words for language, words in said.items()}


def _as_lines(value: object) -> object:
    """A list stands for lines."""
    if isinstance(value, list):
        value = "\n".join(map(_as_line, value))
    return value.strip() if isinstance(value, str) else value


def _as_line(value: object) -> str:
    """YAML takes `Art: Ann` for a mapping."""
    if isinstance(value, dict):
        return ", ".join(f"{role}: {_as_line(who)}".strip() for role, who in value.items())
    if isinstance(value, list):
        return ", ".join(map(_as_line, value))
    return "" if value is None else str(value)


def _roles_as_lines(value: object) -> object:
    """A mapping that names no language has roles for its keys."""
    if isinstance(value, dict) and not value.keys() & LANGUAGES:
        return [{role: who} for role, who in value.items()]
    return value


def _within(most: int, words: Name) -> Name:
    if max(len(words.en), len(words.zh)) > most:
        raise Invalid(_TOO_LONG.fill(most=most), Text("Shorten it", "请缩短"))
    return words


_Words = Annotated[Name, BeforeValidator(_in_either_language)]
Title = Annotated[_Words, AfterValidator(partial(_within, MAX_TITLE))]
Tagline = Annotated[_Words, AfterValidator(partial(_within, MAX_TAGLINE))]
Credits = Annotated[
    _Words, BeforeValidator(_roles_as_lines), AfterValidator(partial(_within, MAX_CREDITS))
]
Colour = Annotated[str | None, BeforeValidator(_read_colour)]


class Colours(Model):
    about = Text(
        'Each is written like "#ffd23f", in quotes. What is left out keeps its usual colour.',
        '写法如 "#ffd23f"，要加引号。没写的保持默认颜色。',
    )

    background: Annotated[Colour, AfterValidator(_dark)] = key(
        None,
        label=Text("Background", "背景"),
        help=Text(
            "A dark colour, behind everything. Panels and lines are shades of it.",
            "一种深色，作为所有页面的底色。面板和线条的颜色由它得出。",
        ),
    )
    text: Colour = key(
        None, label=Text("Text", "文字"), help=Text("Of most words.", "大部分文字的颜色。")
    )
    accent: Colour = key(
        None,
        label=Text("Accent", "强调色"),
        help=Text("Of headings and the main buttons.", "标题和主要按钮的颜色。"),
    )
