"""What routes of several kinds take: a game's token, a seed, a JSON body or a file."""

import json
import secrets
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator, BaseModel, ConfigDict

from turnwright.core.rng import MAX_SEED
from turnwright.server.errors import BadToken

_bearer = HTTPBearer(
    scheme_name="Game", description="The `token` of a seat or a run.", auto_error=False
)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _check_writable(value: object) -> object:
    # Python reads NaN and half a surrogate pair from JSON. Each raises a ValueError here.
    json.dumps(value, allow_nan=False, ensure_ascii=False, default=vars).encode()
    return value


# For a part of a body that no model checks, and that a file or an answer may quote.
WRITABLE = AfterValidator(_check_writable)


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise BadToken
    return given.credentials


async def _raw_body(request: Request) -> bytes:
    return await request.body()


GameToken = Annotated[str, Depends(_token)]
FileBytes = Annotated[bytes, Depends(_raw_body)]
# The `openapi_extra` of a route that takes `FileBytes`.
TAKES_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def secret_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)
