"""Exports finished games, and checks replay files."""

from fastapi import APIRouter, Depends

from turnwright.records.replay.file import read_replay
from turnwright.records.replay.format import (
    BattleReplay,
    ForestReplay,
    Replay,
    RunReplay,
)
from turnwright.records.replay.making import battle_replay, forest_replay, run_replay
from turnwright.server.access import owner_only
from turnwright.server.autochess.requests import BattleSetup
from turnwright.server.autochess.run_table import RunTable
from turnwright.server.autochess.teams import lineups_of
from turnwright.server.forest.table import Table
from turnwright.server.games import SavedGames
from turnwright.server.inputs import TAKES_A_FILE, FileBytes, GameToken
from turnwright.server.live import LiveContent


def replays_router(
    live: LiveContent, tables: SavedGames[Table], runs: SavedGames[RunTable]
) -> APIRouter:
    router = APIRouter(tags=["replays"])

    @router.get("/forest/matches/{id}/replay")
    def export_match(id: str, token: GameToken) -> ForestReplay:
        """Gives a match as a replay file, once it is over."""
        with tables.open(id) as table:
            table.seat_of(token)
            record, played = table.record(), table.sitting
            ruleset = played.match.world.ruleset.id
            return forest_replay(
                table.content_data, ruleset, played.players, played.commands, record
            )

    @router.get("/autochess/runs/{id}/replay")
    def export_run(id: str, token: GameToken) -> RunReplay:
        """Gives a run as a replay file, once it is over."""
        with runs.open(id) as table:
            table.admit(token)
        return run_replay(table.content_data, table.run, table.commands)

    @router.post("/autochess/battles/replay")
    def export_battle(setup: BattleSetup) -> BattleReplay:
        """Plays a battle, and gives it as a replay file."""
        content = live.current()
        catalog, data = content.autochess, content.data["autochess"]
        return battle_replay(data, catalog, *lineups_of(catalog, setup), setup.seed)

    @router.post("/replays/read", dependencies=[Depends(owner_only)], openapi_extra=TAKES_A_FILE)
    def check_replay(raw: FileBytes) -> Replay:
        """Checks a replay file's bytes, however it was saved, and gives it as plain JSON."""
        return read_replay(raw)

    return router
