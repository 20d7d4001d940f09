"""A run's commands as plain JSON data, such as `{"do": "buy", "offer": 0}`."""

from __future__ import annotations

from dataclasses import asdict, fields
from typing import Any, Final

from turnwright.autochess.run import commands
from turnwright.autochess.run.errors import MalformedCommand
from turnwright.core.naming import snake_case

_KINDS: Final[list[type[commands.Command]]] = [
    commands.Buy,
    commands.Lock,
    commands.Reroll,
    commands.Sell,
    commands.SellCard,
    commands.Place,
    commands.Bench,
    commands.SlotCard,
    commands.UnslotCard,
    commands.Reorder,
    commands.ChooseRelic,
    commands.Fight,
]
COMMANDS: Final = {snake_case(kind.__name__): kind for kind in _KINDS}


def command_to_data(command: commands.Command) -> dict[str, Any]:
    data = {key: list(value) if key == "at" else value for key, value in asdict(command).items()}
    return {"do": snake_case(type(command).__name__), **data}


def command_from_data(data: object) -> commands.Command:
    name = data.get("do") if isinstance(data, dict) else None
    if not isinstance(data, dict) or not isinstance(name, str) or name not in COMMANDS:
        raise MalformedCommand(reason=f"`do`: {', '.join(COMMANDS)}")
    keys = [field.name for field in fields(COMMANDS[name])]
    if set(data) != {"do", *keys} or not all(_fits(key, data[key]) for key in keys):
        raise MalformedCommand(reason=f"`{name}` ({', '.join(keys)})")
    return COMMANDS[name](**{key: tuple(data[key]) if key == "at" else data[key] for key in keys})


def _fits(key: str, value: object) -> bool:
    if key == "at":
        return isinstance(value, list | tuple) and [type(part) for part in value] == [int, int]
    return type(value) is (bool if key == "active" else int)
