"""For the home page: the seats whose tickets a browser holds, and the way to recover one."""

import secrets
from typing import Annotated

from pydantic import BaseModel, Field

from turnwright.play.allowance import may_manage
from turnwright.play.games import UnknownGame
from turnwright.play.host import Host
from turnwright.play.inputs import Strict
from turnwright.play.messages import Request
from turnwright.play.routing import Routes
from turnwright.play.saves import SavedGame, saved_game
from turnwright.store import Kind, SaveInfo
from turnwright.store.summaries import MatchSummary, SeatSummary

MAX_TICKETS = 1_000

_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]


class HeldTicket(Strict):
    kind: Kind
    id: _Key
    token: _Key


class HeldTickets(Strict):
    tickets: list[HeldTicket] = Field(max_length=MAX_TICKETS)


class HeldSeat(BaseModel):
    game: SavedGame = Field(description="Its `token` is the one that was shown.")
    seat: int = Field(description="The place in the game's `players`, or 0 in a run.")


route = Routes("saves")


@route("POST /internal/seats/held", guests=True)
def find_held_seats(host: Host, held: HeldTickets) -> list[HeldSeat]:
    """Gives the seats that these tickets open, the last played first."""
    shown: dict[tuple[Kind, str], list[str]] = {}
    for ticket in held.tickets:
        shown.setdefault((ticket.kind, ticket.id), []).append(ticket.token)
    return [
        HeldSeat(game=saved_game(info).model_copy(update={"token": token}), seat=place)
        for info in (host.storage.listing() if shown else [])
        if (tokens := shown.get((info.kind, info.id)))
        for place, token in enumerate(_tokens_of(info))
        if any(secrets.compare_digest(token.encode(), each.encode()) for each in tokens)
    ]


@route("GET /internal/seats/{id}")
def list_seats(host: Host, id: str, caller: Request) -> list[SeatSummary]:
    """Gives the people's seats in a match, to the owner or to the player who started it."""
    if may_manage(caller.player, id):
        for info in host.storage.listing():
            if (info.kind, info.id, info.problem) == ("forest", id, None):
                return MatchSummary.model_validate(info.summary).seats
    raise UnknownGame


def _tokens_of(info: SaveInfo) -> list[str]:
    if info.problem is not None:
        return []
    if info.kind == "run":
        return [info.summary["token"]]
    return [seat.token for seat in MatchSummary.model_validate(info.summary).seats]
