"""The one routine that chooses targets: filter by side, life and range, then pick."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.areas import ANYWHERE, EVERYWHERE, area_cells
from turnwright.autochess.battle.board import ALL_CELLS, within
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.picks import best_ranked
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import (
    ALL,
    NO_SLOT,
    RANDOM,
)
from turnwright.autochess.battle.sides import (
    ENEMIES,
    GIVER,
    OFFERS,
    OTHER_ALLIES,
    SELF,
    SUBJECT,
    relation,
)
from turnwright.autochess.battle.state import NOBODY, Arena, Behavior, Piece


def may_reach(arena: Arena, behavior: Behavior) -> bool:
    """False if it aims at enemies and none is in range: the usual reason to pass an entry over."""
    rule, holder = behavior.recipe.target, behavior.holder
    if rule.side != ENEMIES or rule.range_slot == NO_SLOT or rule.fallen:
        return True
    reach = behavior.values[int(rule.range_slot)]
    return within(holder.cell, reach) & arena.enemy_cells(holder) != 0


def in_reach(plan: Plan) -> list[Piece]:
    """The pieces that the target rule admits, in turn order. The list may be shared."""
    rule, holder, arena = plan.behavior.recipe.target, plan.holder, plan.arena
    if rule.side == SELF:
        # A felled or dead holder still aims at itself: that is how it reacts to its own fall.
        return holder.alone if _admits(plan, holder) else NOBODY
    has_range = rule.range_slot != NO_SLOT
    cells: i64 = within(holder.cell, plan.term(rule.range_slot)) if has_range else ALL_CELLS
    if rule.area != ANYWHERE:
        cells &= area_cells(rule.area, holder.cell, holder.side)
    if rule.side >= SUBJECT or rule.fallen:
        return _beyond_the_living(plan, cells)
    cells &= _cells_of(arena, holder, rule.side)
    found = NOBODY
    is_choosy = len(rule.where) > 0 or plan.behavior.recipe.limit.once_each
    for piece in arena.order:
        if cells == 0:
            break
        if cells >> piece.cell & 1:
            cells ^= 1 << piece.cell
            if piece.hp > 0 and (not is_choosy or _admits(plan, piece)):
                found = _joined(found, piece)
    return found


def _beyond_the_living(plan: Plan, cells: i64) -> list[Piece]:
    """One that is named, those of the shop, or the dead in the order in which they died."""
    rule, holder, arena = plan.behavior.recipe.target, plan.holder, plan.arena
    if rule.side >= OFFERS:
        pieces = NOBODY if arena.shop is None else arena.shop.pieces(plan, rule.side)
    elif rule.side >= SUBJECT:
        pieces = _named(plan)
    else:
        plan.charge(len(arena.pieces))
        pieces = [p for p in arena.pieces if not p.alive and relation(holder, p) & rule.side]
        pieces.sort(key=lambda piece: piece.fell)
    if cells == ALL_CELLS:
        cells = EVERYWHERE
    found = NOBODY
    for piece in pieces:
        if cells >> piece.cell & 1 and (piece.hp == 0) == rule.fallen and _admits(plan, piece):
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
    return legal if rule.pick == RANDOM else best_ranked(plan, legal)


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
