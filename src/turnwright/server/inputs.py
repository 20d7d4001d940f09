"""What routes of several kinds take: a game's token, a seed, a JSON body or a file."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from turnwright.play.errors import BadToken

_bearer = HTTPBearer(
    scheme_name="Game", description="The `token` of a seat or a run.", auto_error=False
)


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
