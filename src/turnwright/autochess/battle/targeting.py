"""The one routine that chooses targets: filter by side, life and range, then pick."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.board import CELLS, within
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL, HIGHEST_HP, LOWEST_HP
from turnwright.autochess.battle.sides import ENEMIES, GIVER, SELF, SUBJECT, relation
from turnwright.autochess.battle.state import NOBODY, Piece


def in_reach(plan: Plan) -> list[Piece]:
    """The pieces that the target rule admits, in turn order. The list may be shared."""
    rule, holder, arena = plan.behavior.recipe.target, plan.holder, plan.arena
    if rule.side == SELF:
        # A felled or dead holder still aims at itself: that is how it reacts to its own fall.
        return holder.alone if _admits(plan, holder) else NOBODY
    cells = within(holder.cell, plan.term_or(rule.range_slot, CELLS))
    if rule.side == ENEMIES and cells & arena.enemy_cells(holder) == 0:
        return NOBODY
    named = rule.side >= SUBJECT
    found = NOBODY
    for piece in _named(plan) if named else arena.order:
        on_side = named or relation(holder, piece) & rule.side != 0
        if on_side and cells >> piece.cell & 1 and piece.hp > 0 and _admits(plan, piece):
            found = _joined(found, piece)
    return found


def _joined(found: list[Piece], piece: Piece) -> list[Piece]:
    """Makes a list only for the second piece, since most searches find one or none."""
    if len(found) < 2:
        return [found[0], piece] if found else piece.alone
    found.append(piece)
    return found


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
        reached, legal = legal, NOBODY
        for piece in reached:
            if not lead_obstacle(plan, piece):
                legal = _joined(legal, piece)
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
    if count == 1:
        return pool[plan.arena.rng.below(len(pool))].alone
    return [pool.pop(plan.arena.rng.below(len(pool))) for _ in range(count)]


def _admits(plan: Plan, piece: Piece) -> bool:
    behavior = plan.behavior
    if behavior.recipe.limit.once_each and piece.id in behavior.served:
        return False
    return all_hold(behavior.recipe.target.where, plan, piece)


def _named(plan: Plan) -> list[Piece]:
    side, occasion = plan.behavior.recipe.target.side, plan.occasion
    if side == GIVER:
        return plan.behavior.giver.alone
    if occasion is None:
        return NOBODY
    return (occasion.subject if side == SUBJECT else occasion.other).alone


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
