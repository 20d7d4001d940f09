"""Who may use what: the owner everything, and guests only the routes that are marked as theirs."""

import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader

from turnwright.core.text import Text
from turnwright.play.directory import all_routes
from turnwright.play.errors import ApiError
from turnwright.server.pages import is_page
from turnwright.server.route_sets import RouteSet

OWNER_HEADER = "X-Owner-Token"

# A route that is not listed is the owner's. Those with an id ask for that game's own token.
GUEST_ROUTES = RouteSet("GET /health", *(route for route in all_routes() if route.guests))

_TOKEN_FILE = "owner-token"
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
    return GUEST_ROUTES.holds(method, path) or (method in ("GET", "HEAD") and is_page(path))


def access_for(host: str, data_folder: Path) -> Access:
    """Beyond loopback the owner needs a token, which outlives a restart as the games do."""
    with suppress(ValueError):
        if host.lower() == "localhost" or ip_address(host).is_loopback:
            return Access()
    file = data_folder / _TOKEN_FILE
    with suppress(OSError, UnicodeError):
        if re.fullmatch(r"[\w-]{32,}", kept := file.read_text("ascii").strip()):
            return Access(kept)
    token = secrets.token_urlsafe(24)
    # A token that cannot be kept still serves until the server stops.
    with suppress(OSError):
        data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
            out.write(token)
    return Access(token)


async def owner_only(request: Request, token: Annotated[str | None, Depends(_owner_token)]) -> None:
    """A dependency that refuses guests, even if its route is listed as open."""
    access: Access = getattr(request.app.state, "access", Access())
    if not access.is_owner(token):
        raise OwnerOnly
