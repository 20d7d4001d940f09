"""Finding the behaviors that answer an occasion."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.areas import ANYWHERE, area_cells
from turnwright.autochess.battle.board import CELLS, OFF_BOARD, distance
from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.sides import relation
from turnwright.autochess.battle.state import NOBODY, Arena, Behavior, Piece
from turnwright.autochess.battle.triggers import SETTLED, WITHOUT_SUBJECT


def announce(
    arena: Arena, trigger: i64, subject: Piece, other: Piece, recipe: Recipe, amount: int
) -> None:
    """Queues each reaction to this, to run when the current behavior's steps are done."""
    if is_heard(arena, trigger, subject):
        occasion = Occasion(trigger, subject, other, recipe, amount)
        gather(arena, audience(arena, occasion), occasion, arena.reactions)


def announce_settling(plan: Plan, target: Piece) -> None:
    arena = plan.arena
    if is_heard(arena, SETTLED, plan.holder):
        occasion = Occasion(SETTLED, plan.holder, target, plan.behavior.recipe, plan.dealt)
        occasion.plan = plan
        gather(arena, audience(arena, occasion), occasion, arena.reactions)


def is_heard(arena: Arena, trigger: i64, subject: Piece) -> bool:
    return (arena.watched(subject) | subject.triggers) & trigger != 0


def audience(arena: Arena, occasion: Occasion) -> list[Piece]:
    """The living, or only the subject where nobody else is watching."""
    subject = occasion.subject
    if arena.watched(subject) & occasion.trigger == 0:
        return subject.alone if subject.alive else NOBODY
    return subject.alone + arena.order if subject.cell == OFF_BOARD else arena.order


def gather(arena: Arena, pieces: list[Piece], occasion: Occasion, plans: list[Plan]) -> None:
    """Adds the answers in the order of `pieces`, and from the top of each one's passive list."""
    trigger, subject = occasion.trigger, occasion.subject
    for piece in pieces:
        if (piece.triggers if piece is subject else piece.watches) & trigger == 0:
            continue
        if arena.is_exhausted():
            return
        arena.work += len(piece.passives)
        for behavior in piece.passives:
            if behavior.recipe.triggers & trigger and _heeds(arena, behavior, occasion):
                plan = Plan(arena, behavior, occasion)
                plan.charge(QUESTION)
                if _watches(plan, occasion):
                    plans.append(plan)


def _heeds(arena: Arena, behavior: Behavior, occasion: Occasion) -> bool:
    """The part of a watch that needs no plan."""
    watch, cause = behavior.recipe.watch, occasion.recipe
    if watch.who & relation(behavior.holder, occasion.subject) == 0:
        return False
    if watch.family and (cause is None or watch.family != cause.family):
        return False
    if watch.tag and (cause is None or not cause.has_tag(watch.tag)):
        return False
    if watch.answered and not watch.answered & _answered(occasion):
        return False
    return behavior.is_ready(arena.round) and (arena.shop is None or behavior.recipe.in_shop)


def _watches(plan: Plan, occasion: Occasion) -> bool:
    watch, cell = plan.behavior.recipe.watch, occasion.subject.cell
    if watch.area != ANYWHERE:
        cells = area_cells(watch.area, plan.holder.cell, plan.holder.side)
        if cells >> cell & 1 == 0:
            return False
    if watch.within_slot != NO_SLOT:
        reach = plan.term(watch.within_slot)
        if reach < CELLS and distance(plan.holder.cell, cell) > reach:
            return False
    return len(watch.where) == 0 or all_hold(watch.where, plan, occasion.subject)


def _answered(occasion: Occasion) -> i64:
    settled = occasion.plan
    if settled is None or occasion.trigger != SETTLED:
        return 0
    if settled.occasion is None:
        return settled.behavior.recipe.triggers & WITHOUT_SUBJECT
    # A piece's death effect is its answer to its own death, and not to another's.
    return settled.occasion.trigger if settled.occasion.subject is settled.holder else 0
