"""Verbs that edit a piece's lists."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.amount import Amount
from turnwright.autochess.battle.lists import (
    EntryChoice,
    index_at,
    instantiate,
    list_for,
    note_gift,
    place,
    remove,
    shift,
)
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.state import Behavior, Piece
from turnwright.autochess.battle.verbs.base import Verb


class Blueprint:
    """A recipe by id, with the terms that the step sets at the moment it runs."""

    def __init__(self, recipe_id: str, terms: dict[str, Amount]) -> None:
        self.recipe_id = recipe_id
        self.terms = terms

    def recipe(self, plan: Plan) -> Recipe:
        return plan.arena.catalog.recipes[self.recipe_id]

    def values(self, plan: Plan) -> tuple[int, ...]:
        recipe = self.recipe(plan)
        if not self.terms:
            return recipe.values
        values = list(recipe.values)
        for term, amount in self.terms.items():
            values[recipe.slot_of(term)] = amount.value(plan)
        return tuple(values)

    def build(self, plan: Plan, piece: Piece) -> Behavior:
        return instantiate(plan.arena, piece, self.recipe(plan), self.values(plan))


class Loan:
    """Where a new entry goes, and how long it stays."""

    def __init__(self, at: str, rounds_slot: int, one_use: bool, for_run: bool = False) -> None:
        self.at = at
        self.rounds_slot = rounds_slot
        self.one_use = one_use
        self.for_run = for_run

    def lend(self, plan: Plan, behavior: Behavior, verb: str) -> None:
        behavior.one_use = self.one_use
        behavior.rounds_left = plan.term_or(self.rounds_slot, behavior.rounds_left)
        if behavior.rounds_left != 0:
            index = index_at(list_for(behavior.holder, behavior.recipe), self.at)
            if place(plan.arena, behavior, index, verb):
                note_gift(plan, behavior, self.for_run)


class Insert(Verb):
    def __init__(self, blueprint: Blueprint, loan: Loan) -> None:
        super().__init__("insert")
        self.blueprint = blueprint
        self.loan = loan

    def apply(self, plan: Plan, piece: Piece) -> None:
        self.loan.lend(plan, self.blueprint.build(plan, piece), self.name)


class EntryVerb(Verb):
    """Works on some of a piece's entries, and is unusable where there are none to choose."""

    def __init__(self, name: str, choice: EntryChoice) -> None:
        super().__init__(name, True)
        self.choice = choice

    def find(self, plan: Plan, piece: Piece) -> list[Behavior]:
        return self.choice.find(piece)

    def edit(self, plan: Plan, piece: Piece, entry: Behavior) -> None:
        raise NotImplementedError

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        return obstacles.NONE if self.find(plan, piece) else obstacles.NO_ENTRY

    def apply(self, plan: Plan, piece: Piece) -> None:
        for entry in self.find(plan, piece):
            self.edit(plan, piece, entry)


class Replace(EntryVerb):
    def __init__(self, choice: EntryChoice, blueprint: Blueprint) -> None:
        super().__init__("replace", choice)
        self.blueprint = blueprint

    def edit(self, plan: Plan, piece: Piece, entry: Behavior) -> None:
        index = list_for(piece, entry.recipe).index(entry)
        successor = self.blueprint.build(plan, piece)
        remove(plan.arena, entry, "replaced")
        place(plan.arena, successor, index, self.name)


class Copy(EntryVerb):
    """Learns an entry from the piece, or teaches it one. The copy is unused, with no results."""

    def __init__(self, choice: EntryChoice, teaches: bool, loan: Loan) -> None:
        super().__init__("copy", choice)
        self.teaches = teaches
        self.loan = loan

    def find(self, plan: Plan, piece: Piece) -> list[Behavior]:
        return self.choice.find(plan.holder if self.teaches else piece)

    def edit(self, plan: Plan, piece: Piece, entry: Behavior) -> None:
        learner = piece if self.teaches else plan.holder
        if learner.alive:
            copy = instantiate(plan.arena, learner, entry.recipe, entry.base)
            self.loan.lend(plan, copy, self.name)


class Reorder(EntryVerb):
    def __init__(self, choice: EntryChoice, at: str) -> None:
        super().__init__("reorder", choice)
        self.at = at

    def edit(self, plan: Plan, piece: Piece, entry: Behavior) -> None:
        shift(plan.arena, entry, self.at, self.name)
