"""Stands pieces up as a battle would, so that a card shows just what they will fight with."""

from dataclasses import dataclass
from typing import Literal

from turnwright.autochess.battle.board import LEFT, OFF_BOARD
from turnwright.autochess.battle.catalog import Catalog, Level, PieceDef, Relic, count_traits
from turnwright.autochess.battle.deploy import deploy, grow, spawn
from turnwright.autochess.battle.state import Arena, Behavior, Piece
from turnwright.autochess.battle.team import Team
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import Rng
from turnwright.core.text import Text

Origin = Literal["relic", "trait", "growth"]


@dataclass(frozen=True)
class Grant:
    entry: Behavior
    origin: Origin
    source: Text
    for_run: bool = True


@dataclass(frozen=True)
class Mustered:
    piece: Piece
    grants: list[Grant]
    arena: Arena  # which takes its pieces apart when it is freed

    def own(self, entries: list[Behavior]) -> list[Behavior]:
        granted = {grant.entry.uid for grant in self.grants}
        return [entry for entry in entries if entry.uid not in granted]


def muster_alone(catalog: Catalog, definition: PieceDef) -> Mustered:
    arena = Arena(catalog, Rng(0), None)
    piece = spawn(arena, definition, LEFT, OFF_BOARD)
    grow(arena, piece.alone, [])
    return _mustered(arena, piece, [])


def muster(catalog: Catalog, lineup: Lineup) -> list[Mustered]:
    arena, team = Arena(catalog, Rng(0), None), build_team(catalog, lineup, LEFT)
    try:
        deploy(arena, team, Team([]))
    except InvalidSetup:  # A relic overfills a list. The cards are needed to mend that.
        return [muster_alone(catalog, unit.piece) for unit in team.units]
    lenders: list[_Lender] = [("relic", relic.look.name, relic) for relic in team.relics]
    for key, count in count_traits([unit.piece for unit in team.units]).items():
        level = catalog.traits[key].level_at(count)
        if level is not None:
            lenders.append(("trait", catalog.traits[key].look.name, level))
    return [_mustered(arena, piece, lenders) for piece in arena.pieces]


_Lender = tuple[Origin, Text, Relic | Level]


def _mustered(arena: Arena, piece: Piece, lenders: list[_Lender]) -> Mustered:
    definition, entries = piece.definition, piece.actives + piece.passives
    oldest_first = sorted(entries, key=lambda entry: entry.uid)
    loans = [
        (origin, name, entry)
        for origin, name, lender in lenders
        for entry in lender.actives + lender.passives
    ]
    gifts = list(definition.growth.gifts)
    grants: dict[int, Grant] = {}
    for held in oldest_first[len(definition.actives) + len(definition.passives) :]:
        if held.lent:
            loan = next(n for n in loans if n[2].recipe is held.recipe and n[2].values == held.base)
            loans.remove(loan)
            grants[held.uid] = Grant(held, loan[0], loan[1])
        else:
            gift = next(gift for gift in gifts if gift.entry == held.recipe.id)
            gifts.remove(gift)
            source = arena.catalog.recipes[gift.source].look.name
            grants[held.uid] = Grant(held, "growth", source, gift.for_run)
    return Mustered(piece, [grants[each.uid] for each in entries if each.uid in grants], arena)
