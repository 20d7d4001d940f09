"""Spells new values as the shipped files do: short things on one line, and drawings as drawn."""

import re
from typing import Any

from turnwright.packs.yaml_tree import reads_as_text

STEP = 2
_LONGEST_INLINE = 80
_JOINER = "\u200d"  # Within an emoji.
_NEEDS_QUOTES = re.compile(r"""^([-?:,\[\]{}#&*!|>'"%@` ]|\.\.\.|$)|: | #|[: ]$""")
_ENDS_A_FLOW_VALUE = re.compile(r"[,\[\]{}:?]")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def inline(value: Any, in_flow: bool = True, quote: str = "") -> str:
    """On one line. Text takes the `quote` that its old value had, if it can."""
    if isinstance(value, dict):
        return "{" + ", ".join(inline_pair(key, part) for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str):
        return _text(value, in_flow, quote or ("" if reads_as_text(value) else "'"))
    return "null" if value is None else str(value).lower()


def inline_pair(key: str, value: Any) -> str:
    return f"{_text(key, True)}: {inline(value)}"


def block_item(key: str | None, value: Any, column: int, spread: bool = False) -> str:
    """A pair that starts at `column` or, with no `key`, a list's entry."""
    if key is not None:
        return f"{_text(key, False)}:{block_value(value, column, spread)}"
    rest = block_value(value, column)
    return f"- {rest.lstrip()}"


def block_value(value: Any, column: int, spread: bool = False, step: int = STEP) -> str:
    """What follows the colon or the dash of an item that starts at `column`."""
    margin = "\n" + " " * (column + step)
    if _is_drawing(value):
        header = f" |{step}" if value[0].isspace() else " |"
        header += "" if value.endswith("\n") else "-"
        lines = value.removesuffix("\n").split("\n")
        return header + "".join(margin + line if line else "\n" for line in lines)
    if isinstance(value, dict | list) and value:
        shown = repr(value)
        if spread or len(shown) > _LONGEST_INLINE or "\\n" in shown:
            items = value.items() if isinstance(value, dict) else [(None, part) for part in value]
            return "".join(margin + block_item(key, part, column + step) for key, part in items)
    return " " + inline(value, in_flow=False)


def _is_drawing(value: Any) -> bool:
    if not isinstance(value, str) or "\n" not in value:
        return False
    lines = value.removesuffix("\n").split("\n")
    return bool(lines[-1].strip()) and all(map(_is_visible, lines))


def _is_visible(text: str) -> bool:
    return text.replace(_JOINER, "").isprintable()


def _text(text: str, in_flow: bool, quote: str = "") -> str:
    if quote == '"' or not _is_visible(text):
        return '"' + "".join(map(_escaped, text)) + '"'
    if quote or _NEEDS_QUOTES.search(text) or (in_flow and _ENDS_A_FLOW_VALUE.search(text)):
        return "'" + text.replace("'", "''") + "'"
    return text


def _escaped(letter: str) -> str:
    if letter in _ESCAPES or _is_visible(letter):
        return _ESCAPES.get(letter, letter)
    return f"\\u{ord(letter):04X}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08X}"
