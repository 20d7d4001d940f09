"""The NPC: explores by the nearest unvisited room, and weighs up each round of a fight."""

from turnwright.core.rng import Rng
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.gear import tend_gear
from turnwright.forest.bots.routes import find_route
from turnwright.forest.rules import commands
from turnwright.forest.rules.character import are_foes
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import Figure, View


def retreat_chance(view: View, foe: Figure) -> int:
    """In percent."""
    temper, me = view.ruleset.npc, view.me
    chance = temper.retreat + temper.retreat_per_wound * me.wounds
    chance += temper.retreat_per_initiative * max(0, foe.initiative - me.initiative)
    chance += temper.retreat_per_protection * max(0, foe.protection - me.protection)
    if foe.weapon is not None and foe.weapon.ranged:
        chance += temper.retreat_facing_ranged
    if me.hidden:
        chance -= temper.hidden_courage
    return max(0, min(chance, 100))


class NpcController(Bot):
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.route: list[int] = []  # the goal first, the next step last
        self.avoid_until: dict[int, int] = {}  # by room, the last own turn on which it is shunned

    def propose(self, view: View) -> Command:
        encounter = view.encounter
        if encounter is not None:
            self.avoid_until[view.room] = view.known.turns + view.ruleset.npc.avoid_turns
            self.route = self.route[:1]  # keeps the goal, but the way there needs new thought
            if encounter.can_retreat and self._dares_not(view, encounter.opponent):
                return commands.RETREAT
            return commands.FIGHT
        return self._act(view) if view.phase is Phase.ACTION else self._walk(view)

    def _dares_not(self, view: View, foe: Figure) -> bool:
        return self.rng.below(100) < retreat_chance(view, foe)

    def _act(self, view: View) -> Command:
        chore = tend_gear(view)
        if chore is not None:
            return chore
        foes = [other for other in view.others if are_foes(view.me.kind, other.kind)]
        if foes:
            foe = foes[0]
            fresh = not (view.attacked or view.explored or view.moved)
            if fresh and not self._dares_not(view, foe):
                return commands.Attack(foe.id)
        elif not view.explored and (view.room not in view.known.searched or "here" in view.hints):
            return commands.EXPLORE
        return commands.START_MOVEMENT

    def _walk(self, view: View) -> Command:
        if view.moved or view.me.held > 0 or not view.exits:
            return commands.HIDE
        avoided = self._avoided(view)
        if view.known.unvisited and not self._on_course(view):
            self._plan(view, avoided)
        if view.known.unvisited and self.route:
            return commands.Move(view.known.grid.position(self.route.pop()))
        if self.rng.below(100) < view.ruleset.npc.hide:
            return commands.HIDE
        return commands.Move(view.known.grid.position(self._patrol(view, avoided)))

    def _avoided(self, view: View) -> list[int]:
        if self.avoid_until:
            now = view.known.turns
            self.avoid_until = {r: last for r, last in self.avoid_until.items() if last >= now}
        return list(self.avoid_until)

    def _on_course(self, view: View) -> bool:
        route = self.route
        return len(route) > 0 and route[0] in view.known.unvisited and route[-1] in view.exits

    def _plan(self, view: View, avoided: list[int]) -> None:
        known, here = view.known, view.room
        goal = self.route[0] if self.route else NOWHERE
        self.route = (
            find_route(known, here, goal, avoided, self.rng) if goal in known.unvisited else []
        )
        if not self.route:
            self.route = find_route(known, here, NOWHERE, avoided, self.rng)
        if not self.route and avoided:
            self.route = find_route(known, here, NOWHERE, [], self.rng)

    def _patrol(self, view: View, avoided: list[int]) -> int:
        """A random way on, which turns back only when it must."""
        safe = [to for to in view.exits if to not in avoided] or list(view.exits)
        return self.rng.choice([to for to in safe if to != view.came_from] or safe)
