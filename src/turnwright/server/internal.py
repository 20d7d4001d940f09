"""The routes that exist for our own pages. Any release may change them."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Depends
from starlette.datastructures import URLPath
from starlette.routing import BaseRoute, Match, NoMatchFound
from starlette.types import Receive, Scope, Send

from turnwright.play.directory import internal_routes
from turnwright.play.routing import INTERNAL_PREFIX
from turnwright.server import sharing
from turnwright.server.access import owner_only
from turnwright.server.errors import ERROR_RESPONSES
from turnwright.server.play_routes import add_play_routes, describe_play_routes


class InternalRoutes(BaseRoute):
    """Serves them all. Each part is imported and built at its first request, for a quick start."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return Match.FULL if scope["path"].startswith(f"{INTERNAL_PREFIX}/") else Match.NONE, {}

    def url_path_for(self, name: str, /, **path_params: Any) -> URLPath:
        raise NoMatchFound(name, path_params)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        part = scope["path"].removeprefix(f"{INTERNAL_PREFIX}/").partition("/")[0]
        router = {"lab": _lab, "workbench": _workbench}.get(part, _players)()
        await router(scope, receive, send)


def internal_router() -> APIRouter:
    """Describes them all, for the pages' types."""
    router, played = APIRouter(responses=ERROR_RESPONSES), APIRouter(prefix=INTERNAL_PREFIX)
    describe_play_routes(played, internal_routes())
    for part in (_workbench(), _lab(), played, sharing.router):
        router.include_router(part)
    return router


@cache
def _players() -> APIRouter:
    router = APIRouter()
    add_play_routes(router, internal_routes(), {})
    router.include_router(sharing.router)
    return router


@cache
def _lab() -> APIRouter:
    from turnwright.server.lab import routes

    return _for_the_owner(routes.router)


@cache
def _workbench() -> APIRouter:
    from turnwright.server.workbench.routes import ROUTERS

    return _for_the_owner(*ROUTERS)


def _for_the_owner(*parts: APIRouter) -> APIRouter:
    router = APIRouter(prefix=INTERNAL_PREFIX, dependencies=[Depends(owner_only)])
    for part in parts:
        router.include_router(part)
    return router
