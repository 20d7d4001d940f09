"""One use of one behavior, from choosing its targets to its last step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

from turnwright.autochess.battle.budget import WORK_WITHOUT_ACCOUNTS
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.state import Arena, Behavior, Piece

if TYPE_CHECKING:
    from turnwright.autochess.battle.sums import Change, Tally


@mypyc_attr(acyclic=True, free_list_len=1)
class Occasion:
    """What a reaction or a window behavior is answering."""

    def __init__(
        self, trigger: int, subject: Piece, other: Piece, recipe: Recipe | None, amount: int
    ) -> None:
        self.trigger: i64 = trigger
        self.subject = subject
        self.other = other
        self.recipe = recipe  # what caused it
        self.amount = amount
        # The plan that a window comes before, or that `SETTLED` comes after.
        self.plan: Plan | None = None
        self.damage: Tally | None = None  # in the window of one damage


class Adjustment:
    """A change from the window to one verb's amounts, for this plan alone."""

    def __init__(self, source: Behavior, verb: str, only_for: Piece | None, change: Change) -> None:
        self.source = source
        self.verb = verb
        self.only_for = only_for
        self.change = change


@mypyc_attr(acyclic=True, free_list_len=1)
class Plan:
    def __init__(self, arena: Arena, behavior: Behavior, occasion: Occasion | None) -> None:
        self.arena = arena
        self.behavior = behavior
        self.holder = behavior.holder
        self.occasion = occasion
        self.target = behavior.holder  # the one that the running step is about
        self.adjustments: list[Adjustment] | None = None
        self.dealt = 0
        self.is_echo = False  # a repeat, which spends no use and is not itself repeated

    def piece(self, name: str) -> Piece:
        """`target`, `self`, `subject` or `other`. With no occasion the last two are the holder."""
        if name == "target":
            return self.target
        if name == "self" or self.occasion is None:
            return self.holder
        return self.occasion.subject if name == "subject" else self.occasion.other

    def charge(self, work: i64) -> None:
        self.arena.work += work  # As `Arena.charge`, which is too often needed to be called.
        if self.arena.work > WORK_WITHOUT_ACCOUNTS:
            self.arena.account(work, self.behavior)

    def term(self, slot: i64) -> i64:
        return self.behavior.values[int(slot)]

    def term_or(self, slot: i64, default: i64) -> i64:
        return default if slot < 0 else self.behavior.values[int(slot)]
