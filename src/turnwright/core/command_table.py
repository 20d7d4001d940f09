"""A game's commands with their arguments, and each as plain JSON data.

The requests, the scenarios' steps and the environments' actions are all made from a table. It
states each argument's form itself, since a compiled class does not keep its annotations whole.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, Generic, TypeVar

from turnwright.core.naming import snake_case

Command = TypeVar("Command")


class Form(Enum):
    WHOLE = "whole"
    POSITION = "position"
    FLAG = "flag"
    ID = "id"
    OPTION = "option"


class Argument:
    def __init__(self, name: str, form: Form, options: Iterable[Enum] = ()) -> None:
        self.name = name
        self.form = form
        self.options: dict[str, Enum] = {option.value: option for option in options}


class Shape:
    """Arguments in their class's order. The HTTP API calls this shape `{name}Command`."""

    def __init__(self, name: str, *arguments: Argument) -> None:
        self.name = name
        self.arguments = list(arguments)
        self.keys = [argument.name for argument in arguments]


class Row(Generic[Command]):
    def __init__(self, kind: Callable[..., Command], shape: Shape) -> None:
        self.word = snake_case(kind.__name__)
        self.kind = kind
        self.shape = shape


class CommandTable(Generic[Command]):
    def __init__(self, shapes: dict[type[Command], Shape], floats: bool = False) -> None:
        """With `floats`, 2.0 is read as 2. Some clients, Godot among them, write numbers so."""
        self.rows: list[Row[Command]] = [Row(kind, shape) for kind, shape in shapes.items()]
        self.by_word = {row.word: row for row in self.rows}
        self.by_kind: dict[object, Row[Command]] = {row.kind: row for row in self.rows}
        self._floats = floats

    def taking(self, *keys: str) -> list[Callable[..., Command]]:
        """The classes that have just these arguments."""
        return [row.kind for row in self.rows if row.shape.keys == list(keys)]

    def write(self, command: Command) -> dict[str, Any]:
        """Such as `{"do": "move", "to": [1, 0]}`."""
        row = self.by_kind[type(command)]
        data: dict[str, Any] = {"do": row.word}
        for argument in row.shape.arguments:
            value = getattr(command, argument.name)
            if argument.form is Form.POSITION:
                value = list(value)
            elif argument.form is Form.OPTION:
                value = value.value
            data[argument.name] = value
        return data

    def row_of(self, data: object) -> Row[Command] | None:
        """The row that `data` names under `do`."""
        word: object = data.get("do") if isinstance(data, dict) else None
        return self.by_word.get(word) if isinstance(word, str) else None

    def read(self, data: Any) -> Command | None:
        """Takes what `write` gives. Anything else is no command."""
        row = self.row_of(data)
        if row is None or len(data) != 1 + len(row.shape.arguments):
            return None
        values: list[object] = []
        for argument in row.shape.arguments:
            value = self._value(argument, data.get(argument.name))
            if value is None:
                return None
            values.append(value)
        return row.kind(*values)

    def _value(self, argument: Argument, given: object) -> object:
        form = argument.form
        if form is Form.WHOLE:
            return self._whole(given)
        if form is Form.POSITION:
            if not isinstance(given, (list, tuple)) or len(given) != 2:
                return None
            x, y = self._whole(given[0]), self._whole(given[1])
            return None if x is None or y is None else (x, y)
        if form is Form.FLAG:
            return given if isinstance(given, bool) else None
        if not isinstance(given, str):
            return None
        return given if form is Form.ID else argument.options.get(given)

    def _whole(self, given: object) -> int | None:
        if isinstance(given, float):
            return int(given) if self._floats and given.is_integer() else None
        return given if isinstance(given, int) and not isinstance(given, bool) else None
