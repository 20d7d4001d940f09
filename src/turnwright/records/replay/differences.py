"""Compares the facts that a file has with those that the rules give."""

import json
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from turnwright.core.text import Text

_DIFFERS = Text(
    "{when}, {path}: the file has {theirs}, and the rules give {ours}.",
    "{when}，{path}：文件里是 {theirs}，按规则应为 {ours}。",
)
_NOTHING = Text("nothing", "无")
_MAX_QUOTE = 160
# Their keys are facts, not fields: a bag that lacks `torch` says that there is none.
_KEYED_BY_ID = frozenset(
    {"bag", "equipment", "has", "magazines", "items", "room_kinds", "trap_kinds"}
)


def differences(when: Text, theirs: Any, ours: Any, *path: str | int) -> Iterator[Text]:
    """A field that only `ours` has is none, since the file may be older than the field."""
    if theirs == ours:
        return
    if isinstance(theirs, dict) and isinstance(ours, dict):
        # An item may itself be called `bag`.
        by_id = [key in _KEYED_BY_ID for key in path[-2:]] in ([True], [False, True])
        for key in {**ours, **theirs}:
            if by_id or key in theirs:
                pair = theirs.get(key, _NOTHING), ours.get(key, _NOTHING)
                yield from differences(when, *pair, *path, key)
    elif isinstance(theirs, list) and isinstance(ours, list):
        for index, pair in enumerate(zip_longest(theirs, ours, fillvalue=_NOTHING)):
            yield from differences(when, *pair, *path, index)
    else:
        place = ".".join(map(str, path))[:_MAX_QUOTE]
        yield _DIFFERS.fill(when=when, path=place, theirs=_quote(theirs), ours=_quote(ours))


def _quote(value: object) -> Text | str:
    if isinstance(value, Text):
        return value
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _MAX_QUOTE else f"{text[:_MAX_QUOTE]}…"
