"""Builds the pieces, teams and battles that lineups describe."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.board import LEFT, RIGHT, mirrored
from turnwright.autochess.battle.catalog import Catalog, Entry, PieceDef
from turnwright.autochess.battle.limits import capped, percent_of
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.growth import NO_GROWTH
from turnwright.autochess.lineup import Lineup, Member

_MOST_LISTS_KEPT: Final = 1024


def recipe_ids(entries: tuple[Entry, ...]) -> tuple[str, ...]:
    return tuple([entry.recipe.id for entry in entries])


def build_piece(catalog: Catalog, member: Member) -> PieceDef:
    """The piece with its stars, its cards and its order."""
    piece = catalog.pieces[member.piece]
    star = catalog.economy.stars[member.stars - 1]
    return PieceDef(
        id=piece.id,
        look=piece.look,
        tier=piece.tier,
        max_hp=max(1, _scaled(piece.max_hp, star.hp_percent)),
        speed=piece.speed,
        action_points=piece.action_points,
        combo=piece.combo,
        actives=_list_of(catalog, member, True),
        passives=_list_of(catalog, member, False),
        traits=piece.traits,
        stars=member.stars,
        growth=member.growth or NO_GROWTH,
    )


def build_team(catalog: Catalog, lineup: Lineup, side: int) -> Team:
    units = [
        Unit(build_piece(catalog, member), member.at if side == LEFT else mirrored(member.at))
        for member in lineup.members
    ]
    return Team(units, [catalog.relics[relic] for relic in lineup.relics])


def battle_between(
    catalog: Catalog, left: Lineup, right: Lineup, seed: int, events: bool = True
) -> Battle:
    teams = build_team(catalog, left, LEFT), build_team(catalog, right, RIGHT)
    return Battle.between(catalog, teams[0], teams[1], seed, events)


def _list_of(catalog: Catalog, member: Member, active: bool) -> tuple[Entry, ...]:
    ids, built = member.actives if active else member.passives, catalog.built_lists
    key = (member.piece, member.stars, active, ids)
    entries = built.get(key)
    if entries is None:
        if len(built) >= _MOST_LISTS_KEPT:
            built.clear()
        piece, star = catalog.pieces[member.piece], catalog.economy.stars[member.stars - 1]
        own = piece.actives if active else piece.passives
        entries = built[key] = _entries(catalog, ids, own, star.power_percent)
    return entries


def _entries(
    catalog: Catalog, ids: tuple[str, ...], own: tuple[Entry, ...], power_percent: int
) -> tuple[Entry, ...]:
    unplaced = list(own)
    entries = []
    for recipe_id in ids:
        recipe = catalog.recipes[recipe_id]
        values = recipe.values
        for index in range(len(unplaced)):
            if unplaced[index].recipe is recipe:
                values = unplaced.pop(index).values
                break
        if power_percent != 100:
            powers = catalog.economy.power_terms
            pairs = zip(recipe.terms, values, strict=True)
            values = tuple([_scaled(v, power_percent) if t in powers else v for t, v in pairs])
        entries.append(Entry(recipe, values))
    return tuple(entries)


def _scaled(value: int, percent: int) -> int:
    return capped(percent_of(value, percent))
