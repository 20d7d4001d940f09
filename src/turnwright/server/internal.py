"""The routes that exist for our own pages. Any release may change them."""

from functools import cached_property
from typing import Any

from fastapi import APIRouter, Depends
from starlette.datastructures import URLPath
from starlette.routing import BaseRoute, Match, NoMatchFound
from starlette.types import Receive, Scope, Send

from turnwright.play.directory import internal_routes
from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.routing import INTERNAL_PREFIX
from turnwright.server.access import owner_only
from turnwright.server.errors import ERROR_RESPONSES
from turnwright.server.lab.routes import lab_router
from turnwright.server.live import LiveContent
from turnwright.server.play_routes import add_play_routes, describe_play_routes
from turnwright.server.sharing import sharing_router
from turnwright.server.workbench.entries import entries_router
from turnwright.server.workbench.history import history_router
from turnwright.server.workbench.manifest import manifest_router
from turnwright.server.workbench.maps import maps_router
from turnwright.server.workbench.pictures import pictures_router
from turnwright.server.workbench.publishing import publishing_router
from turnwright.server.workbench.scenarios import scenarios_router
from turnwright.server.workbench.sheets import sheets_router

# These are slow to build, and the home page must not wait for them.
_DESIGNERS = (f"{INTERNAL_PREFIX}/lab", f"{INTERNAL_PREFIX}/workbench")


class InternalRoutes(BaseRoute):
    """Serves them all. They are built at the first request, so that the server starts sooner."""

    def __init__(self, live: LiveContent, elsewhere: Elsewhere, host: str) -> None:
        self._host = host
        self._live = live
        self._elsewhere = elsewhere

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return Match.FULL if scope["path"].startswith(f"{INTERNAL_PREFIX}/") else Match.NONE, {}

    def url_path_for(self, name: str, /, **path_params: Any) -> URLPath:
        raise NoMatchFound(name, path_params)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        router = self._designers if scope["path"].startswith(_DESIGNERS) else self._players
        await router(scope, receive, send)

    @cached_property
    def _designers(self) -> APIRouter:
        return _designers_router(self._live, self._elsewhere)

    @cached_property
    def _players(self) -> APIRouter:
        router = sharing_router(self._host)
        add_play_routes(router, internal_routes(), {})
        return router


def internal_router(live: LiveContent, elsewhere: Elsewhere = right_here) -> APIRouter:
    """Describes them all, for the pages' types."""
    router = APIRouter(responses=ERROR_RESPONSES)
    described = _designers_router(live, elsewhere)
    describe_play_routes(described, internal_routes())
    router.include_router(described)
    router.include_router(sharing_router("localhost"))
    return router


def _designers_router(live: LiveContent, elsewhere: Elsewhere) -> APIRouter:
    router = APIRouter(prefix=INTERNAL_PREFIX, dependencies=[Depends(owner_only)])
    for part in (entries_router, history_router, maps_router, publishing_router, sheets_router):
        router.include_router(part(live))
    router.include_router(manifest_router(live))
    router.include_router(pictures_router(live))
    router.include_router(scenarios_router(live, elsewhere))
    router.include_router(lab_router(live, elsewhere))
    return router
