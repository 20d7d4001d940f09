"""Running one step for a behavior's targets."""

from __future__ import annotations

from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.chance import happens
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.limits import MAX_REPEATS
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import NO_SLOT, Step
from turnwright.autochess.battle.state import Piece


def run_step(plan: Plan, step: Step, targets: list[Piece]) -> None:
    if not step.is_plain:
        _run_with_questions(plan, step, targets)
    elif step.at_self:
        plan.target = targets[0]
        _reach(plan, step, plan.holder)
    else:
        for target in targets:
            plan.target = target
            if target.alive or step.verb.works_on_the_dead:
                _apply(plan, step, target)


def _run_with_questions(plan: Plan, step: Step, targets: list[Piece]) -> None:
    if not all_hold(step.if_self, plan, plan.holder):
        return
    for target in targets:
        plan.target = target
        if not all_hold(step.if_target, plan, target):
            continue
        times = 1 if step.repeat is None else min(step.repeat.value(plan), MAX_REPEATS)
        while times > 0 and not plan.arena.is_exhausted():
            times -= 1
            plan.charge(1)
            if step.chance_slot == NO_SLOT or happens(plan, plan.term(step.chance_slot)):
                _reach(plan, step, plan.holder if step.at_self else target)
        if step.at_self:
            return


def _reach(plan: Plan, step: Step, centre: Piece) -> None:
    if step.crowd is not None:
        for piece in step.crowd.around(plan, centre):
            _apply(plan, step, piece)
    elif centre.alive or step.verb.works_on_the_dead:
        _apply(plan, step, centre)


def _apply(plan: Plan, step: Step, piece: Piece) -> None:
    if not plan.arena.is_exhausted():
        plan.charge(QUESTION + piece.count_entries())
        step.verb.apply(plan, piece)
