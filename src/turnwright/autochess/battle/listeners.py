"""Finding the behaviors that answer an occasion."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.board import CELLS, distance
from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.sides import relation
from turnwright.autochess.battle.state import NOBODY, Arena, Piece


def announce(
    arena: Arena, trigger: i64, subject: Piece, other: Piece, recipe: Recipe, amount: int
) -> None:
    """Queues each reaction to this, to run when the current behavior's steps are done."""
    if is_heard(arena, trigger, subject):
        occasion = Occasion(trigger, subject, other, recipe, amount)
        gather(arena, audience(arena, occasion), occasion, arena.reactions)


def is_heard(arena: Arena, trigger: i64, subject: Piece) -> bool:
    return (arena.watched(subject) | subject.triggers) & trigger != 0


def audience(arena: Arena, occasion: Occasion) -> list[Piece]:
    """The living, or only the subject where nobody else is watching."""
    if arena.watched(occasion.subject) & occasion.trigger:
        return arena.order
    return occasion.subject.alone if occasion.subject.alive else NOBODY


def gather(arena: Arena, pieces: list[Piece], occasion: Occasion, plans: list[Plan]) -> None:
    """Adds the answers in the order of `pieces`, and from the top of each one's passive list."""
    trigger, subject = occasion.trigger, occasion.subject
    for piece in pieces:
        if arena.is_exhausted():
            return
        if (piece.triggers if piece is subject else piece.watches) & trigger == 0:
            continue
        arena.work += len(piece.passives)
        for behavior in piece.passives:
            recipe = behavior.recipe
            if recipe.triggers & trigger == 0:
                continue
            if recipe.watch.who & relation(piece, subject) and behavior.is_ready(arena.round):
                plan = Plan(arena, behavior, occasion)
                plan.charge(QUESTION)
                if _watches(plan, occasion):
                    plans.append(plan)


def _watches(plan: Plan, occasion: Occasion) -> bool:
    watch = plan.behavior.recipe.watch
    if watch.tag and not occasion.recipe.is_attack:  # the only tag
        return False
    if watch.family and watch.family != occasion.recipe.family:
        return False
    reach = plan.term_or(watch.within_slot, CELLS)
    if reach < CELLS and distance(plan.holder.cell, occasion.subject.cell) > reach:
        return False
    return all_hold(watch.where, plan, occasion.subject)
