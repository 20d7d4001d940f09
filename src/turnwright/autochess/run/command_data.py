"""A run's commands as plain JSON data, such as `{"do": "buy", "offer": 0}`."""

from __future__ import annotations

from typing import Any

from turnwright.autochess.run.commands import TABLE, Command
from turnwright.autochess.run.errors import MalformedCommand


def command_to_data(command: Command) -> dict[str, Any]:
    return TABLE.write(command)


def command_from_data(data: object) -> Command:
    command = TABLE.read(data)
    if command is not None:
        return command
    row = TABLE.row_of(data)
    if row is None:
        raise MalformedCommand(reason=f"`do`: {', '.join(TABLE.by_word)}")
    raise MalformedCommand(reason=f"`{row.word}` ({', '.join(row.shape.keys)})")
