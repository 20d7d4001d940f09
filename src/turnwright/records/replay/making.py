"""What making either game's replay needs. `data` is always the content that it was built from."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic_core import to_json

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.records.replay import limits
from turnwright.records.replay.format import (
    MAX_COMMANDS,
    MAX_CONTENT_LENGTH,
)

Data = Mapping[str, Any]
Part = TypeVar("Part")


class TooLargeToExport(Refused):
    template = Text(
        "This game is too large for a replay file: it could not be opened again.",
        "这局游戏太大，无法导出回放：导出的文件将无法再打开。",
    )


class Scales:
    """Adds up the parts of a file, so that none is made that reading would refuse."""

    def __init__(self) -> None:
        self._size = self._values = 0

    def passed(self, part: Part) -> Part:
        text = to_json(part)
        self._size += len(text)
        self._values += limits.count_values(text)
        if not limits.fits(self._size, self._values):
            raise TooLargeToExport
        return part


def listed_commands(commands: Iterable[Any]) -> list[Any]:
    listed = list(commands)
    if len(listed) > MAX_COMMANDS:
        raise TooLargeToExport
    return listed


def as_text(data: Data) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    if len(text) > MAX_CONTENT_LENGTH:
        raise TooLargeToExport
    return text
