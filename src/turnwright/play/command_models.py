"""The models of a game's commands in a request or a view, made from its table."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, create_model

from turnwright.core.command_table import Argument, CommandTable, Form, Shape

MAX_NUMBER = 2**20


def any_command(table: CommandTable[Any], least: int) -> Any:
    """A model for each shape, told apart by `do`. No number may be under `least`."""
    words: dict[Shape, list[str]] = {}
    for row in table.rows:
        words.setdefault(row.shape, []).append(row.word)
    models = [_model(shape, tuple(its_words), least) for shape, its_words in words.items()]
    return Annotated[reduce(or_, models), Field(discriminator="do")]


def _model(shape: Shape, words: tuple[str, ...], least: int) -> Any:
    fields: dict[str, Any] = {"do": Literal[words]}
    fields |= {argument.name: _type_of(argument, least) for argument in shape.arguments}
    return create_model(f"{shape.name}Command", __config__=ConfigDict(extra="forbid"), **fields)


def _type_of(argument: Argument, least: int) -> Any:
    if argument.form is Form.OPTION:
        return Literal[tuple(argument.options)]
    number = Annotated[int, Field(ge=least, le=MAX_NUMBER)]
    return {
        Form.WHOLE: number,
        Form.POSITION: tuple[number, number],
        Form.FLAG: bool,
        Form.ID: Annotated[str, Field(max_length=200)],
    }[argument.form]
