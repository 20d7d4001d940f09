"""The wanderer: follows noise, attacks what it meets, and never retreats."""

from typing import Final

from turnwright.forest.bots.routes import beside
from turnwright.forest.bots.tactics import first_foe
from turnwright.forest.bots.walker import Walker
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.view import Figure, View

_RESTLESS: Final = 50  # percent of quiet turns on which it roams


class WandererBot(Walker):
    def stands(self, view: View, foe: Figure) -> bool:
        return True

    def act(self, view: View) -> Command:
        foe = first_foe(view)
        if foe is not None and not view.attacked:
            return commands.Attack(foe.id)
        if "here" in view.hints and not (view.explored or view.attacked):
            return commands.EXPLORE
        return commands.START_MOVEMENT

    def walk(self, view: View) -> int:
        """It does not run down what has just fled from it, or nobody would ever get away."""
        if view.room in self.shunned(view):
            return NOWHERE
        toward = [beside(view, direction) for direction in view.hints]
        ways = [to for to in toward if to != NOWHERE]
        if ways:
            return self.rng.choice(ways)
        return self.patrol(view) if view.hints or self.rng.below(100) < _RESTLESS else NOWHERE
