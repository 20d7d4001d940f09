"""Policies that should not pay. Each is the hunter with one judgement replaced by a habit."""

from typing import Final

from turnwright.forest.bots.hunter import Hunter
from turnwright.forest.bots.routes import beside
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.view import Figure, View

_LOOTING_ROUNDS: Final = 12


class AlwaysFlee(Hunter):
    """Starts no fight and leaves each one as soon as it may."""

    def dares(self, view: View, foe: Figure) -> bool:
        return False

    def stands(self, view: View, foe: Figure) -> bool:
        return False


class AlwaysAttack(Hunter):
    """Goes after every sound, and never retreats."""

    def dares(self, view: View, foe: Figure) -> bool:
        return True

    def wants_search(self, view: View) -> bool:
        return "here" in view.hints or super().wants_search(view)

    def prowl(self, view: View) -> int:
        for direction in view.hints:
            if beside(view, direction) != NOWHERE:
                return beside(view, direction)
        step = self.explore_on(view)
        return self.patrol(view) if step == NOWHERE else step


class AlwaysHide(Hunter):
    """Never searches, and moves only to leave a closing room."""

    def wants_search(self, view: View) -> bool:
        return False

    def walk(self, view: View) -> int:
        return NOWHERE


class LootAndStall(Hunter):
    """Loots, then hides, and avoids every fight that it can until one rival is left."""

    def dares(self, view: View, foe: Figure) -> bool:
        rivals = [who for who in view.notices.alive if who not in view.notices.wanderers]
        return len(rivals) <= 2 and super().dares(view, foe)

    def walk(self, view: View) -> int:
        return self.explore_on(view) if view.notices.round <= _LOOTING_ROUNDS else NOWHERE
