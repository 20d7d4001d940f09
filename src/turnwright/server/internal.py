"""The routes that exist for our own pages. All are the owner's, and any release may change them."""

from fastapi import APIRouter, Depends

from turnwright.play.elsewhere import Elsewhere
from turnwright.server.access import owner_only
from turnwright.server.errors import ERROR_RESPONSES
from turnwright.server.lab.routes import lab_router
from turnwright.server.live import LiveContent
from turnwright.server.replay_previews import replay_previews_router
from turnwright.server.route_sets import INTERNAL_PREFIX
from turnwright.server.workbench.entries import entries_router
from turnwright.server.workbench.history import history_router
from turnwright.server.workbench.maps import maps_router
from turnwright.server.workbench.scenarios import scenarios_router
from turnwright.server.workbench.sheets import sheets_router


def internal_router(live: LiveContent, elsewhere: Elsewhere) -> APIRouter:
    router = APIRouter(
        prefix=INTERNAL_PREFIX, dependencies=[Depends(owner_only)], responses=ERROR_RESPONSES
    )
    workbench = (entries_router, history_router, maps_router, scenarios_router, sheets_router)
    for part in workbench:
        router.include_router(part(live))
    router.include_router(lab_router(live, elsewhere))
    router.include_router(replay_previews_router(elsewhere))
    return router
