"""Steps that hold other steps. They do nothing themselves, and so are not among the verbs."""

from __future__ import annotations

from turnwright.autochess.battle.chance import choose
from turnwright.autochess.battle.plan import Plan
from turnwright.autochess.battle.recipe import Step
from turnwright.autochess.battle.state import Piece
from turnwright.autochess.battle.steps import run_step
from turnwright.autochess.battle.verbs.base import Verb


class Group(Verb):
    """For the steps inside, the piece that the group reaches is the target."""

    def __init__(self, name: str, steps: tuple[Step, ...]) -> None:
        super().__init__(name)
        self.steps = steps
        self.works_on_the_dead = True  # Each step inside decides for itself.

    def chosen(self, plan: Plan) -> tuple[Step, ...]:
        raise NotImplementedError

    def apply(self, plan: Plan, piece: Piece) -> None:
        target = plan.target
        for step in self.chosen(plan):
            run_step(plan, step, piece.alone)
        plan.target = target


class AllOf(Group):
    def __init__(self, steps: tuple[Step, ...]) -> None:
        super().__init__("all_of", steps)

    def chosen(self, plan: Plan) -> tuple[Step, ...]:
        return self.steps


class OneOf(Group):
    """Each is as likely as the others."""

    def __init__(self, steps: tuple[Step, ...]) -> None:
        super().__init__("one_of", steps)

    def chosen(self, plan: Plan) -> tuple[Step, ...]:
        return (self.steps[choose(plan, len(self.steps))],)


def flattened(steps: tuple[Step, ...]) -> list[Step]:
    """Each step, followed by those inside it."""
    found: list[Step] = []
    for step in steps:
        found.append(step)
        if isinstance(step.verb, Group):
            found += flattened(step.verb.steps)
    return found
