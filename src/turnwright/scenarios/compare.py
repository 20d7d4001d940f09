"""What both games' scenarios share: their first keys, and the wording of a failure."""

import json
from typing import Annotated, Literal

from pydantic import Field

from turnwright.core.rng import MAX_SEED
from turnwright.core.text import Text
from turnwright.packs.model import Model, Whole

_MISMATCH = Text(
    "{what}: expected {expected}, got {actual}", "{what}：预期 {expected}，实际 {actual}"
)


class ScenarioBase(Model):
    game: Literal["autochess", "forest"]
    title: str
    seed: Annotated[Whole, Field(ge=0, le=MAX_SEED)] = 0


def mismatch(what: str, expected: object, actual: object) -> list[Text]:
    """One failure if the values differ, or none. A tuple equals a list of the same values."""
    wanted, found = _as_written(expected), _as_written(actual)
    if json.loads(wanted) == json.loads(found):
        return []
    return [_MISMATCH.fill(what=what, expected=wanted, actual=found)]


def _as_written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
