"""Exports finished games, and checks replay files."""

from fastapi import APIRouter, Depends, Response

from turnwright.play.autochess.jobs import battle_replay, run_replay
from turnwright.play.autochess.requests import BattleSetup
from turnwright.play.autochess.run_table import RunTable
from turnwright.play.autochess.teams import pairing_of
from turnwright.play.elsewhere import Elsewhere
from turnwright.play.forest.jobs import match_replay
from turnwright.play.forest.table import Table
from turnwright.play.games import SavedGames
from turnwright.records.replay.file import read_replay
from turnwright.records.replay.format import (
    BattleReplay,
    ForestReplay,
    Replay,
    RunReplay,
)
from turnwright.server.access import owner_only
from turnwright.server.answers import job_answer
from turnwright.server.inputs import TAKES_A_FILE, FileBytes, GameToken
from turnwright.server.live import LiveContent


def replays_router(
    live: LiveContent, tables: SavedGames[Table], runs: SavedGames[RunTable], elsewhere: Elsewhere
) -> APIRouter:
    router = APIRouter(tags=["replays"])

    @router.get("/forest/matches/{id}/replay", response_model=ForestReplay)
    def export_match(id: str, token: GameToken) -> Response:
        """Gives a match as a replay file, once it is over."""
        with tables.open(id) as table:
            table.seat_of(token)
            played = table.finished()
        return job_answer(elsewhere, match_replay, *played)

    @router.get("/autochess/runs/{id}/replay", response_model=RunReplay)
    def export_run(id: str, token: GameToken) -> Response:
        """Gives a run as a replay file, once it is over."""
        with runs.open(id) as table:
            table.admit(token)
            played = table.whole()
        return job_answer(elsewhere, run_replay, table.content_data, *played)

    @router.post("/autochess/battles/replay", response_model=BattleReplay)
    def export_battle(setup: BattleSetup) -> Response:
        """Plays a battle, and gives it as a replay file."""
        return job_answer(elsewhere, battle_replay, pairing_of(live.current(), setup), setup.seed)

    @router.post(
        "/replays/read",
        response_model=Replay,
        dependencies=[Depends(owner_only)],
        openapi_extra=TAKES_A_FILE,
    )
    def check_replay(raw: FileBytes) -> Response:
        """Checks a replay file's bytes, however it was saved, and gives it as plain JSON."""
        return job_answer(elsewhere, read_replay, raw)

    return router
