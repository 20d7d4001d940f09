"""The routes under /autochess/runs. None is async, since each may wait for a job or the disk."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, Response

from turnwright.autochess.run.command_data import command_from_data
from turnwright.play.autochess import jobs
from turnwright.play.autochess.catalog import CatalogView, catalog_view
from turnwright.play.autochess.previews import PreviewView
from turnwright.play.autochess.requests import Moment
from turnwright.play.autochess.run_requests import NewRun, RunCommand
from turnwright.play.autochess.run_table import RunTable
from turnwright.play.autochess.run_views import RunTicket, RunView
from turnwright.play.elsewhere import Elsewhere
from turnwright.play.games import SavedGames
from turnwright.play.inputs import secret_seed
from turnwright.records.battle import BattleRecord
from turnwright.server.answers import job_answer
from turnwright.server.inputs import GameToken
from turnwright.server.live import LiveContent


def runs_router(live: LiveContent, tables: SavedGames[RunTable], elsewhere: Elsewhere) -> APIRouter:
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
        table = RunTable.start(live.current(), seed, request.difficulty, elsewhere)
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
            table.play(request.version, command, elsewhere)
            return table.view()

    @router.get("/{id}/battles/{day}", response_model=BattleRecord)
    def read_run_battle(id: str, day: int, token: GameToken) -> Response:
        """Gives a fought day's record. It has no seed, which would betray the run's."""
        with opened(id, token) as table:
            pairing, seed = table.battle(day)
        return job_answer(elsewhere, jobs.battle_record, pairing, seed)

    @router.post("/{id}/battles/{day}/previews", response_model=PreviewView)
    def preview_run_battle(id: str, day: int, moment: Moment, token: GameToken) -> Response:
        """Tells what a piece would do next, after a beat of that day's battle."""
        with opened(id, token) as table:
            pairing, seed = table.battle(day)
        return job_answer(elsewhere, jobs.preview, pairing, seed, moment)

    return router
