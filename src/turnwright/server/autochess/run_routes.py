"""The routes under /autochess/runs. None is async, so that slow work runs on a thread."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter

from turnwright.autochess.bots import runs
from turnwright.autochess.run.command_data import command_from_data
from turnwright.records.battle import BattleRecord
from turnwright.records.battle_recorder import record_battle
from turnwright.server.autochess.catalog import CatalogView, catalog_view
from turnwright.server.autochess.previews import PreviewView, preview_view
from turnwright.server.autochess.requests import Moment
from turnwright.server.autochess.run_requests import NewRun, RunCommand
from turnwright.server.autochess.run_table import RunTable
from turnwright.server.autochess.run_views import RunTicket, RunView
from turnwright.server.games import SavedGames
from turnwright.server.inputs import GameToken, secret_seed
from turnwright.server.live import LiveContent
from turnwright.store.autochess import RunSitting


def runs_router(live: LiveContent, tables: SavedGames[RunTable]) -> APIRouter:
    router = APIRouter(prefix="/runs")

    @contextmanager
    def opened(run_id: str, token: str) -> Iterator[RunTable]:
        with tables.open(run_id) as table:
            table.admit(token)
            yield table

    @router.post("")
    def start_run(request: NewRun) -> RunTicket:
        """Starts a run on its first day."""
        seed = secret_seed() if request.seed is None else request.seed
        content = live.current()
        run = runs.start_run(content.autochess, seed, request.difficulty)
        table = RunTable(RunSitting(run), content.data["autochess"])
        return RunTicket(tables.add(table), table.token)

    @router.get("/{id}")
    def read_run(id: str, token: GameToken) -> RunView:
        """Gives the shop, the player's pieces and today's opponent."""
        with opened(id, token) as table:
            return table.view()

    @router.get("/{id}/catalog")
    def read_run_catalog(id: str, token: GameToken) -> CatalogView:
        """Gives the catalog that the run began with, whatever the server has loaded since."""
        with opened(id, token) as table:
            catalog = table.run.catalog
        return catalog_view(catalog)

    @router.post("/{id}/commands")
    def send_run_command(id: str, request: RunCommand, token: GameToken) -> RunView:
        """Carries out one command. `fight` settles today's battle and begins the next day.

        The last accepted command, sent again with the same version, gives the same answer.
        """
        command = command_from_data(request.command.model_dump(mode="json"))
        with opened(id, token) as table:
            table.play(request.version, command)
            return table.view()

    @router.get("/{id}/battles/{day}")
    def read_run_battle(id: str, day: int, token: GameToken) -> BattleRecord:
        """Gives a fought day's record. It has no seed, which would betray the run's."""
        with opened(id, token) as table:
            run, bout = table.run, table.bout(day)
        return record_battle(run.catalog, bout.team, bout.opponent, bout.seed)

    @router.post("/{id}/battles/{day}/previews")
    def preview_run_battle(id: str, day: int, moment: Moment, token: GameToken) -> PreviewView:
        """Tells what a piece would do next, after a beat of that day's battle."""
        with opened(id, token) as table:
            run, bout = table.run, table.bout(day)
        return preview_view(run.catalog, run.battle(bout), moment)

    return router
