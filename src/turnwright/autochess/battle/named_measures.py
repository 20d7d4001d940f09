"""The counts that a recipe asks for by name alone."""

from __future__ import annotations

from typing import Final

from turnwright.autochess.battle.board import depth, distance, position_of
from turnwright.autochess.battle.measures import Measure
from turnwright.autochess.battle.paths import gap_to
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.state import Piece


class Hp(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.hp


class MaxHp(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.max_hp


class Stars(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.definition.stars


class Tier(Measure):
    def read(self, plan: Plan, piece: Piece) -> int:
        return piece.definition.tier


class Depth(Measure):
    """Columns from its own side's edge."""

    def read(self, plan: Plan, piece: Piece) -> int:
        return depth(position_of(piece.cell), piece.side)


class OfTheRun(Measure):
    """Known only between battles."""

    def read(self, plan: Plan, piece: Piece) -> int:
        return 0 if plan.arena.shop is None else plan.arena.shop.read(self.name)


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
        return entries.index(behavior) if behavior in entries else 0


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
    Hp("hp"),
    MaxHp("max_hp"),
    HpLost("hp_lost"),
    HpPercent("hp_percent"),
    Shield("shield"),
    Speed("speed"),
    Stars("stars"),
    Tier("tier"),
    Depth("depth"),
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
    OfTheRun("gold"),
    OfTheRun("lives"),
    OfTheRun("day"),
]
MEASURES: Final = {measure.name: measure for measure in _PLAIN}
