"""Choosing among the legal targets: by rank, and then by lot."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.board import distance
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import (
    ALL,
    FARTHEST,
    FIRST,
    HIGHEST_HP,
    LEAST,
    LOWEST_HP,
    RANDOM,
)
from turnwright.autochess.battle.state import Piece


def best_ranked(plan: Plan, legal: list[Piece]) -> list[Piece]:
    """As many as the recipe takes, and all who tie with the last of them."""
    ranks = _ranks(plan, legal)
    worst = sorted(ranks, reverse=True)[min(_count(plan), len(ranks)) - 1]
    return [legal[index] for index in range(len(legal)) if ranks[index] >= worst]


def pick(plan: Plan, pool: list[Piece]) -> list[Piece]:
    rule, count = plan.behavior.recipe.target, _count(plan)
    if rule.pick == ALL or len(pool) <= count:
        return pool
    if plan.arena.foresight is not None:
        plan.arena.foresight.drawers.append(plan.behavior.uid)
    if count == 1:
        return pool[plan.arena.rng.below(len(pool))].alone
    sure: list[Piece] = []
    if rule.pick != RANDOM:  # Only those who tie for the last places are drawn.
        ranks = _ranks(plan, pool)
        sure = [pool[index] for index in range(len(pool)) if ranks[index] > min(ranks)]
        pool = [piece for piece in pool if piece not in sure]
    return sure + [pool.pop(plan.arena.rng.below(len(pool))) for _ in range(count - len(sure))]


def _count(plan: Plan) -> i64:
    return max(1, plan.term_or(plan.behavior.recipe.target.count_slot, 1))


def _ranks(plan: Plan, pieces: list[Piece]) -> list[int]:
    """The higher the better."""
    rule = plan.behavior.recipe.target
    sign = -1 if rule.pick in (LOWEST_HP, FIRST, LEAST) else 1
    if rule.pick in (LOWEST_HP, HIGHEST_HP):
        return [sign * piece.hp for piece in pieces]
    if rule.pick == FARTHEST:
        return [distance(plan.holder.cell, piece.cell) for piece in pieces]
    measure = rule.by
    if measure is None:
        return [sign * index for index in range(len(pieces))]
    plan.charge(sum([piece.count_entries() for piece in pieces]))
    return [sign * measure.read(plan, piece) for piece in pieces]
