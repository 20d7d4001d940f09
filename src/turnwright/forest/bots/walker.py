"""What the shipped bots share: the shape of a turn, a kept route, and leaving closing rooms."""

from typing import Any, Final

from turnwright.core.rng import Rng
from turnwright.forest.bots.bot import Bot
from turnwright.forest.bots.gear import Outfitter
from turnwright.forest.bots.occasion import Occasion
from turnwright.forest.bots.routes import find_route, route_to_safety
from turnwright.forest.bots.tactics import first_foe
from turnwright.forest.bots.tricks import best_trick, tricks_at_hand
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.map import MAX_SIDE, NOWHERE, Grid, among
from turnwright.forest.rules.turn import Phase
from turnwright.forest.rules.view import Figure, View

# A frozen dataclass is slow to make, and the same few are wanted again and again.
_MOVES: Final[list[Command | None]] = [None] * (MAX_SIDE * MAX_SIDE)


def _move(grid: Grid, room: int) -> Command:
    x, y = grid.position(room)
    move = _MOVES[y * MAX_SIDE + x]
    if move is None:
        move = _MOVES[y * MAX_SIDE + x] = commands.Move((x, y))
    return move


class Walker(Bot):
    """A subclass says when it `stands`, how it will `act` and where it will `walk`.

    Its view may be borrowed from the match, so it must change nothing in it, and keep nothing.
    """

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.route: list[int] = []  # the goal first, the next step last
        self.aim = NOWHERE  # what the route was planned toward, if that may lie beyond its end
        self.avoid_until: dict[int, int] = {}  # by room, the last own turn on which it is shunned
        self.waited = 0  # turns on end spent hiding
        self.tried: list[str] = []  # the items used since it last moved or hid: each only once
        self.outfitter = Outfitter()

    def stands(self, view: View, foe: Figure) -> bool:
        """Whether it attacks in a round in which it could retreat."""
        raise NotImplementedError

    def act(self, view: View) -> Command:
        raise NotImplementedError

    def walk(self, view: View) -> int:
        """One of the exits, or `NOWHERE` to hide."""
        raise NotImplementedError

    def propose(self, view: View) -> Command:
        encounter = view.encounter
        if encounter is not None:
            self.avoid_until[view.room] = view.known.turns + view.ruleset.npc.avoid_turns
            self.route = self.route[:1]  # keeps the goal, but the way there needs new thought
            retreats = encounter.can_retreat and not self.stands(view, encounter.opponent)
            choice = commands.RETREAT if retreats else commands.FIGHT
            return self._prepare(view, choice) if view.ready else choice
        if view.phase is Phase.ACTION:
            return self._prepare(view, self.act(view)) if view.ready else self.act(view)
        if self.tried:
            self.tried = []
        to = NOWHERE if view.moved or view.me.held > 0 or not view.exits else self._step(view)
        self.waited = self.waited + 1 if to == NOWHERE else 0
        return commands.HIDE if to == NOWHERE else _move(view.known.grid, to)

    def memory(self) -> dict[str, Any]:
        return {
            "rng": list(self.rng.state()),
            "route": self.route.copy(),
            "aim": self.aim,
            "avoid_until": [[room, last] for room, last in self.avoid_until.items()],
            "waited": self.waited,
            **({"tried": self.tried.copy()} if self.tried else {}),
        }

    def recall(self, memory: dict[str, Any]) -> None:
        a, b, c, d = memory["rng"]
        self.rng.restore((a, b, c, d))
        self.route, self.aim, self.waited = list(memory["route"]), memory["aim"], memory["waited"]
        self.avoid_until = {pair[0]: pair[1] for pair in memory["avoid_until"]}
        self.tried = list(memory.get("tried", []))

    def shunned(self, view: View) -> list[int]:
        """The rooms of its recent fights."""
        now = view.known.turns
        rooms = [room for room, last in self.avoid_until.items() if last >= now]
        if len(rooms) < len(self.avoid_until):
            self.avoid_until = {room: self.avoid_until[room] for room in rooms}
        return rooms

    def on_course(self, view: View) -> bool:
        return len(self.route) > 0 and among(self.route[-1], view.exits)

    def explore_on(self, view: View) -> int:
        """The next step toward the nearest unvisited room, or `NOWHERE` if there is none."""
        unvisited = view.known.unvisited
        if not unvisited:
            return NOWHERE
        goal = self.route[0] if self.route else NOWHERE
        if not (goal in unvisited and self.on_course(view)):
            avoided, self.aim = self.shunned(view), NOWHERE
            self.route = find_route(view, goal, avoided, self.rng) if goal in unvisited else []
            if not self.route:
                self.route = find_route(view, NOWHERE, avoided, self.rng)
            if not self.route and avoided:
                self.route = find_route(view, NOWHERE, [], self.rng)
        return self.route.pop() if self.route else NOWHERE

    def patrol(self, view: View) -> int:
        """A random way on, which turns back only when it must."""
        avoided = self.shunned(view)
        safe = [to for to in view.exits if to not in avoided] or list(view.exits)
        return self.rng.choice([to for to in safe if to != view.came_from] or safe)

    def _prepare(self, view: View, plan: Command) -> Command:
        """An item to use before it fights or moves on, or else the plan itself."""
        encounter, ends = view.encounter, plan is commands.START_MOVEMENT
        if encounter is None and not ends and not isinstance(plan, commands.Attack):
            return plan
        items = tricks_at_hand(view, self.tried)
        if not items:
            return plan
        foe = first_foe(view) if encounter is None else encounter.opponent
        leaving = plan is commands.RETREAT
        if foe is not None and (ends or (encounter is not None and not encounter.can_retreat)):
            leaving = not self.stands(view, foe)
        ahead = self.route[-1] if self.on_course(view) else NOWHERE
        return best_trick(Occasion(view, foe, leaving, ahead), items, self.tried) or plan

    def _step(self, view: View) -> int:
        doomed = view.bulletin.doomed
        if doomed and view.room in doomed:
            self.route = []
            way_out = route_to_safety(view, self.rng)
            return way_out[-1] if way_out else NOWHERE
        to = self.walk(view)
        if doomed and to in doomed:
            self.route = []
            return NOWHERE
        return to
