"""Exports finished games, and opens replay files for the page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import Field

from turnwright.autochess.battle.limits import MAX_PIECES
from turnwright.autochess.run.lineup import battle_between
from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.records.battle_recorder import play_within_limits
from turnwright.records.replay.content import build_content, check_fight
from turnwright.records.replay.file import read_replay
from turnwright.records.replay.format import (
    BattleReplay,
    ContentText,
    Fight,
    ForestReplay,
    Replay,
    RunReplay,
)
from turnwright.records.replay.making import battle_replay, forest_replay, run_replay
from turnwright.server.access import owner_only
from turnwright.server.autochess.previews import PreviewView, preview_view
from turnwright.server.autochess.requests import BattleSetup, Moment
from turnwright.server.autochess.run_table import RunTable
from turnwright.server.autochess.teams import lineups_of
from turnwright.server.forest.table import Table
from turnwright.server.games import GameStore
from turnwright.server.live import LiveContent

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
FILE_BODY = {"content": {"application/octet-stream": {"schema": {"format": "binary"}}}}


class RulesChanged(Refused):
    template = Text(
        "Today's rules play this battle differently, so there is no preview.",
        "按现在的规则，这场战斗的过程已经不同，因此无法预览。",
    )


class FileMoment(Moment):
    content: ContentText
    fight: Fight
    hit_points: list[int] = Field(
        max_length=MAX_PIECES, description="By piece id, as the file has them after that beat."
    )


async def raw_body(request: Request) -> bytes:
    return await request.body()


def replays_router(
    live: LiveContent, tables: GameStore[Table], runs: GameStore[RunTable]
) -> APIRouter:
    router = APIRouter(tags=["replays"])
    owners = [Depends(owner_only)]

    @router.get("/forest/matches/{id}/replay")
    def export_match(id: str, bearer: _Bearer) -> ForestReplay:
        """Gives a match as a replay file, once it is over."""
        with tables.open(id) as table:
            table.seat_of(bearer.credentials if bearer else "")
            record, played = table.record(), table.sitting
            ruleset = played.match.world.ruleset.id
            return forest_replay(
                table.content_data, ruleset, played.players, played.commands, record
            )

    @router.get("/autochess/runs/{id}/replay")
    def export_run(id: str, bearer: _Bearer) -> RunReplay:
        """Gives a run as a replay file, once it is over."""
        with runs.open(id) as table:
            table.admit(bearer.credentials if bearer else "")
        return run_replay(table.content_data, table.run, table.commands)

    @router.post("/autochess/battles/replay")
    def export_battle(setup: BattleSetup) -> BattleReplay:
        """Plays a battle, and gives it as a replay file."""
        content = live.current()
        catalog, data = content.autochess, content.data["autochess"]
        return battle_replay(data, catalog, *lineups_of(catalog, setup), setup.seed)

    @router.post("/replays/read", dependencies=owners, openapi_extra={"requestBody": FILE_BODY})
    def read_file(raw: Annotated[bytes, Depends(raw_body)]) -> Replay:
        """Checks a replay file's bytes, however it was saved, and gives it as plain JSON."""
        return read_replay(raw)

    @router.post("/replays/previews", dependencies=owners)
    def preview_file(moment: FileMoment) -> PreviewView:
        """Tells what a piece in a replay would do next, by the replay's own content."""
        catalog, fight = build_content("autochess", moment.content), moment.fight
        check_fight(catalog, fight)
        battle = battle_between(catalog, fight.left, fight.right, int(fight.seed))
        trial = battle.fork()
        play_within_limits(trial, moment.beat)
        if [piece.hp for piece in trial.pieces()] != moment.hit_points:
            raise RulesChanged
        return preview_view(catalog, battle, moment)

    return router
