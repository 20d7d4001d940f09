"""The routes under /autochess. Only runs are kept: teams and a seed are a whole battle."""

from dataclasses import dataclass

from turnwright.autochess.battle.board import SIDE_NAMES
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import team_code
from turnwright.autochess.shapes.cards import PieceCard, team_cards
from turnwright.autochess.shapes.debrief import Debrief
from turnwright.autochess.shapes.forecasts import Odds
from turnwright.play.autochess import jobs
from turnwright.play.autochess.catalog import CatalogView, catalog_answer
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
from turnwright.play.autochess.teams import (
    lineup_of,
    pairing_of,
    random_teams,
    team_of,
)
from turnwright.play.host import Host
from turnwright.play.inputs import secret_seed
from turnwright.play.messages import Answer
from turnwright.play.routing import Routes
from turnwright.records.battle import BattleRecord


@dataclass(frozen=True)
class TeamCode:
    code: str


route = Routes("autochess")


@route("GET /autochess/catalog", guests=True)
def read_catalog(host: Host) -> Answer[CatalogView]:
    """Gives the board, and the pieces, recipes, relics and traits that a team can have."""
    return catalog_answer(host.content().autochess)


@route("POST /autochess/battles", long=True)
def play_battle(host: Host, setup: BattleSetup) -> Answer[BattleRecord]:
    """Plays a battle to its end, and gives its record.

    One that uses up its budget of work ends as a draw, with the event `battle_stopped`.
    """
    return host.answer_by(jobs.battle_record, pairing_of(host.content(), setup), setup.seed)


@route("POST /autochess/previews", long=True)
def preview_battle(host: Host, request: PreviewRequest) -> Answer[PreviewView]:
    """Tells what a piece would do if it took the next action after a beat."""
    pairing = pairing_of(host.content(), request.setup)
    return host.answer_by(jobs.preview, pairing, request.setup.seed, request)


@route("POST /autochess/debriefs", long=True)
def debrief_battle(host: Host, setup: BattleSetup) -> Answer[Debrief]:
    """Tells what each entry did in a battle, why any never fired, and the biggest combinations."""
    return host.answer_by(jobs.debrief, pairing_of(host.content(), setup), setup.seed)


@route("POST /autochess/odds", long=True)
def estimate_odds(host: Host, teams: Teams) -> Odds:
    """Counts the outcomes of up to 100 trial battles, and of fewer if they are long."""
    return host.elsewhere(jobs.odds, pairing_of(host.content(), teams))


@route("POST /autochess/teams/inspect")
def inspect_team(host: Host, request: SidedTeam) -> list[PieceCard]:
    """Gives each unit's numbers and cards, and marks the entries that cannot be reached."""
    catalog = host.content().autochess
    return team_cards(catalog, _lineup(catalog, request))


@route("POST /autochess/teams/encode")
def encode_team(host: Host, request: SidedTeam) -> TeamCode:
    """Gives a team's code, which is the same from either side."""
    catalog = host.content().autochess
    return TeamCode(team_code.encode_team(catalog, _lineup(catalog, request)))


@route("POST /autochess/teams/decode")
def decode_team(host: Host, request: SidedCode) -> TeamSetup:
    """Gives a code's team, placed in that side's half."""
    return team_of(
        team_code.decode_team(host.content().autochess, request.code),
        SIDE_NAMES.index(request.side),
    )


@route("POST /autochess/random-teams", omit_nulls=True)
def draw_random_teams(host: Host, request: RandomTeamsRequest) -> Teams:
    """Places five random pieces on each side."""
    seed = secret_seed() if request.seed is None else request.seed
    return random_teams(host.content().autochess, seed)


def _lineup(catalog: Catalog, request: SidedTeam) -> Lineup:
    return lineup_of(catalog, request.team, SIDE_NAMES.index(request.side), "team")
