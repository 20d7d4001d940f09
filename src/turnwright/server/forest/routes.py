"""The routes under /forest."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response

from turnwright.core.text import Text
from turnwright.forest.rules.commands import command_from_data
from turnwright.forest.rules.ruleset import seated
from turnwright.play.elsewhere import Elsewhere
from turnwright.play.errors import ApiError
from turnwright.play.forest import jobs
from turnwright.play.forest.lineup import line_up
from turnwright.play.forest.requests import NewMatch, SeatCommand
from turnwright.play.forest.rulesets import RulesetCard, UnknownRuleset, ruleset_card
from turnwright.play.forest.seats import Pulse
from turnwright.play.forest.table import Table
from turnwright.play.forest.views import MatchTicket, SeatView
from turnwright.play.games import SavedGames
from turnwright.play.inputs import secret_seed
from turnwright.records.forest import ForestRecord
from turnwright.server.access import owner_only
from turnwright.server.answers import job_answer, json_answer
from turnwright.server.forest.waiting import Waiter, WaitingRoom, on_stop_signal
from turnwright.server.inputs import GameToken
from turnwright.server.live import LiveContent
from turnwright.store import Saves

LONGEST_WAIT_SECONDS = 25
# One works while another waits for the disk. More only fight over the interpreter.
_TURN_THREADS = 2


class SeedNotAllowed(ApiError):
    status = 422
    template = Text(
        "seed: leave it out of a match with other people. Whoever knows it knows the whole map.",
        "seed：和其他人对局时不能指定种子，知道种子就等于知道整张地图。",
    )


_Since = Annotated[int, Query(ge=0, description="Leave out the events numbered below this.")]
_Seen = Annotated[
    str,
    Query(description=f"A view's `tag`: wait up to {LONGEST_WAIT_SECONDS} s for it to change."),
]


def saved_tables(saves: Saves) -> SavedGames[Table]:
    return SavedGames(saves, "forest", lambda table: table.source_data, Table.restore)


def forest_router(live: LiveContent, saves: Saves, elsewhere: Elsewhere) -> APIRouter:
    tables, room = saved_tables(saves), WaitingRoom()
    threads = CapacityLimiter(_TURN_THREADS)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with on_stop_signal(room.close):
            yield

    router = APIRouter(prefix="/forest", tags=["forest"], lifespan=lifespan)

    @router.get("/rulesets")
    def list_rulesets() -> list[RulesetCard]:
        """Gives what a match can be played by, the standard ruleset first."""
        forest = live.current().forest
        rulesets = sorted(forest.rulesets.values(), key=lambda r: r is not forest.standard)
        return [ruleset_card(ruleset) for ruleset in rulesets]

    @router.post("/matches", dependencies=[Depends(owner_only)], response_model_exclude_none=True)
    def start_match(request: NewMatch) -> MatchTicket:
        """Starts a match: for one person among bots, unless `players` names more."""
        content = live.current()
        forest = content.forest
        if request.ruleset not in forest.rulesets:
            raise UnknownRuleset(known=", ".join(forest.rulesets))
        players, ruleset = len(request.players), forest.rulesets[request.ruleset]
        if players > 1 and request.seed is not None:
            raise SeedNotAllowed
        seed = secret_seed() if request.seed is None else request.seed
        ruleset = seated(ruleset, line_up(ruleset, request.players, request.bots))
        table = Table.start(content.data["forest"], ruleset, seed, players, request.turn_seconds)
        token, invitations = table.seats[0].token, table.invitations() or None
        return MatchTicket(id=tables.add(table), token=token, invitations=invitations)

    @router.get("/matches/{id}", response_model=SeatView)
    async def read_match(
        id: str, token: GameToken, client: Request, since: _Since = 0, seen: _Seen = ""
    ) -> Response:
        """Gives what the seat knows."""

        def look(last_chance: bool) -> tuple[Response | None, Pulse]:
            with tables.open(id) as table:
                seat = table.seat_of(token)
                table.keep_time()
                pulse = table.pulse()
                due = last_chance or pulse.tags[seat.token] != seen or table.sitting.match.over
                return _answer(table.view(seat, since)) if due else None, pulse

        with room.enter(id, token, seen, LONGEST_WAIT_SECONDS) as waiter:
            while True:
                answer, pulse = await to_thread.run_sync(look, waiter.dismissed, limiter=threads)
                room.announce(id, pulse)
                if answer is not None:
                    return answer
                if not waiter.dismissed:
                    await _rest(waiter, client)

    @router.post("/matches/{id}/commands", response_model=SeatView)
    async def send_match_command(
        id: str, request: SeatCommand, token: GameToken, since: _Since = 0
    ) -> Response:
        """Carries out one command, and plays the bots until a person is next needed."""
        command = command_from_data(request.command.model_dump(mode="json"))

        def play() -> tuple[Response, Pulse]:
            with tables.open(id) as table:
                seat = table.seat_of(token)
                table.play(seat, request.version, command)
                return _answer(table.view(seat, since)), table.pulse()

        answer, pulse = await to_thread.run_sync(play, limiter=threads)
        room.announce(id, pulse)
        return answer

    @router.get("/matches/{id}/record", response_model=ForestRecord)
    def read_match_record(id: str, token: GameToken) -> Response:
        """Gives the whole match with every secret, once it is over."""
        with tables.open(id) as table:
            table.seat_of(token)
            played = table.finished()
        return job_answer(elsewhere, jobs.match_record, *played)

    return router


def _answer(view: SeatView) -> Response:
    return json_answer(view.model_dump_json(by_alias=True))


async def _rest(waiter: Waiter, client: Request) -> None:
    """Gives up when the client does, so that closed tabs leave no waiters behind."""

    async def watch() -> None:
        while (await client.receive())["type"] != "http.disconnect":
            pass
        waiter.dismiss()

    watching = asyncio.create_task(watch())
    try:
        await waiter.rest()
    finally:
        watching.cancel()
