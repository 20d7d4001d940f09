"""Running one behavior: plan, pre-execution window, steps."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.autochess.battle.budget import EVENT, QUESTION
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.events import Used
from turnwright.autochess.battle.listeners import (
    announce,
    announce_settling,
    audience,
    gather,
    is_heard,
)
from turnwright.autochess.battle.lists import remove
from turnwright.autochess.battle.picks import pick
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.results import doubt_maintained, end_unconfirmed
from turnwright.autochess.battle.state import Arena, Behavior, Piece
from turnwright.autochess.battle.steps import run_step
from turnwright.autochess.battle.sums import Tally
from turnwright.autochess.battle.targeting import candidates, may_reach
from turnwright.autochess.battle.triggers import (
    BEFORE_DAMAGE,
    BEFORE_HIT,
    BEFORE_USE,
    SETTLED,
    TARGETED,
    USE_WINDOW,
    USED,
    WINDOW,
)
from turnwright.autochess.battle.views import piece_ids


def try_active(arena: Arena, behavior: Behavior) -> bool:
    """Runs the entry if it is usable. One that is passed over has not settled."""
    worth_a_plan = behavior.is_ready(arena.round) and may_reach(arena, behavior)
    return worth_a_plan and _try(Plan(arena, behavior, None))


def settle_passive(plan: Plan) -> None:
    """A passive whose condition fails has still settled, so its maintained results end."""
    behavior = plan.behavior
    if not plan.is_echo and (behavior.removed or not behavior.is_ready(plan.arena.round)):
        return
    if _try(plan) or (not behavior.granted and plan.arena.ledger is None):
        return
    if not plan.arena.is_exhausted():
        plan.charge(len(behavior.granted))
        doubt_maintained(plan.arena, behavior)
        end_unconfirmed(plan.arena, behavior)


def _try(plan: Plan) -> bool:
    arena = plan.arena
    if arena.is_exhausted():
        return False
    plan.charge(QUESTION + len(arena.order))
    conditions = plan.behavior.recipe.conditions
    if conditions and not all_hold(conditions, plan, plan.holder):
        return False
    pool = candidates(plan)
    if not pool or arena.is_exhausted():
        return False
    execute(plan, pool if len(pool) == 1 else pick(plan, pool))
    return True


def execute(plan: Plan, targets: list[Piece]) -> None:
    arena, behavior = plan.arena, plan.behavior
    recipe = behavior.recipe
    if not plan.is_echo:
        _spend(plan, targets)
    plan.charge(EVENT + len(behavior.granted))
    if arena.events is not None:
        active = recipe.in_active_list
        used = Used(plan.holder.id, behavior.uid, recipe.id, active, piece_ids(targets))
        arena.events.append(used)
    # Auras settle in every phase, and waiting is no deed: only actives and attacks are noticed.
    noticed = recipe.is_attack or (recipe.in_active_list and not recipe.is_buff)
    if noticed and arena.triggers & USE_WINDOW and recipe.triggers & WINDOW == 0:
        _open_window(plan, targets)
    if behavior.granted or arena.ledger is not None:
        doubt_maintained(arena, behavior)
    for step in recipe.steps:
        run_step(plan, step, targets)
        if arena.is_exhausted():
            return
    if behavior.granted:
        end_unconfirmed(arena, behavior)
    if noticed:
        announce(arena, USED, plan.holder, targets[0], recipe, plan.dealt)
    if arena.triggers & SETTLED and _can_echo(plan):
        announce_settling(plan, targets[0])
    if behavior.one_use or (recipe.limit.vanishes and behavior.is_spent()):
        remove(arena, behavior, "spent")


def _can_echo(plan: Plan) -> bool:
    recipe = plan.behavior.recipe
    return not (plan.is_echo or recipe.in_active_list or recipe.triggers & (WINDOW | SETTLED))


def _spend(plan: Plan, targets: list[Piece]) -> None:
    behavior = plan.behavior
    limit = behavior.recipe.limit
    behavior.times_used += 1
    if limit.cooldown_slot != NO_SLOT:
        # A use at battle start counts as one in the first round.
        behavior.ready_round = max(1, plan.arena.round) + plan.term(limit.cooldown_slot)
    if limit.once_each:
        behavior.served += piece_ids(targets)


def _open_window(plan: Plan, targets: list[Piece]) -> None:
    _ask_window(plan, BEFORE_USE, plan.holder, targets[0])
    for target in targets:
        _ask_window(plan, TARGETED, target, plan.holder)


def _ask_window(plan: Plan, trigger: i64, subject: Piece, other: Piece) -> None:
    arena = plan.arena
    if is_heard(arena, trigger, subject):
        occasion = Occasion(trigger, subject, other, plan.behavior.recipe, 0)
        occasion.plan = plan
        answers: list[Plan] = []
        gather(arena, audience(arena, occasion), occasion, answers)
        for answer in answers:
            settle_passive(answer)


def intercept(plan: Plan, victim: Piece, damage: Tally) -> None:
    """Lets others change one damage as it lands. Once it is nothing, no more of them are spent."""
    arena, dealer = plan.arena, plan.behavior.giver
    for trigger, subject, other in ((BEFORE_HIT, dealer, victim), (BEFORE_DAMAGE, victim, dealer)):
        if not is_heard(arena, trigger, subject):
            continue
        occasion = Occasion(trigger, subject, other, plan.behavior.recipe, damage.total())
        occasion.plan, occasion.damage = plan, damage
        answers: list[Plan] = []
        gather(arena, audience(arena, occasion), occasion, answers)
        for answer in answers:
            occasion.amount = damage.total()
            if occasion.amount == 0:
                return
            settle_passive(answer)
