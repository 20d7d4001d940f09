"""A route is a method and a path, with a handler whose signature gives its models."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from turnwright.play.arguments import Argument, arguments_of, read_arguments
from turnwright.play.host import Host
from turnwright.play.messages import Answer, Request

API_PREFIX = "/api/v1"
# For our own pages alone. Nothing under it is promised, or described in /openapi.json.
INTERNAL_PREFIX = "/internal"


def whole_path(path: str) -> str:
    """Public routes are written without their prefix."""
    return path if path.startswith(f"{INTERNAL_PREFIX}/") else API_PREFIX + path


@dataclass(eq=False)
class Route:
    """The handler takes a `Host`, then its `Argument`s. It gives a model, or an `Answer` of one.

    Its name is the operation's id, which is promised, and its docstring is the description.
    """

    line: str  # as `GET /forest/matches/{id}`
    handler: Callable[..., object]
    tag: str
    guests: bool  # or else it is for the owner and players
    players: bool  # or else it is for the owner alone
    long: bool  # it waits for a job, and may queue behind others that do
    omit_nulls: bool

    def __post_init__(self) -> None:
        self.method, written = self.line.split()
        self.path = whole_path(written)
        self.pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    @cached_property
    def arguments(self) -> list[Argument]:
        return arguments_of(self.handler, self.pattern.groupindex)

    @cached_property
    def answer_model(self) -> Any:
        given = get_type_hints(self.handler, include_extras=True)["return"]
        return get_args(given)[0] if get_origin(given) is Answer else given

    def answer(self, host: Host, request: Request, in_path: dict[str, str]) -> Answer[object]:
        made = self.handler(host, **read_arguments(self.arguments, request, in_path))
        if isinstance(made, Answer):
            return made
        return Answer(self._encoder.dump_json(made, by_alias=True, exclude_none=self.omit_nulls))

    @cached_property
    def _encoder(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.answer_model)


class Routes:
    """Called as a decorator, it makes a handler into one of its routes."""

    def __init__(self, tag: str) -> None:
        self._tag = tag
        self._routes: list[Route] = []

    def __call__(
        self,
        line: str,
        *,
        guests: bool = False,
        players: bool = True,
        long: bool = False,
        omit_nulls: bool = False,
    ) -> Callable[[Callable[..., object]], Route]:
        def add(handler: Callable[..., object]) -> Route:
            self._routes.append(Route(line, handler, self._tag, guests, players, long, omit_nulls))
            return self._routes[-1]

        return add

    def __iter__(self) -> Iterator[Route]:
        return iter(self._routes)
