"""Takes a handler's arguments from a request, and checks them."""

import json
import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, NewType

from pydantic import TypeAdapter, ValidationError

from turnwright.play.errors import BadToken, UnreadableBody, explain
from turnwright.play.messages import Request

Token = NewType("Token", str)
File = NewType("File", bytes)

_JSON_TYPE = re.compile(r"\s*application/([^;/]*\+)?json\s*(;.*)?", re.IGNORECASE)


class Source(IntEnum):
    """In the order of checking, which decides the error that a request with several gets."""

    TOKEN = auto()
    PATH = auto()
    QUERY = auto()
    BODY = auto()
    FILE = auto()
    REQUEST = auto()


_SOURCE_OF_TYPE = {Token: Source.TOKEN, File: Source.FILE, Request: Source.REQUEST}


@dataclass(frozen=True)
class Argument:
    source: Source
    parameter: Parameter

    def checked(self, value: object, *place: str) -> object:
        try:
            return self._checker.validate_python(value, from_attributes=True)
        except ValidationError as error:
            fault = error.errors()[0]
            raise explain({**fault, "loc": (*place, *fault["loc"])}) from None

    @cached_property
    def _checker(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.parameter.annotation)


def arguments_of(handler: Callable[..., object], in_path: Container[str]) -> list[Argument]:
    """Those after the host. One with a default is from the query, and any other is the body."""

    def source_of(parameter: Parameter) -> Source:
        if parameter.name in in_path:
            return Source.PATH
        if parameter.default is not Parameter.empty:
            return Source.QUERY
        return _SOURCE_OF_TYPE.get(parameter.annotation, Source.BODY)

    _, *parameters = signature(handler).parameters.values()
    return sorted((Argument(source_of(p), p) for p in parameters), key=lambda a: a.source)


def read_arguments(
    arguments: list[Argument], request: Request, in_path: Mapping[str, str]
) -> dict[str, object]:
    body = _parsed(request) if any(each.source is Source.BODY for each in arguments) else None
    values: dict[str, object] = {}
    for argument in arguments:
        name = argument.parameter.name
        match argument.source:
            case Source.TOKEN:
                if not request.token:
                    raise BadToken
                values[name] = request.token
            case Source.PATH:
                values[name] = argument.checked(in_path[name], "path", name)
            case Source.QUERY if name in request.query:
                values[name] = argument.checked(request.query[name], "query", name)
            case Source.BODY:
                if not request.body:
                    raise explain({"type": "missing", "loc": ["body"], "msg": "Field required"})
                values[name] = argument.checked(body, "body")
            case Source.FILE:
                values[name] = request.body
            case Source.REQUEST:
                values[name] = request
    return values


def _parsed(request: Request) -> object:
    """Under another content type the body stays bytes, which no model takes."""
    if not request.body or not _JSON_TYPE.fullmatch(request.content_type):
        return request.body
    try:
        return json.loads(request.body)
    except (ValueError, RecursionError):
        raise UnreadableBody from None
