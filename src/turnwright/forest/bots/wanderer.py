"""The wanderer, which seeks, avoids, fights and runs by its temper."""

from turnwright.core.rng import Rng
from turnwright.forest.bots.routes import beside, route_toward
from turnwright.forest.bots.tactics import first_foe, win_chance
from turnwright.forest.bots.walker import Walker
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.hearing import bearing
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.quarry import wanderer_of
from turnwright.forest.rules.ruleset import PLAIN_WANDERER, Temper
from turnwright.forest.rules.sight import is_legible
from turnwright.forest.rules.view import Figure, View


class WandererBot(Walker):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._temper: Temper | None = None

    def temper(self, view: View) -> Temper:
        if self._temper is None:
            self._temper = (wanderer_of(view, view.me.id) or PLAIN_WANDERER).temper
        return self._temper

    def stands(self, view: View, foe: Figure) -> bool:
        temper = self.temper(view)
        if temper.fights == "never" or _is_hurt(temper, view.me):
            return False
        return temper.runs_below_chance == 0 or win_chance(view, foe) >= temper.runs_below_chance

    def act(self, view: View) -> Command:
        temper = self.temper(view)
        if temper.fights != "always" or view.attacked or _is_hurt(temper, view.me):
            return commands.START_MOVEMENT
        foe = first_foe(view)
        if foe is not None:
            return commands.Attack(foe.id) if self.stands(view, foe) else commands.START_MOVEMENT
        if "here" in view.hints and not view.explored and "noise" not in temper.avoids:
            return commands.EXPLORE
        return commands.START_MOVEMENT

    def walk(self, view: View) -> int:
        temper = self.temper(view)
        if temper.avoids:
            feared = [way for sign in temper.avoids for way in _bearings(view, sign)]
            if feared:
                return self._away_from(view, feared)
        if view.room in self.shunned(view):
            return NOWHERE  # It does not run down what has fled, or nobody would ever get away.
        stirred = False
        for sign in temper.seeks:
            sensed = _bearings(view, sign)
            toward = [beside(view, direction) for direction in sensed]
            ways = [to for to in toward if to != NOWHERE]
            if ways:
                return self.rng.choice(ways)
            stirred = stirred or len(sensed) > 0
        if temper.haunts and not stirred:
            haunt = view.bulletin.places.get(temper.haunts, view.room)
            route = [] if haunt == view.room else route_toward(view, haunt, [], self.rng)
            if route:
                return route[-1]
        return self.patrol(view) if stirred or self.rng.below(100) < temper.roams else NOWHERE

    def _away_from(self, view: View, feared: list[str]) -> int:
        """Cornered, it hides."""
        barred = [beside(view, direction) for direction in feared]
        ways = [to for to in view.exits if to not in barred and to not in view.bulletin.doomed]
        return self.rng.choice(ways) if ways else NOWHERE


def _is_hurt(temper: Temper, me: Figure) -> bool:
    return me.life <= temper.runs_at_life or 0 < temper.runs_at_wounds <= me.wounds


def _bearings(view: View, sign: str) -> list[str]:
    """Where it senses that sign: directions, and `here`."""
    if sign == "noise":
        return view.hints
    if sign == "light":
        lit_here = any(other.stats.exposure > 0 for other in view.others)
        return [*view.glows, "here"] if lit_here else view.glows
    if sign == "humans":
        humans = [seen for seen in view.sightings if seen.id not in view.notices.wanderers]
        afar = [bearing(view.known.grid, view.room, seen.room) for seen in humans]
        return afar if first_foe(view) is None else [*afar, "here"]
    sight, now = view.ruleset.sight, view.notices.round
    return [
        clue.toward or "here"
        for clue in view.known.clues.get(view.room, [])
        if clue.kind == sign
        and sight is not None
        and is_legible(sight, clue, now, view.me.stats.reading)
    ]
