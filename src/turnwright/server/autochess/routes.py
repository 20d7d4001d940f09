"""The routes under /autochess. They keep nothing: a set-up and its seed are the whole battle."""

import secrets
from functools import cache

from fastapi import APIRouter

from turnwright.autochess.battle.catalog import Catalog
from turnwright.core.rng import MAX_SEED
from turnwright.server.autochess.catalog import CatalogView, catalog_view
from turnwright.server.autochess.previews import PreviewView, preview_view
from turnwright.server.autochess.record import BattleRecord
from turnwright.server.autochess.recorder import record_battle
from turnwright.server.autochess.requests import (
    BattleSetup,
    PreviewRequest,
    RandomTeamsRequest,
    Teams,
)
from turnwright.server.autochess.teams import random_teams


def autochess_router(catalog: Catalog) -> APIRouter:
    router = APIRouter(prefix="/autochess", tags=["autochess"])
    cards = cache(lambda: catalog_view(catalog))

    @router.get("/catalog")
    def read_catalog() -> CatalogView:
        """Gives the board, and the pieces, recipes and relics that a team can have."""
        return cards()

    @router.post("/battles", response_model_exclude_none=True)
    def fight(setup: BattleSetup) -> BattleRecord:
        """Plays a battle to its end, and gives its record.

        One of over 5,000 beats or 20,000 events is refused as `battle_too_long`.
        """
        return record_battle(catalog, setup)

    @router.post("/previews")
    def preview(request: PreviewRequest) -> PreviewView:
        """Tells what a piece would do if it took the next action after a beat."""
        return preview_view(catalog, request)

    @router.post("/random-teams", response_model_exclude_none=True)
    def draw_teams(request: RandomTeamsRequest) -> Teams:
        """Places five random pieces on each side."""
        seed = secrets.randbelow(MAX_SEED + 1) if request.seed is None else request.seed
        return random_teams(catalog, seed)

    return router
