"""The routes under /forest."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from turnwright.core.rng import MAX_SEED
from turnwright.forest.rules.commands import command_from_data
from turnwright.forest.rules.ruleset import ForestContent
from turnwright.records.forest import ForestRecord
from turnwright.server.forest.requests import NewMatch, SeatCommand
from turnwright.server.forest.rulesets import RulesetCard, UnknownRuleset, ruleset_card
from turnwright.server.forest.table import BadToken, Table
from turnwright.server.forest.views import MatchTicket, SeatView
from turnwright.server.games import GameStore

_bearer = HTTPBearer(auto_error=False)


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise BadToken
    return given.credentials


_Token = Annotated[str, Depends(_token)]
_Since = Annotated[int, Query(ge=0, description="Leave out the events numbered below this.")]


def forest_router(content: ForestContent, tables: GameStore[Table]) -> APIRouter:
    router = APIRouter(prefix="/forest", tags=["forest"])

    @router.get("/rulesets")
    def list_rulesets() -> list[RulesetCard]:
        """Gives what a match can be played by, the standard ruleset first."""
        rulesets = sorted(content.rulesets.values(), key=lambda r: r is not content.standard)
        return [ruleset_card(ruleset) for ruleset in rulesets]

    @router.post("/matches")
    def start_match(request: NewMatch) -> MatchTicket:
        """Starts a match for one human among bots."""
        seed = secrets.randbelow(MAX_SEED + 1) if request.seed is None else request.seed
        if request.ruleset not in content.rulesets:
            raise UnknownRuleset(known=", ".join(content.rulesets))
        table = Table(content.rulesets[request.ruleset], seed)
        return MatchTicket(id=tables.add(table), token=table.seats[0].token)

    @router.get("/matches/{id}")
    def read_view(id: str, token: _Token, since: _Since = 0) -> SeatView:
        """Gives what the seat knows."""
        with tables.open(id) as table:
            return table.view(table.seat_of(token), since)

    @router.post("/matches/{id}/commands")
    def send_command(id: str, request: SeatCommand, token: _Token, since: _Since = 0) -> SeatView:
        """Carries out one command, and plays the bots until the seat is next needed."""
        command = command_from_data(request.command.model_dump(mode="json"))
        with tables.open(id) as table:
            seat = table.seat_of(token)
            table.play(seat, request.version, command)
            return table.view(seat, since)

    @router.get("/matches/{id}/record")
    def read_record(id: str, token: _Token) -> ForestRecord:
        """Gives the whole match with every secret, once it is over."""
        with tables.open(id) as table:
            table.seat_of(token)
            return table.record()

    return router
