"""The one routine that chooses targets: filter by side, life and range, then pick."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.board import CELLS, distance
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL, HIGHEST_HP, LOWEST_HP
from turnwright.autochess.battle.sides import ENEMIES, GIVER, SELF, SUBJECT, relation
from turnwright.autochess.battle.state import Piece


def in_reach(plan: Plan) -> list[Piece]:
    """The pieces that the target rule admits, in turn order."""
    rule, holder = plan.behavior.recipe.target, plan.holder
    if rule.side == SELF:
        # A felled or dead holder still aims at itself: that is how it reacts to its own fall.
        return [holder] if _admits(plan, holder) else []
    reach = plan.term_or(rule.range_slot, CELLS)
    named = rule.side >= SUBJECT
    return [
        piece
        for piece in (_named(plan) if named else plan.arena.order)
        if (named or relation(holder, piece) & rule.side)
        and piece.hp > 0
        and distance(holder.cell, piece.cell) <= reach
        and _admits(plan, piece)
    ]


def lead_obstacle(plan: Plan, target: Piece) -> str:
    """What would stop the first step. Later steps never make a target illegal."""
    step = plan.behavior.recipe.steps[0]
    if not step.is_plain:
        return obstacles.NONE
    return step.verb.obstacle(plan, plan.holder if step.at_self else target)


def candidates(plan: Plan) -> list[Piece]:
    """The pieces among which only chance is left to choose."""
    legal = in_reach(plan)
    if not legal:
        return legal
    recipe = plan.behavior.recipe
    if recipe.steps[0].verb.can_be_stopped:
        legal = [piece for piece in legal if not lead_obstacle(plan, piece)]
    rule = recipe.target
    if len(legal) < 2 or rule.pick == ALL:
        return legal
    if rule.side == ENEMIES and plan.holder.may_prefer:
        legal = _preferred(plan, legal)
    if rule.pick == LOWEST_HP:
        return _with_hp(legal, min([piece.hp for piece in legal]))
    if rule.pick == HIGHEST_HP:
        return _with_hp(legal, max([piece.hp for piece in legal]))
    return legal


def pick(plan: Plan, pool: list[Piece]) -> list[Piece]:
    rule = plan.behavior.recipe.target
    count = max(1, plan.term_or(rule.count_slot, 1))
    if rule.pick == ALL or len(pool) <= count:
        return pool
    return [pool.pop(plan.arena.rng.below(len(pool))) for _ in range(count)]


def _admits(plan: Plan, piece: Piece) -> bool:
    behavior = plan.behavior
    if behavior.recipe.limit.once_each and piece.id in behavior.served:
        return False
    return all_hold(behavior.recipe.target.where, plan, piece)


def _named(plan: Plan) -> list[Piece]:
    side, occasion = plan.behavior.recipe.target.side, plan.occasion
    if side == GIVER:
        return [plan.behavior.giver]
    if occasion is None:
        return []
    return [occasion.subject if side == SUBJECT else occasion.other]


def _preferred(plan: Plan, legal: list[Piece]) -> list[Piece]:
    """The latest attack preference that can be met narrows the choice."""
    for buff in reversed(plan.holder.passives):
        preference = buff.recipe.prefers
        if preference is None:
            continue
        asking = Plan(plan.arena, buff, None)
        wanted = [
            piece
            for piece in legal
            if (piece is buff.giver or not preference.giver)
            and all_hold(preference.where, asking, piece)
        ]
        if wanted:
            return wanted
    return legal


def _with_hp(pieces: list[Piece], hp: int) -> list[Piece]:
    return [piece for piece in pieces if piece.hp == hp]
