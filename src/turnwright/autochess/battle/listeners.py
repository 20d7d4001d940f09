"""Finding the behaviors that answer an occasion."""

from __future__ import annotations

from turnwright.autochess.battle.board import CELLS, distance
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.sides import relation
from turnwright.autochess.battle.state import Arena, Piece


def announce(
    arena: Arena, trigger: int, subject: Piece, other: Piece, recipe: Recipe, amount: int
) -> None:
    """Queues each reaction to this, to run when the current behavior's steps are done."""
    if arena.triggers & trigger:
        occasion = Occasion(trigger, subject, other, recipe, amount)
        arena.reactions.extend(answers(arena, arena.order, occasion))


def answers(arena: Arena, pieces: list[Piece], occasion: Occasion) -> list[Plan]:
    """In the order of `pieces`, and from the top of each one's passive list."""
    plans = []
    for piece in pieces:
        if piece.triggers & occasion.trigger == 0:
            continue
        for behavior in piece.passives:
            recipe = behavior.recipe
            if recipe.triggers & occasion.trigger and (
                recipe.watch.who & relation(piece, occasion.subject)
            ):
                plan = Plan(arena, behavior, occasion)
                if _watches(plan, occasion):
                    plans.append(plan)
    return plans


def _watches(plan: Plan, occasion: Occasion) -> bool:
    watch = plan.behavior.recipe.watch
    if watch.tag and watch.tag not in occasion.recipe.tags:
        return False
    if watch.family and watch.family != occasion.recipe.family:
        return False
    reach = plan.term_or(watch.within_slot, CELLS)
    if distance(plan.holder.cell, occasion.subject.cell) > reach:
        return False
    return all_hold(watch.where, plan, occasion.subject)
