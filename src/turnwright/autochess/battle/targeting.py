"""The one routine that chooses targets: filter by side, life and range, then pick."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.board import CELLS, within
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import ALL, HIGHEST_HP, LOWEST_HP, NO_SLOT
from turnwright.autochess.battle.sides import ENEMIES, GIVER, OTHER_ALLIES, SELF, SUBJECT
from turnwright.autochess.battle.state import NOBODY, Arena, Behavior, Piece


def may_reach(arena: Arena, behavior: Behavior) -> bool:
    """False if it aims at enemies and none is in range: the usual reason to pass an entry over."""
    rule, holder = behavior.recipe.target, behavior.holder
    if rule.side != ENEMIES or rule.range_slot == NO_SLOT:
        return True
    return within(holder.cell, behavior.values[rule.range_slot]) & arena.enemy_cells(holder) != 0


def in_reach(plan: Plan) -> list[Piece]:
    """The pieces that the target rule admits, in turn order. The list may be shared."""
    rule, holder, arena = plan.behavior.recipe.target, plan.holder, plan.arena
    if rule.side == SELF:
        # A felled or dead holder still aims at itself: that is how it reacts to its own fall.
        return holder.alone if _admits(plan, holder) else NOBODY
    cells = within(holder.cell, plan.term_or(rule.range_slot, CELLS))
    named = rule.side >= SUBJECT
    if not named:
        cells &= _cells_of(arena, holder, rule.side)
    found = NOBODY
    for piece in _named(plan) if named else arena.order:
        if cells == 0:
            break
        if cells >> piece.cell & 1:
            cells ^= 1 << piece.cell
            if piece.hp > 0 and _admits(plan, piece):
                found = _joined(found, piece)
    return found


def _cells_of(arena: Arena, holder: Piece, side: i64) -> i64:
    cells: i64 = arena.enemy_cells(holder) if side & ENEMIES else 0
    if side & OTHER_ALLIES:
        cells |= arena.allied_cells(holder)
        if holder.alive and side & SELF == 0:
            cells &= ~(1 << holder.cell)
    return cells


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
            plan.charge(piece.count_entries())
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
    where = behavior.recipe.target.where
    return not where or all_hold(where, plan, piece)


def _named(plan: Plan) -> list[Piece]:
    side, occasion = plan.behavior.recipe.target.side, plan.occasion
    if side == GIVER:
        return plan.behavior.giver.alone
    if occasion is None:
        return NOBODY
    return (occasion.subject if side == SUBJECT else occasion.other).alone


def _preferred(plan: Plan, legal: list[Piece]) -> list[Piece]:
    """The latest attack preference that can be met narrows the choice."""
    plan.charge(len(plan.holder.passives) * len(legal))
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
