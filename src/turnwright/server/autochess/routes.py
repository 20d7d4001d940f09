"""The routes under /autochess. Only runs are kept: teams and a seed are a whole battle."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from turnwright.autochess.battle.board import SIDE_NAMES
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import team_code
from turnwright.autochess.shapes.cards import PieceCard, member_card
from turnwright.autochess.shapes.forecasts import Odds
from turnwright.play.autochess import jobs
from turnwright.play.autochess.catalog import CatalogView, catalog_view
from turnwright.play.autochess.previews import PreviewView
from turnwright.play.autochess.requests import (
    BattleSetup,
    PreviewRequest,
    RandomTeamsRequest,
    SidedCode,
    SidedTeam,
    Teams,
    TeamSetup,
)
from turnwright.play.autochess.run_table import saved_runs
from turnwright.play.autochess.teams import (
    lineup_of,
    pairing_of,
    random_teams,
    team_of,
)
from turnwright.play.elsewhere import Elsewhere
from turnwright.play.inputs import secret_seed
from turnwright.records.battle import BattleRecord
from turnwright.server.answers import job_answer
from turnwright.server.autochess.run_routes import runs_router
from turnwright.server.live import LiveContent
from turnwright.store import Saves


@dataclass(frozen=True)
class TeamCode:
    code: str


def autochess_router(live: LiveContent, saves: Saves, elsewhere: Elsewhere) -> APIRouter:
    router = APIRouter(prefix="/autochess", tags=["autochess"])
    shown: tuple[Catalog, CatalogView] | None = None
    router.include_router(runs_router(live, saved_runs(saves), elsewhere))

    def lineup(catalog: Catalog, request: SidedTeam) -> Lineup:
        return lineup_of(catalog, request.team, SIDE_NAMES.index(request.side), "team")

    @router.get("/catalog")
    def read_catalog() -> CatalogView:
        """Gives the board, and the pieces, recipes and relics that a team can have."""
        nonlocal shown
        catalog, last = live.current().autochess, shown
        if last is None or last[0] is not catalog:
            shown = last = catalog, catalog_view(catalog)
        return last[1]

    @router.post("/battles", response_model=BattleRecord)
    def play_battle(setup: BattleSetup) -> Response:
        """Plays a battle to its end, and gives its record.

        One that uses up its budget of work ends as a draw, with the event `battle_stopped`.
        """
        return job_answer(
            elsewhere, jobs.battle_record, pairing_of(live.current(), setup), setup.seed
        )

    @router.post("/previews", response_model=PreviewView)
    def preview_battle(request: PreviewRequest) -> Response:
        """Tells what a piece would do if it took the next action after a beat."""
        pairing = pairing_of(live.current(), request.setup)
        return job_answer(elsewhere, jobs.preview, pairing, request.setup.seed, request)

    @router.post("/odds")
    def estimate_odds(teams: Teams) -> Odds:
        """Counts the outcomes of up to 100 trial battles, and of fewer if they are long."""
        return elsewhere(jobs.odds, pairing_of(live.current(), teams))

    @router.post("/teams/inspect")
    def inspect_team(request: SidedTeam) -> list[PieceCard]:
        """Gives each unit's numbers and cards, and marks the entries that cannot be reached."""
        catalog = live.current().autochess
        return [member_card(catalog, member) for member in lineup(catalog, request).members]

    @router.post("/teams/encode")
    def encode_team(request: SidedTeam) -> TeamCode:
        """Gives a team's code, which is the same from either side."""
        catalog = live.current().autochess
        return TeamCode(team_code.encode_team(catalog, lineup(catalog, request)))

    @router.post("/teams/decode")
    def decode_team(request: SidedCode) -> TeamSetup:
        """Gives a code's team, placed in that side's half."""
        return team_of(
            team_code.decode_team(live.current().autochess, request.code),
            SIDE_NAMES.index(request.side),
        )

    @router.post("/random-teams", response_model_exclude_none=True)
    def draw_random_teams(request: RandomTeamsRequest) -> Teams:
        """Places five random pieces on each side."""
        seed = secret_seed() if request.seed is None else request.seed
        return random_teams(live.current().autochess, seed)

    return router
