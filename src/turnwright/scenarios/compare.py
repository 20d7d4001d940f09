"""Compares a value with what a scenario expects, and words the failure."""

import json

from turnwright.core.text import Text

_MISMATCH = Text(
    "{what}: expected {expected}, got {actual}", "{what}：预期 {expected}，实际 {actual}"
)


def mismatch(what: str, expected: object, actual: object) -> list[Text]:
    """One failure if the values differ, or none. A tuple equals a list of the same values."""
    wanted, found = _as_written(expected), _as_written(actual)
    if json.loads(wanted) == json.loads(found):
        return []
    return [_MISMATCH.fill(what=what, expected=wanted, actual=found)]


def _as_written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
