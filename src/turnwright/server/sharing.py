"""Tells a page who its visitor is, and how to bring other devices in."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from turnwright.play.inputs import Strict
from turnwright.play.routing import INTERNAL_PREFIX
from turnwright.server.access import Role, access_of
from turnwright.server.app_state import Host
from turnwright.server.network import network_addresses
from turnwright.server.qr import MAX_LINK_LENGTH, squares_of


class Visit(BaseModel):
    role: Role
    addresses: list[str] = Field(description="The home page's for other devices, likeliest first.")
    player_token: str | None = Field(description="That of the player's link, for the owner alone.")


class QrRequest(Strict):
    link: str = Field(max_length=MAX_LINK_LENGTH, pattern=r"^[!-~]+$")


class QrCode(BaseModel):
    rows: list[str] = Field(description="With the margin. `1` is a dark square.")


router = APIRouter(prefix=INTERNAL_PREFIX)


@router.get("/access")
def read_access(host: Host, request: Request) -> Visit:
    access = access_of(request)
    role = access.role_of(request.headers)
    if role != "owner":
        return Visit(role=role, addresses=[], player_token=None)
    addresses = network_addresses(host, request.url.port or 80)
    return Visit(role=role, addresses=addresses, player_token=access.player_token)


# A POST, so that the token in a link is in no address that could be logged.
@router.post("/qr")
def draw_qr(request: QrRequest) -> QrCode:
    return QrCode(rows=["".join("01"[dark] for dark in row) for row in squares_of(request.link)])
