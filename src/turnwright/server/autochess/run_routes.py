"""The routes under /autochess/runs. None is async, so that slow work runs on a thread."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run.command_data import command_from_data
from turnwright.core.rng import MAX_SEED
from turnwright.records.battle import BattleRecord
from turnwright.records.battle_recorder import record_battle
from turnwright.server.autochess.catalog import CatalogView, catalog_view
from turnwright.server.autochess.previews import PreviewView, preview_view
from turnwright.server.autochess.requests import Moment
from turnwright.server.autochess.run_requests import NewRun, RunOrder
from turnwright.server.autochess.run_table import RunTable
from turnwright.server.autochess.run_views import RunTicket, RunView
from turnwright.server.games import GameStore
from turnwright.server.live import LiveContent
from turnwright.store.autochess import RunSitting

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def runs_router(live: LiveContent, tables: GameStore[RunTable]) -> APIRouter:
    router = APIRouter(prefix="/runs")

    @contextmanager
    def opened(run_id: str, bearer: _Bearer) -> Iterator[RunTable]:
        with tables.open(run_id) as table:
            table.admit("" if bearer is None else bearer.credentials)
            yield table

    @router.post("")
    def begin_run(request: NewRun) -> RunTicket:
        """Starts a run on its first day."""
        seed = secrets.randbelow(MAX_SEED + 1) if request.seed is None else request.seed
        content = live.current()
        run = start_run(content.autochess, seed, request.difficulty)
        table = RunTable(RunSitting(run), content.data["autochess"])
        return RunTicket(tables.add(table), table.token)

    @router.get("/{id}")
    def read_run(id: str, bearer: _Bearer) -> RunView:
        """Gives the shop, the player's pieces and today's opponent."""
        with opened(id, bearer) as table:
            return table.view()

    @router.get("/{id}/catalog")
    def read_run_catalog(id: str, bearer: _Bearer) -> CatalogView:
        """Gives the catalog that the run began with, whatever the server has loaded since."""
        with opened(id, bearer) as table:
            catalog = table.run.catalog
        return catalog_view(catalog)

    @router.post("/{id}/commands")
    def send_run_command(id: str, request: RunOrder, bearer: _Bearer) -> RunView:
        """Carries out one command. `fight` settles today's battle and begins the next day.

        The last accepted command, sent again with the same version, gives the same answer.
        """
        command = command_from_data(request.command.model_dump(mode="json"))
        with opened(id, bearer) as table:
            table.play(request.version, command)
            return table.view()

    @router.get("/{id}/battles/{day}", response_model_exclude_none=True)
    def read_battle(id: str, day: int, bearer: _Bearer) -> BattleRecord:
        """Gives a fought day's record. It has no `setup`, whose seed would betray the run's."""
        with opened(id, bearer) as table:
            run, bout = table.run, table.bout(day)
        return record_battle(run.catalog, bout.team, bout.opponent, bout.seed)

    @router.post("/{id}/battles/{day}/previews")
    def preview_battle(id: str, day: int, moment: Moment, bearer: _Bearer) -> PreviewView:
        """Tells what a piece would do next, after a beat of that day's battle."""
        with opened(id, bearer) as table:
            run, bout = table.run, table.bout(day)
        return preview_view(run.catalog, run.battle(bout), moment)

    return router
