"""The routes that exist for our own pages. All are the owner's, and any release may change them."""

from fastapi import APIRouter, Depends

from turnwright.play.elsewhere import Elsewhere, right_here
from turnwright.play.entry import INTERNAL_ROUTES
from turnwright.play.routing import INTERNAL_PREFIX
from turnwright.server.access import owner_only
from turnwright.server.errors import ERROR_RESPONSES
from turnwright.server.lab.routes import lab_router
from turnwright.server.live import LiveContent
from turnwright.server.play_routes import add_play_routes
from turnwright.server.workbench.entries import entries_router
from turnwright.server.workbench.history import history_router
from turnwright.server.workbench.maps import maps_router
from turnwright.server.workbench.scenarios import scenarios_router
from turnwright.server.workbench.sheets import sheets_router


def internal_router(live: LiveContent, elsewhere: Elsewhere = right_here) -> APIRouter:
    router = APIRouter(
        prefix=INTERNAL_PREFIX, dependencies=[Depends(owner_only)], responses=ERROR_RESPONSES
    )
    workbench = (entries_router, history_router, maps_router, scenarios_router, sheets_router)
    for part in workbench:
        router.include_router(part(live))
    router.include_router(lab_router(live, elsewhere))
    add_play_routes(router, INTERNAL_ROUTES, {})
    return router
