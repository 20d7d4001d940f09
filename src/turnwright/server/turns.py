"""A match's turns: they have threads of their own, and wake the seats that wait for news."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from anyio import CapacityLimiter, Semaphore, to_thread
from fastapi import FastAPI, Request

from turnwright.play import messages
from turnwright.play.entry import Play
from turnwright.play.forest import routes
from turnwright.play.messages import NO_NEWS, Answer
from turnwright.play.routing import Route
from turnwright.server.lanes import Lane, Lanes
from turnwright.server.play_routes import Asker
from turnwright.server.waiting import Waiter, Waiters, on_stop_signal

# One works while another waits for the disk. More only fight over the interpreter.
_TURNS_AT_ONCE = 2
# A turn that takes longer is likely waiting for a job, so it makes way for the next.
_SLOW_SECONDS = 0.5
_SLOW_TURNS_AT_ONCE = 6


class Turns:
    def __init__(self) -> None:
        self._waiters = Waiters()
        self._matches = Lanes()
        self._working = Semaphore(_TURNS_AT_ONCE)
        self._threads = CapacityLimiter(_TURNS_AT_ONCE + _SLOW_TURNS_AT_ONCE)
        self.askers: dict[Route, Asker] = {
            routes.read_match: self._ask_until_news,
            routes.begin_match: self._ask,
            routes.send_match_command: self._ask,
        }

    @asynccontextmanager
    async def lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        with on_stop_signal(self._waiters.close):
            yield

    async def _ask(self, play: Play, request: messages.Request, client: Request) -> Answer[object]:
        match = client.path_params["id"]
        # A turn holds its match, and each request that waited for that would hold a thread.
        async with self._matches.entered(Lane(match, 1)):
            async with self._working:
                turn = asyncio.create_task(
                    to_thread.run_sync(play.answer, request, limiter=self._threads)
                )
                await asyncio.wait([turn], timeout=_SLOW_SECONDS)
            answer = await turn
        if answer.pulse is not None:
            self._waiters.announce(match, answer.pulse)
        return answer

    async def _ask_until_news(
        self, play: Play, request: messages.Request, client: Request
    ) -> Answer[object]:
        seat = client.path_params["id"], request.token or "", request.query.get("seen", "")
        with self._waiters.enter(*seat, routes.LONGEST_WAIT_SECONDS) as waiter:
            while True:
                look = replace(request, can_wait=not waiter.dismissed)
                if (answer := await self._ask(play, look, client)).status != NO_NEWS:
                    return answer
                if not waiter.dismissed:
                    await _rest(waiter, client)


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
