"""Who may use what: the owner everything, and guests only the routes listed here."""

import re
import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader

from turnwright.core.text import Text
from turnwright.server.errors import ApiError

OWNER_HEADER = "X-Owner-Token"

# A route that is not listed is the owner's. Those with an id ask for that game's own token.
GUEST_ROUTES = (
    "GET /health",
    "GET /forest/rulesets",
    "GET /forest/matches/{id}",
    "POST /forest/matches/{id}/commands",
    "GET /forest/matches/{id}/record",
    "GET /autochess/catalog",
    "GET /autochess/runs/{id}",
    "POST /autochess/runs/{id}/commands",
    "GET /autochess/runs/{id}/battles/{day}",
    "POST /autochess/runs/{id}/battles/{day}/previews",
)

_GUEST_PATTERN = re.compile(re.sub(r"\{\w+\}", "[^/]+", "|".join(GUEST_ROUTES)))
_owner_token = APIKeyHeader(
    name=OWNER_HEADER,
    scheme_name="Owner",
    description="Needed only when the server listens beyond loopback.",
    auto_error=False,
)


class OwnerOnly(ApiError):
    status = 403
    template = Text(
        "Only this server's owner can do that. Ask for an invitation to a match, or, if the "
        "server is yours, open the owner's link that its terminal shows.",
        "只有服务器的主人才能这样做。请向主人索取对局邀请；"
        "如果服务器是你的，请打开终端里显示的主人链接。",
    )


@dataclass(frozen=True)
class Access:
    """With no `owner_token`, everyone who can reach the server is its owner."""

    owner_token: str | None = None

    def is_owner(self, token: str | None) -> bool:
        if self.owner_token is None:
            return True
        return secrets.compare_digest(self.owner_token.encode(), (token or "").encode())


def open_to_guests(method: str, path: str) -> bool:
    """`path` is the part after /api/v1."""
    return _GUEST_PATTERN.fullmatch(f"{method} {path}") is not None


async def owner_only(request: Request, token: Annotated[str | None, Depends(_owner_token)]) -> None:
    """A dependency that refuses guests, and says so in the API's description."""
    access: Access = getattr(request.app.state, "access", Access())
    if not access.is_owner(token):
        raise OwnerOnly
