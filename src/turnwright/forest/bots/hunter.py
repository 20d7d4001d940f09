"""The stronger bot: weighs each fight by its odds, lies in wait, and follows the story."""

from typing import Final

from turnwright.forest.bots.appraisal import hiding_hurts, passive_worth
from turnwright.forest.bots.errands import errand, is_biding, rivals_vigil
from turnwright.forest.bots.routes import beside, route_along, route_toward
from turnwright.forest.bots.tactics import (
    first_foe,
    fresh_trail,
    retreat_risk,
    senses_company,
    win_chance,
)
from turnwright.forest.bots.walker import Walker
from turnwright.forest.rules import commands
from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.commands import Command
from turnwright.forest.rules.features import CENTER
from turnwright.forest.rules.legal import unlockable
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.quarry import is_hunting, is_quarry
from turnwright.forest.rules.view import Figure, View

# The least chance of winning, in percent, at which it fights.
_WARY: Final = 75
_BOLD: Final = 58
_FINAL_DUEL: Final = 45
_DESPERATE: Final = 25
_PATIENCE: Final = 2  # turns in one ambush
_SAFE_TO_DISARM: Final = 80


class Hunter(Walker):
    def dares(self, view: View, foe: Figure) -> bool:
        needed = _BOLD
        if not view.exits and view.room not in view.known.bars:
            needed = 0  # the last room: waiting is a sure loss
        elif view.vigils or view.room == rivals_vigil(view) or is_quarry(view, foe.id):
            needed = _DESPERATE
        elif foe.kind is Kind.WANDERER:
            needed = 100 - retreat_risk(view, foe) // 2 - _DESPERATE
        elif len(view.notices.alive) <= 2:
            needed = _FINAL_DUEL
        elif is_biding(view):
            needed = _WARY
        return win_chance(view, foe) >= needed

    def stands(self, view: View, foe: Figure) -> bool:
        cornered = view.came_from in view.bulletin.doomed and len(view.exits) == 1
        safer = win_chance(view, foe) >= 100 - retreat_risk(view, foe)
        return cornered or safer or self.dares(view, foe)

    def act(self, view: View) -> Command:
        searching = not (view.explored or view.others) and self.wants_search(view)
        chore = self.outfitter.tend_gear(view, lights=False)
        if chore is None:
            chore = self.outfitter.choose_light(view, searching)
        if chore is not None:
            return chore
        foe = first_foe(view)
        if foe is not None and not (view.attacked or view.moved) and self.dares(view, foe):
            return commands.Attack(foe.id)
        if searching:
            return commands.EXPLORE
        chore = self._tinker(view)
        return commands.START_MOVEMENT if chore is None else chore

    def wants_search(self, view: View) -> bool:
        known = view.known
        if view.room == rivals_vigil(view):
            return True
        if "here" in view.hints:
            # Flushing someone out hands them the ambush, so it waits while it can.
            return len(view.exits) == 0 or is_hunting(view)
        if known.needle == "here" and known.needle_seeks in view.ruleset.items:
            return True
        return view.room not in known.searched or not (view.room in known.bare or view.me.hidden)

    def walk(self, view: View) -> int:
        urgent = rivals_vigil(view)
        if view.vigils:
            return NOWHERE
        if urgent == NOWHERE:
            urgent = errand(view)
        if urgent != NOWHERE:
            return self.head_for(view, urgent)
        if view.known.needle != "here" and view.known.needle_seeks in view.ruleset.items:
            if not self.on_course(view):
                self.route = route_along(view, view.known.needle, self.shunned(view), self.rng)
            if self.route:
                return self.route.pop()
        return self.prowl(view)

    def prowl(self, view: View) -> int:
        """With nothing pressing: after blood or its quarry, into ambush, or on to fresh rooms."""
        trail = beside(view, fresh_trail(view, "blood"))
        if trail != NOWHERE and view.me.wounds == 0 and trail not in self.shunned(view):
            self.route = []
            return trail
        if is_hunting(view):
            for direction in [*view.glows, *view.hints, fresh_trail(view, "tracks")]:
                if beside(view, direction) != NOWHERE:
                    self.route = []
                    return beside(view, direction)
        elif self._lies_in_wait(view):
            return NOWHERE
        center = view.bulletin.places[CENTER]
        if view.bulletin.doomed or view.bulletin.closed:
            return self.head_for(view, center)
        step = self.explore_on(view)
        return self.patrol(view) if step == NOWHERE else step

    def head_for(self, view: View, room: int) -> int:
        if room == view.room:
            return NOWHERE
        if self.aim != room or not self.on_course(view):
            self.aim = room
            self.route = route_toward(view, room, self.shunned(view), self.rng)
            if not self.route:
                self.route = route_toward(view, room, [], self.rng)
            if not self.route and view.room not in view.known.bars:
                # A bar that it remembers may have cleared since.
                for barred in sorted(view.known.bars):
                    self.route = self.route or route_toward(view, barred, [], self.rng)
        return self.route.pop() if self.route else NOWHERE

    def _lies_in_wait(self, view: View) -> bool:
        if not senses_company(view) or view.others or self.waited >= _PATIENCE:
            return False
        return not (view.me.statuses and hiding_hurts(view))

    def _tinker(self, view: View) -> Command | None:
        if view.others or view.me.hidden:
            return None
        if view.known.doors and view.room in view.known.doors:
            for room in unlockable(view):
                return commands.Unlock(view.known.grid.position(room))
        trap = view.known.traps.get(view.room)
        awaits_company = bool(view.vigils) or senses_company(view)
        if trap is None and awaits_company:
            for item in view.items:
                laid = item.trap
                if laid and passive_worth(view.ruleset, view.ruleset.traps[laid].effects, 1) <= 0:
                    return commands.SetTrap(item.id)
        elif trap is not None and not awaits_company:
            kind = view.ruleset.traps[trap]
            if kind.item and kind.disarm >= _SAFE_TO_DISARM:
                return commands.DISARM
        return None
