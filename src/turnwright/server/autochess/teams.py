"""Turns a client's teams into lineups, and back."""

from collections.abc import Collection

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, SIDE_NAMES, home_positions, mirrored
from turnwright.autochess.battle.catalog import Catalog, Entry
from turnwright.autochess.bots.selfplay import random_team
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import battle_between, recipe_ids
from turnwright.core.errors import InvalidSetup
from turnwright.core.grid import Position
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.server.autochess.requests import BattleSetup, Teams, TeamSetup, UnitSetup
from turnwright.server.errors import InvalidRequest

_NO_UNITS = Text("a team needs at least one piece", "每一方至少需要一枚棋子")
_NOT_HOME = Text("this cell is not in the team's half", "这一格不在己方半场")
_SHARED_CELL = Text("two pieces of `{place}` share a cell", "“{place}”有两枚棋子在同一格")
_UNKNOWN = Text("`{id}` is not one that can be used here", "这里不能使用“{id}”")
_TOO_MANY_STARS = Text("a piece has at most {most} stars", "棋子最多 {most} 星")


def start_battle(catalog: Catalog, setup: BattleSetup) -> Battle:
    return battle_between(catalog, *lineups_of(catalog, setup), setup.seed)


def lineups_of(catalog: Catalog, teams: Teams) -> tuple[Lineup, Lineup]:
    return lineup_of(catalog, teams.left, LEFT), lineup_of(catalog, teams.right, RIGHT)


def lineup_of(catalog: Catalog, team: TeamSetup, side: int, place: str = "") -> Lineup:
    place = place or SIDE_NAMES[side]
    if not team.units:
        raise InvalidRequest(place=f"{place}.units", cause=_NO_UNITS)
    members = tuple(
        _member(catalog, unit, side, f"{place}.units.{index}")
        for index, unit in enumerate(team.units)
    )
    if len({member.at for member in members}) < len(members):
        raise InvalidSetup(reason=_SHARED_CELL.fill(place=place))
    return Lineup(members, _among(catalog.relics, team.relics, f"{place}.relics"))


def team_of(lineup: Lineup, side: int) -> TeamSetup:
    units = [
        UnitSetup(
            piece=member.piece,
            at=_seen_from(side, member.at),
            stars=member.stars,
            actives=list(member.actives),
            passives=list(member.passives),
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


def _seen_from(side: int, at: Position) -> Position:
    return at if side == LEFT else mirrored(at)


def _member(catalog: Catalog, unit: UnitSetup, side: int, place: str) -> Member:
    if unit.at not in home_positions(side):
        raise InvalidRequest(place=f"{place}.at", cause=_NOT_HOME)
    most = len(catalog.economy.stars)
    if unit.stars > most:
        raise InvalidRequest(place=f"{place}.stars", cause=_TOO_MANY_STARS.fill(most=most))
    _among([piece.id for piece in catalog.recruits()], [unit.piece], f"{place}.piece")
    piece = catalog.pieces[unit.piece]

    def listed(ids: list[str] | None, own: tuple[Entry, ...], name: str) -> tuple[str, ...]:
        if ids is None:
            return recipe_ids(own)
        cards = {
            recipe.id
            for recipe in catalog.recipes.values()
            if not recipe.is_buff and recipe.in_active_list == (name == "actives")
        }
        return _among(cards.union(recipe_ids(own)), ids, f"{place}.{name}")

    actives = listed(unit.actives, piece.actives, "actives")
    passives = listed(unit.passives, piece.passives, "passives")
    return Member(piece.id, unit.stars, _seen_from(side, unit.at), actives, passives)


def _among(known: Collection[str], ids: list[str], place: str) -> tuple[str, ...]:
    for wanted in ids:
        if wanted not in known:
            raise InvalidRequest(place=place, cause=_UNKNOWN.fill(id=wanted))
    return tuple(ids)
