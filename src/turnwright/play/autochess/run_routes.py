"""The routes under /autochess/runs."""

from collections.abc import Iterator
from contextlib import contextmanager

from turnwright.autochess.run.command_data import command_from_data
from turnwright.autochess.shapes.debrief import Debrief
from turnwright.autochess.shapes.forecasts import Odds
from turnwright.play.allowance import require_room
from turnwright.play.arguments import Token
from turnwright.play.autochess import jobs
from turnwright.play.autochess.catalog import CatalogView, catalog_answer
from turnwright.play.autochess.previews import PreviewView
from turnwright.play.autochess.requests import Moment, PreviewRequest, Teams
from turnwright.play.autochess.run_requests import NewRun, RunCommand
from turnwright.play.autochess.run_shapes import RunTicket, RunView
from turnwright.play.autochess.run_table import RunTable
from turnwright.play.autochess.teams import lineups_of
from turnwright.play.host import Host
from turnwright.play.inputs import secret_seed
from turnwright.play.messages import Answer, Request
from turnwright.play.routing import Routes
from turnwright.records.battle import BattleRecord

route = Routes("autochess")


@contextmanager
def opened_run(host: Host, run_id: str, token: str) -> Iterator[RunTable]:
    with host.runs.open(run_id) as table:
        table.admit(token)
        yield table


def pairing_in_run(host: Host, run_id: str, token: str, teams: Teams) -> jobs.Pairing:
    with opened_run(host, run_id, token) as table:
        data, catalog = table.content_data, table.run.catalog
    return jobs.Pairing(data, *lineups_of(catalog, teams))


@route("POST /autochess/runs")
def start_run(host: Host, request: NewRun, caller: Request) -> RunTicket:
    """Starts a run on its first day."""
    require_room(host.storage, caller.player)
    seed = secret_seed() if request.seed is None else request.seed
    table = RunTable.start(host.content(), seed, request.difficulty, host.elsewhere)
    return RunTicket(host.runs.add(table, caller.player), table.token)


@route("GET /autochess/runs/{id}", guests=True)
def read_run(host: Host, id: str, token: Token, caller: Request) -> Answer[RunView]:
    """Gives the shop, the player's pieces and today's opponent."""
    with opened_run(host, id, token) as table:
        return table.view(caller.held)


@route("GET /autochess/runs/{id}/catalog", guests=True)
def read_run_catalog(host: Host, id: str, token: Token) -> Answer[CatalogView]:
    """Gives the catalog that the run began with, whatever the server has loaded since."""
    with opened_run(host, id, token) as table:
        catalog = table.run.catalog
    return catalog_answer(catalog)


@route("POST /autochess/runs/{id}/commands", guests=True)
def send_run_command(
    host: Host, id: str, request: RunCommand, token: Token, caller: Request
) -> Answer[RunView]:
    """Carries out one command. `fight` settles today's battle and begins the next day.

    The last accepted command, sent again with the same version, gives the same answer.
    """
    command = command_from_data(request.command.model_dump(mode="json"))
    with opened_run(host, id, token) as table:
        table.play(request.version, command, host.elsewhere)
        return table.view(caller.held)


@route("POST /autochess/runs/{id}/odds", guests=True, long=True)
def estimate_run_odds(host: Host, id: str, teams: Teams, token: Token) -> Odds:
    """As `/autochess/odds`, by the content that the run began with."""
    return host.elsewhere(jobs.odds, pairing_in_run(host, id, token, teams))


@route("POST /autochess/runs/{id}/previews", guests=True, long=True)
def preview_in_run(
    host: Host, id: str, request: PreviewRequest, token: Token
) -> Answer[PreviewView]:
    """As `/autochess/previews`, by the content that the run began with."""
    pairing = pairing_in_run(host, id, token, request.setup)
    return host.answer_by(jobs.preview, pairing, request.setup.seed, request)


@route("GET /autochess/runs/{id}/battles/{day}", guests=True, long=True)
def read_run_battle(host: Host, id: str, day: int, token: Token) -> Answer[BattleRecord]:
    """Gives a fought day's record. It has no seed, which would betray the run's."""
    with opened_run(host, id, token) as table:
        if (record := table.rehearsed_record(day)) is not None:
            return Answer(record)
        pairing, seed = table.battle(day)
    return host.answer_by(jobs.battle_record, pairing, seed)


@route("GET /autochess/runs/{id}/battles/{day}/debrief", guests=True, long=True)
def debrief_run_battle(host: Host, id: str, day: int, token: Token) -> Answer[Debrief]:
    """Tells what each entry did in that day's battle."""
    with opened_run(host, id, token) as table:
        pairing, seed = table.battle(day)
    return host.answer_by(jobs.debrief, pairing, seed)


@route("POST /autochess/runs/{id}/battles/{day}/previews", guests=True, long=True)
def preview_run_battle(
    host: Host, id: str, day: int, moment: Moment, token: Token
) -> Answer[PreviewView]:
    """Tells what a piece would do next, after a beat of that day's battle."""
    with opened_run(host, id, token) as table:
        pairing, seed = table.battle(day)
    return host.answer_by(jobs.preview, pairing, seed, moment)
