"""Who may use what. The owner has everything, a player the games, a guest what a ticket opens."""

import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader
from starlette.datastructures import Headers

from turnwright.core.text import Text
from turnwright.play.directory import all_routes
from turnwright.play.errors import ApiError
from turnwright.server.listening import is_loopback
from turnwright.server.pages import is_page
from turnwright.server.route_sets import RouteSet

OWNER_HEADER = "X-Owner-Token"
PLAYER_HEADER = "X-Player-Token"

Role = Literal["owner", "player", "guest"]

# A route that is in neither is the owner's. Those with an id ask for that game's own token.
GUEST_ROUTES = RouteSet(
    "GET /health", "GET /internal/access", *(route for route in all_routes() if route.guests)
)
PLAYER_ROUTES = RouteSet(
    "POST /internal/qr", *(route for route in all_routes() if route.players and not route.guests)
)

_PLAYERS_KEY = re.compile(r"[\w-]{16,64}", re.ASCII)
_owner_token = APIKeyHeader(
    name=OWNER_HEADER,
    scheme_name="Owner",
    description="Needed only when the server listens beyond loopback.",
    auto_error=False,
)
_player_token = APIKeyHeader(
    name=PLAYER_HEADER,
    scheme_name="Player",
    description="The token of the player's link, a full stop, and a secret key of the player's own "
    "choosing: 16 to 64 letters, digits, `_` or `-`.",
    auto_error=False,
)


class OwnerOnly(ApiError):
    status = 403
    template = Text(
        "Only this server's owner can do that. If the server is yours, open the owner's link that "
        "its terminal shows.",
        "只有服务器的主人才能这样做。如果服务器是你的，请打开终端里显示的主人链接。",
    )


class PlayersOnly(OwnerOnly):
    template = Text(
        "That needs the player's link. Ask this server's owner for it, or, if the server is yours, "
        "open the owner's link that its terminal shows.",
        "这需要玩家链接，请向服务器的主人索取；如果服务器是你的，请打开终端里显示的主人链接。",
    )

    @property
    def code(self) -> str:
        return OwnerOnly().code  # which scripts know this refusal by


@dataclass(frozen=True)
class Access:
    """With no `owner_token`, everyone who can reach the server is its owner."""

    owner_token: str | None = None
    player_token: str | None = None

    def is_owner(self, token: str | None) -> bool:
        return self.owner_token is None or _is_same(self.owner_token, token or "")

    def player_of(self, headers: Headers) -> str | None:
        """All players share one link, and are told apart by their keys. The owner is none."""
        if self.player_token is None or self.is_owner(headers.get(OWNER_HEADER)):
            return None
        token, _, key = headers.get(PLAYER_HEADER, "").partition(".")
        return key if _is_same(self.player_token, token) and _PLAYERS_KEY.fullmatch(key) else None

    def role_of(self, headers: Headers) -> Role:
        if self.is_owner(headers.get(OWNER_HEADER)):
            return "owner"
        return "guest" if self.player_of(headers) is None else "player"

    def admit(self, headers: Headers, least: Role) -> None:
        role = self.role_of(headers)
        if least == "owner" and role != "owner":
            raise OwnerOnly
        if least == "player" and role == "guest":
            raise PlayersOnly


def least_role(method: str, path: str) -> Role:
    if GUEST_ROUTES.holds(method, path) or (method in ("GET", "HEAD") and is_page(path)):
        return "guest"
    return "player" if PLAYER_ROUTES.holds(method, path) else "owner"


def access_for(host: str, data_folder: Path) -> Access:
    """Beyond loopback there are tokens, which outlive a restart as the games do."""
    if is_loopback(host):
        return Access()
    return Access(*(_kept_token(data_folder / f"{role}-token") for role in ("owner", "player")))


def access_of(request: Request) -> Access:
    return getattr(request.app.state, "access", Access())


async def owner_only(request: Request, _: Annotated[str | None, Depends(_owner_token)]) -> None:
    """A dependency that refuses all others, even if its route is listed as open."""
    access_of(request).admit(request.headers, "owner")


# These only describe a route of the players'.
PLAYERS_KEYS = (Depends(_owner_token), Depends(_player_token))


def _is_same(token: str, shown: str) -> bool:
    return secrets.compare_digest(token.encode(), shown.encode())


def _kept_token(file: Path) -> str:
    with suppress(OSError, UnicodeError):
        if re.fullmatch(r"[\w-]{32,}", kept := file.read_text("ascii").strip()):
            return kept
    token = secrets.token_urlsafe(24)
    # A token that cannot be kept still serves until the server stops.
    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
            out.write(token)
    return token
