"""What goes into `Play`, and what comes out."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from turnwright.core.errors import Refused, TurnwrightError
from turnwright.play.errors import ApiError, ErrorBody, ErrorDetail
from turnwright.play.forest.seats import Pulse
from turnwright.play.parts import Held, held_parts

JSON = "application/json"
NO_NEWS = 304

Model = TypeVar("Model", covariant=True)

_ERROR_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


@dataclass(frozen=True)
class Request:
    """`path` is whole and decoded, as `/api/v1/saves`. `token` is a seat's or a run's.

    A host that sets `can_wait` gets `NO_NEWS` in place of a view that was `seen`, and asks again.
    `player` is the secret key of someone who may list and delete only the games that they start.
    `parts` is the header that `parts.py` describes.
    """

    method: str
    path: str
    query: Mapping[str, str] = field(default_factory=dict)
    token: str | None = None
    body: bytes = b""
    content_type: str = JSON
    can_wait: bool = False
    player: str | None = None
    parts: str | None = None

    @property
    def held(self) -> Held:
        return held_parts(self.parts)


@dataclass(frozen=True)
class Answer(Generic[Model]):
    """`body` is a `Model` as JSON. `pulse` tells the host whom to wake, and is never sent on."""

    body: bytes
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    pulse: Pulse | None = None


def error_answer(
    error: TurnwrightError, headers: Mapping[str, str] | None = None
) -> Answer[ErrorBody]:
    """A refusal by the rules gives 409, and bad input 422."""
    status = 409 if isinstance(error, Refused) else 422
    if isinstance(error, ApiError):
        status = error.status
    body = ErrorBody(error=ErrorDetail(code=error.code, message=error.text))
    # json.dumps escapes a lone surrogate quoted from the request, which UTF-8 cannot carry.
    encoded = json.dumps(body.model_dump()).encode()
    return Answer(encoded, status, _ERROR_HEADERS.get(status, headers or {}))
