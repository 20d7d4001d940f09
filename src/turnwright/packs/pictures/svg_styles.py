"""Takes out of CSS, and of an SVG's attributes, whatever could fetch something."""

import re
from typing import Any

import tinycss2
from tinycss2.ast import AtKeywordToken, IdentToken

# Another part of the same file, or a font that the file holds. Illustrator gives some no type.
_WITHIN = re.compile(r"\s*(#|data:(font/[\w-]+|application/[\w.-]*font[\w-]*)?[;,])", re.IGNORECASE)
# These take an address as a plain string.
_FETCHING = re.compile(r"(-\w+-)?(src|image|image-set|expression)")


def without_addresses(css: str) -> str:
    """`css` itself, if it has none."""
    if not re.search(r"[(@]", css):
        return css
    tokens = tinycss2.parse_component_value_list(css)
    return str(tinycss2.serialize(tokens)) if _disarm(tokens) else css


def _disarm(tokens: list[Any]) -> bool:
    changed = False
    for index, token in enumerate(tokens):
        if token.type == "at-keyword" and token.lower_value == "import":
            tokens[index], changed = AtKeywordToken(0, 0, "left-out"), True
        elif _may_fetch(token):
            tokens[index], changed = IdentToken(0, 0, "none"), True
        elif inner := getattr(token, "arguments", None) or getattr(token, "content", None):
            changed |= _disarm(inner)
    return changed


def _may_fetch(token: Any) -> bool:
    if token.type == "url":
        return not _WITHIN.match(token.value)
    if token.type != "function":
        return bool(token.type == "error" and token.kind == "bad-url")
    if token.lower_name != "url":
        return _FETCHING.fullmatch(token.lower_name) is not None
    given = [each for each in token.arguments if each.type != "whitespace"]
    return not (len(given) == 1 and given[0].type == "string" and _WITHIN.match(given[0].value))
