"""What routes of several kinds take: a game's token, or a file."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

game_token = HTTPBearer(
    scheme_name="Game", description="The `token` of a seat or a run.", auto_error=False
)


async def _raw_body(request: Request) -> bytes:
    return await request.body()


FileBytes = Annotated[bytes, Depends(_raw_body)]
# The `openapi_extra` of a route that takes `FileBytes`.
TAKES_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
