"""The routes under /saves, which only the owner may use."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.play.games import as_api_errors
from turnwright.server import limits
from turnwright.server.access import owner_only
from turnwright.server.route_sets import RouteSet
from turnwright.store import Kind, SaveInfo, Saves

_NEW_GAMES = RouteSet("POST /forest/matches", "POST /autochess/runs")
_MATCH = Text("{name} · Round {round}", "{name} · 第 {round} 回合")
_RUN = Text(
    "{difficulty} · Day {day} · Wins {wins} · Lives {lives}",
    "{difficulty} · 第 {day} 天 · {wins} 胜 · 生命 {lives}",
)


class SavedGame(BaseModel):
    id: str
    kind: Kind
    updated: datetime | None = None
    over: bool = False
    about: Text | None = Field(None, description="What is played, and how far it has come.")
    token: str | None = Field(None, description="The run's, or the first seat's.")
    problem: Text | None = Field(None, description="Why it cannot be opened.")


class DeletedSave(BaseModel):
    id: str


def saves_router(saves: Saves) -> APIRouter:
    router = APIRouter(prefix="/saves", tags=["saves"], dependencies=[Depends(owner_only)])

    @router.get("")
    def list_saves() -> list[SavedGame]:
        """Gives every saved game, the last played first."""
        return [_saved_game(info) for info in saves.listing()]

    @router.delete("/{kind}/{id}")
    def delete_save(kind: Kind, id: str) -> DeletedSave:
        """Deletes a save for good, even a damaged one. A match and a run may have the same id."""
        with as_api_errors():
            saves.delete(kind, id)
        return DeletedSave(id=id)

    return router


def room_for_games(saves: Saves) -> Callable[[Request], Awaitable[None]]:
    """A dependency that refuses a new game when the folder is at its limit."""

    async def check(request: Request) -> None:
        is_new = _NEW_GAMES.holds(request.method, request.scope["path"])
        if is_new and await run_in_threadpool(saves.count) >= limits.MAX_SAVED_GAMES:
            raise limits.TooManyGames(limit=limits.MAX_SAVED_GAMES)

    return check


def _saved_game(info: SaveInfo) -> SavedGame:
    game = SavedGame(id=info.id, kind=info.kind, over=info.over, problem=info.problem)
    # A clock that was set wrongly can give a time that no calendar has.
    with suppress(ValueError, OverflowError, OSError):
        game.updated = datetime.fromtimestamp(info.updated, UTC)
    if info.problem is None:
        game.about = (_RUN if info.kind == "run" else _MATCH).fill(**info.summary)
        game.token = info.summary["token"]
    return game
