"""Turns a client's teams into a battle."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, SIDE_NAMES, home_positions
from turnwright.autochess.battle.catalog import Catalog, Entry
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.bots.selfplay import random_team
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.server.autochess.requests import BattleSetup, Teams, TeamSetup, UnitSetup
from turnwright.server.errors import InvalidRequest

T = TypeVar("T")

_NO_UNITS = Text("a team needs at least one piece", "每一方至少需要一枚棋子")
_NOT_HOME = Text("this cell is not in the team's half", "这一格不在己方半场")
_UNKNOWN = Text("`{id}` is not one that can be used here", "这里不能使用“{id}”")


def start_battle(catalog: Catalog, setup: BattleSetup) -> Battle:
    left, right = _team(catalog, setup.left, LEFT), _team(catalog, setup.right, RIGHT)
    return Battle.between(catalog, left, right, setup.seed)


def random_teams(catalog: Catalog, seed: int) -> Teams:
    rng = Rng(seed)
    teams = [random_team(catalog.recruits(), side, rng) for side in (LEFT, RIGHT)]
    left, right = (
        TeamSetup(units=[UnitSetup(piece=unit.piece.id, at=unit.at) for unit in team.units])
        for team in teams
    )
    return Teams(left=left, right=right)


def _team(catalog: Catalog, team: TeamSetup, side: int) -> Team:
    name = SIDE_NAMES[side]
    if not team.units:
        raise InvalidRequest(place=f"{name}.units", cause=_NO_UNITS)
    units = []
    for index, unit in enumerate(team.units):
        place = f"{name}.units.{index}"
        if unit.at not in home_positions(side):
            raise InvalidRequest(place=f"{place}.at", cause=_NOT_HOME)
        units.append(_unit(catalog, unit, place))
    return Team(units, [_find(catalog.relics, relic, f"{name}.relics") for relic in team.relics])


def _unit(catalog: Catalog, unit: UnitSetup, place: str) -> Unit:
    piece = _find({piece.id: piece for piece in catalog.recruits()}, unit.piece, f"{place}.piece")

    def entries(ids: list[str] | None, own: tuple[Entry, ...], name: str) -> tuple[Entry, ...]:
        if ids is None:
            return own
        usable = {
            recipe.id: Entry(recipe, recipe.values)
            for recipe in catalog.recipes.values()
            if not recipe.is_buff and recipe.in_active_list == (name == "actives")
        }
        # A recipe that the piece comes with keeps the piece's own numbers.
        usable |= {entry.recipe.id: entry for entry in reversed(own)}
        return tuple(_find(usable, recipe, f"{place}.{name}") for recipe in ids)

    actives = entries(unit.actives, piece.actives, "actives")
    passives = entries(unit.passives, piece.passives, "passives")
    return Unit(replace(piece, actives=actives, passives=passives), unit.at)


def _find(known: Mapping[str, T], wanted: str, place: str) -> T:
    if wanted not in known:
        raise InvalidRequest(place=place, cause=_UNKNOWN.fill(id=wanted))
    return known[wanted]
