"""Counts that a recipe can read about a piece or about the battle."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.board import distance
from turnwright.autochess.battle.conditions import Crowd
from turnwright.autochess.battle.paths import gap_to
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece


class Measure:
    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, plan: Plan, piece: Piece) -> int:
        raise NotImplementedError


class Held(Measure):
    def __init__(self, family: str) -> None:
        super().__init__("held")
        self.family = family

    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.count_family(self.family)


class Pieces(Measure):
    def __init__(self, crowd: Crowd) -> None:
        super().__init__("pieces")
        self.crowd = crowd

    def read(self, plan: Plan, piece: Piece) -> int:
        return len(self.crowd.around(plan, piece))


class HpLost(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.max_hp - piece.hp


class HpPercent(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        # Rounded up, so that "at most 50" is never true of 50.5.
        return (piece.hp * 100 + piece.max_hp - 1) // piece.max_hp


class Shield(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.shield


class Speed(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.speed


class Banes(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        plan.charge(len(piece.results))
        buffs = [b for b in piece.actives + piece.passives if b.recipe.is_buff]
        banes = [buff for buff in buffs if buff.recipe.buff_type != "boon"]
        return len(banes) + len([result for result in piece.results if result.is_bane()])


class ActiveEntries(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return len(piece.actives)


class ActionsTaken(Measure):
    """This round, with the one under way."""

    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.actions_taken


class CellsMoved(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.cells_moved


class Distance(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return distance(plan.holder.cell, piece.cell)


class EnemyDistance(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return gap_to(piece.cell, plan.arena.enemy_cells(piece))


class EntriesAbove(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        holder, behavior = plan.holder, plan.behavior
        entries = holder.actives if behavior.recipe.in_active_list else holder.passives
        return 0 if behavior.removed else entries.index(behavior)


class Relics(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return plan.arena.relic_counts[plan.holder.side]


class FallenAllies(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        holder = plan.holder
        plan.charge(len(plan.arena.pieces))
        fallen = [p for p in plan.arena.pieces if not p.alive and p is not holder]
        return len([p for p in fallen if p.side == holder.side])


class Round(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return plan.arena.round


class Dealt(Measure):
    """By the earlier steps of this use."""

    def read(self, plan: Plan, piece: Piece) -> int:
        return plan.dealt


class OccasionAmount(Measure):
    """The damage, healing or cells of the event that is being answered."""

    def read(self, plan: Plan, piece: Piece) -> int:
        return 0 if plan.occasion is None else plan.occasion.amount


_PLAIN: Final[list[Measure]] = [
    HpLost("hp_lost"),
    HpPercent("hp_percent"),
    Shield("shield"),
    Speed("speed"),
    Banes("banes"),
    ActiveEntries("active_entries"),
    ActionsTaken("actions_taken"),
    CellsMoved("cells_moved"),
    Distance("distance"),
    EnemyDistance("enemy_distance"),
    EntriesAbove("entries_above"),
    Relics("relics"),
    FallenAllies("fallen_allies"),
    Round("round"),
    Dealt("dealt"),
    OccasionAmount("event_amount"),
]
MEASURES: Final = {measure.name: measure for measure in _PLAIN}
