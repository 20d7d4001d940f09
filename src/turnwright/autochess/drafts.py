"""Checks a team that came from outside, and makes a lineup of it."""

from collections.abc import Collection, Sequence
from typing import Protocol

from turnwright.autochess.battle.board import LEFT, home_positions, mirrored
from turnwright.autochess.battle.catalog import SUMMON_TIER, Catalog, PieceDef
from turnwright.autochess.battle.limits import MAX_ENTRIES
from turnwright.autochess.fielding import fieldable
from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.growth_checks import CONSUMABLE, TOO_MANY, growth_fault
from turnwright.autochess.lineup import Lineup, Member
from turnwright.autochess.run.lineup import recipe_ids
from turnwright.autochess.run.team_code import MAX_RELICS
from turnwright.core.errors import InvalidSetup
from turnwright.core.grid import Position
from turnwright.core.text import Text

_NO_UNITS = Text("a team needs at least one piece", "每一方至少需要一枚棋子")
_NOT_HOME = Text(
    "this cell is not in the team's half, from {first} to {last}",
    "这一格不在己方半场（{first} 到 {last}）",
)
_SHARED_CELL = Text("another piece stands on this cell", "这一格已有别的棋子")
_UNKNOWN = Text("`{id}` is not one that can be used here", "这里不能使用“{id}”")
_STARS = Text("a piece has from 1 to {most} {star|stars}", "棋子的星级是 1 到 {most}")


class InvalidTeam(InvalidSetup):
    template = Text("{place}: {cause}", "{place}：{cause}")


class UnitDraft(Protocol):
    @property
    def piece(self) -> str: ...
    @property
    def at(self) -> Position: ...
    @property
    def stars(self) -> int: ...
    @property
    def actives(self) -> Sequence[str] | None: ...
    @property
    def passives(self) -> Sequence[str] | None: ...
    @property
    def growth(self) -> Growth: ...


class TeamDraft(Protocol):
    @property
    def units(self) -> Sequence[UnitDraft]: ...
    @property
    def relics(self) -> Sequence[str]: ...


def checked_lineup(catalog: Catalog, team: TeamDraft, side: int, place: str) -> Lineup:
    """`side` is the half in which its cells are given, and `place` names it in a message."""
    if not team.units:
        raise InvalidTeam(place=f"{place}.units", cause=_NO_UNITS)
    members: list[Member] = []
    for index, unit in enumerate(team.units):
        member = _member(catalog, unit, side, f"{place}.units.{index}")
        if member.at in [other.at for other in members]:
            raise InvalidTeam(place=f"{place}.units.{index}.at", cause=_SHARED_CELL)
        members.append(member)
    relics = _among(catalog.relics, team.relics, MAX_RELICS, f"{place}.relics")
    return Lineup(tuple(members), relics)


def _member(catalog: Catalog, unit: UnitDraft, side: int, place: str) -> Member:
    home, most = home_positions(side), len(catalog.economy.stars)
    if unit.at not in home:
        cause = _NOT_HOME.fill(first=min(home), last=max(home))
        raise InvalidTeam(place=f"{place}.at", cause=cause)
    if unit.stars not in range(1, most + 1):
        raise InvalidTeam(place=f"{place}.stars", cause=_STARS.fill(most=most))
    _among(catalog.pieces, [unit.piece], 1, f"{place}.piece")
    piece, at = catalog.pieces[unit.piece], home[home.index(unit.at)]
    if piece.tier == SUMMON_TIER:
        _among(fieldable(catalog), [piece.id], 1, f"{place}.piece")
    if fault := growth_fault(catalog, unit.growth):
        raise InvalidTeam(place=f"{place}.growth.{fault[0]}", cause=fault[1])
    return Member(
        piece.id,
        int(unit.stars),
        at if side == LEFT else mirrored(at),
        _listed(catalog, piece, unit.actives, True, f"{place}.actives"),
        _listed(catalog, piece, unit.passives, False, f"{place}.passives"),
        unit.growth or NO_GROWTH,
    )


def _listed(
    catalog: Catalog, piece: PieceDef, ids: Sequence[str] | None, active: bool, place: str
) -> tuple[str, ...]:
    own = recipe_ids(piece.actives if active else piece.passives)
    if ids is None or ids == own:
        return own
    cards = [r.id for r in catalog.recipes.values() if not r.is_buff and r.in_active_list == active]
    listed = _among([*own, *cards], ids, MAX_ENTRIES, place)
    for key in listed:
        if catalog.recipes[key].is_consumable:
            raise InvalidTeam(place=place, cause=CONSUMABLE.fill(id=key))
    return listed


def _among(known: Collection[str], ids: Sequence[str], most: int, place: str) -> tuple[str, ...]:
    if len(ids) > most:
        raise InvalidTeam(place=place, cause=TOO_MANY.fill(most=most))
    for wanted in ids:
        if not isinstance(wanted, str) or wanted not in known:
            raise InvalidTeam(place=place, cause=_UNKNOWN.fill(id=wanted))
    return tuple(ids)
