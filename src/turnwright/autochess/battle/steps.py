"""Running one step for a behavior's targets."""

from __future__ import annotations

from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.chance import happens
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.limits import MAX_REPEATS
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.state import Piece


def run_step(plan: Plan, step: Step, targets: list[Piece]) -> None:
    if step.is_plain and not step.at_self and len(targets) == 1 and targets[0].alive:
        plan.target = targets[0]  # The usual step, without the questions below.
        _apply(plan, step, plan.target)
        return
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
            if happens(plan, plan.term_or(step.chance_slot, 100)):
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
