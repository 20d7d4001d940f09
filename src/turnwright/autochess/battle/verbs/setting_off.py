"""The two forms of `trigger`, which makes passives settle as reactions."""

from __future__ import annotations

from turnwright.autochess.battle import obstacles
from turnwright.autochess.battle.budget import QUESTION
from turnwright.autochess.battle.conditions import all_hold
from turnwright.autochess.battle.plan import Occasion, Plan
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.state import Behavior, Piece
from turnwright.autochess.battle.triggers import SETTLED, TIMED, WITHOUT_SUBJECT
from turnwright.autochess.battle.verbs.base import Verb


class Trigger(Verb):
    """Sets off the piece's passives and Buffs as if their moment had come, with it the subject."""

    def __init__(self, family: str, triggers: int = TIMED) -> None:
        super().__init__("trigger", True)
        self.family = family
        self.triggers = triggers

    def obstacle(self, plan: Plan, piece: Piece) -> str:
        return obstacles.NONE if self._due(piece) else obstacles.NO_BUFF

    def apply(self, plan: Plan, piece: Piece) -> None:
        for behavior in self._due(piece):
            plan.charge(QUESTION)
            answered = behavior.recipe.triggers & self.triggers
            occasion = None
            if answered & WITHOUT_SUBJECT == 0:
                first = answered & -answered
                occasion = Occasion(first, piece, plan.holder, plan.behavior.recipe, 0)
            answer = Plan(plan.arena, behavior, occasion)
            if occasion is None or all_hold(behavior.recipe.watch.where, answer, piece):
                plan.arena.reactions.append(answer)

    def _due(self, piece: Piece) -> list[Behavior]:
        return [behavior for behavior in piece.passives if self.sets_off(behavior.recipe)]

    def sets_off(self, recipe: Recipe) -> bool:
        answered = recipe.triggers & self.triggers
        about_itself = answered & WITHOUT_SUBJECT != 0 or recipe.watch.who & SELF != 0
        return answered != 0 and about_itself and self.family in ("", recipe.family)


class Echo(Verb):
    """The passive that has just settled settles once more, for the same occasion."""

    def __init__(self) -> None:
        super().__init__("trigger")
        self.works_on_the_dead = True

    def apply(self, plan: Plan, piece: Piece) -> None:
        occasion = plan.occasion
        if occasion is not None and occasion.trigger == SETTLED and occasion.plan is not None:
            plan.charge(QUESTION)
            echo = Plan(plan.arena, occasion.plan.behavior, occasion.plan.occasion)
            echo.is_echo = True
            plan.arena.reactions.append(echo)
