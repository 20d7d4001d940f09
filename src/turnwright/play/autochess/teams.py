"""Turns a client's teams into lineups, and back."""

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, SIDE_NAMES, mirrored
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.bots.selfplay import random_team
from turnwright.autochess.drafts import InvalidTeam, checked_lineup
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between
from turnwright.core.rng import Rng
from turnwright.packs.content import Content
from turnwright.play.autochess.jobs import Pairing
from turnwright.play.autochess.requests import BattleSetup, Teams, TeamSetup, UnitSetup
from turnwright.play.errors import InvalidRequest


def start_battle(catalog: Catalog, setup: BattleSetup) -> Battle:
    return battle_between(catalog, *lineups_of(catalog, setup), setup.seed)


def pairing_of(content: Content, teams: Teams) -> Pairing:
    return Pairing(content.data_of("autochess"), *lineups_of(content.autochess, teams))


def lineups_of(catalog: Catalog, teams: Teams) -> tuple[Lineup, Lineup]:
    return lineup_of(catalog, teams.left, LEFT), lineup_of(catalog, teams.right, RIGHT)


def lineup_of(catalog: Catalog, team: TeamSetup, side: int, place: str = "") -> Lineup:
    try:
        return checked_lineup(catalog, team, side, place or SIDE_NAMES[side])
    except InvalidTeam as error:
        raise InvalidRequest(**error.details) from None


def team_of(lineup: Lineup, side: int) -> TeamSetup:
    units = [
        UnitSetup(
            piece=member.piece,
            at=member.at if side == LEFT else mirrored(member.at),
            stars=member.stars,
            actives=list(member.actives),
            passives=list(member.passives),
            growth=member.growth,
        )
        for member in lineup.members
    ]
    return TeamSetup(units=units, relics=list(lineup.relics))


def random_teams(catalog: Catalog, seed: int) -> Teams:
    rng = Rng(seed)
    teams = [random_team(catalog.recruits(), side, rng) for side in (LEFT, RIGHT)]
    left, right = (
        TeamSetup(units=[UnitSetup(piece=unit.piece.id, at=unit.at) for unit in team.units])
        for team in teams
    )
    return Teams(left=left, right=right)
