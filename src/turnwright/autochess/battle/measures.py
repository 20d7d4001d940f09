"""Counts that a recipe can read about a piece: here, those that take an argument."""

from __future__ import annotations

from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.catalog import count_traits
from turnwright.autochess.battle.conditions import Crowd
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.scopes import in_scope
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


class Different(Measure):
    """The different standing pieces with a trait, on the piece's side."""

    def __init__(self, trait: str) -> None:
        super().__init__("different")
        self.trait = trait

    def read(self, plan: Plan, piece: Piece) -> int:
        plan.charge(QUESTION * len(plan.arena.order))
        team = [p.definition for p in plan.arena.order if p.side == piece.side and p.hp > 0]
        return count_traits(team).get(self.trait, 0)


class TermOf(Measure):
    """A term with its results, summed over the entries of a scope."""

    def __init__(self, term: str, scope: int, family: str) -> None:
        super().__init__("term")
        self.term = term
        self.scope = scope
        self.family = family

    def read(self, plan: Plan, piece: Piece) -> int:
        total = 0
        for behavior in in_scope(self.scope, self.family, plan, piece):
            plan.charge(len(behavior.values))
            slot = behavior.recipe.slot_of(self.term)
            total += 0 if slot == NO_SLOT else behavior.values[slot]
        return total
