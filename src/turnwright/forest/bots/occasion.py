"""What an effect would be worth here and now, by what a bot can see and hear."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.forest.bots.appraisal import LIFE, WOUND, step_worth, traits_worth
from turnwright.forest.bots.routes import beside
from turnwright.forest.bots.tactics import retreat_risk, senses_company
from turnwright.forest.rules.effects.words import TURN, UNPURSUED, Effect, Step
from turnwright.forest.rules.map import NOWHERE
from turnwright.forest.rules.quarry import is_hunting
from turnwright.forest.rules.stats import NO_STATS
from turnwright.forest.rules.view import Figure, View

_FATAL: Final = -1000
_ESCAPE: Final = 30
_HANDY: Final = 4


@mypyc_attr(acyclic=True, free_list_len=1)
class Occasion:
    """`leaving` is whether the bot wants to be away from `foe`. `ahead` is its next room."""

    def __init__(self, view: View, foe: Figure | None, leaving: bool, ahead: int) -> None:
        self.view = view
        self.foe = foe
        self.leaving = leaving
        self.ahead = ahead
        self.suspects = _suspects(view)
        self.wary = foe is not None or len(self.suspects) > 0 or senses_company(view)

    def may_pay(self, effect: Effect) -> bool:
        """A quick test, which spares `worth` a try at every room in range."""
        for step in effect.steps:
            if step.who or step.do in ("unlock", "open", "drop"):
                return True
            if self.wary and (step.do != "light" or self.suspects):
                return True
        return False

    def worth(self, effect: Effect, room: i64, beyond: i64) -> int:
        """Of setting it off in `room`, on the passage to `beyond` if there is one."""
        if not self._fits(self.view.me, effect.only_if, effect.unless):
            return 0
        total = 0
        for step in effect.steps:
            if not step.who:
                total += self._on_rooms(step, room, beyond)
                continue
            near = self.view.known.grid.distance(self.view.room, room) <= step.within
            if step.who in ("self", "owner") or (step.who == "everyone" and near):
                total += self._on_me(step, room)
            if step.who in ("other", "others", "everyone"):
                total += self._on_others(step, room, near)
        return total * effect.chance

    def _on_me(self, step: Step, room: i64) -> int:
        view, me, do = self.view, self.view.me, step.do
        if not self._fits(me, step.only_if, step.unless):
            return 0
        if do == "wound" or do == "damage":
            per_life = view.ruleset.combat.wounds_per_life
            lost = step.amount if do == "damage" else (me.wounds + step.amount) // per_life
            return _FATAL if lost >= me.life else step_worth(view.ruleset, step)
        if do == "move":
            cut_off = not view.exits or me.held > 0
            stays = step.what == "there" and room in view.bulletin.doomed
            flees = self.leaving or (cut_off and view.room in view.bulletin.doomed)
            goes = step.what != "there" or room != view.room
            return _ESCAPE if flees and goes and not stays else -_HANDY
        if do == "noise" and self.foe is None and not self.wary and is_hunting(view):
            return _HANDY  # a call for its quarry
        if do == "reveal":
            return self._news(step, room)
        if do == "refill":
            spent = view.spent.get(step.what, 0)
            low = spent >= min(step.amount, view.ruleset.items[step.what].charges - 1)
            return _HANDY if spent > 0 and low else 0
        if do == "hide" and not self.wary:
            return 0
        worth = self._on_figure(step, me)
        return self._boon(step, worth) if do == "apply" and worth > 0 else worth

    def _boon(self, step: Step, worth: int) -> int:
        """A good status is saved for when it would count."""
        status, foe = self.view.ruleset.statuses[step.what], self.foe
        if status.traits & UNPURSUED:
            if self.leaving and foe is not None and retreat_risk(self.view, foe) > 0:
                return worth + _ESCAPE
            worth -= traits_worth(UNPURSUED)
        mends = status.triggers & TURN != 0 and self.view.me.wounds > 0
        lasting = (step.lasts or status.turns) == 0
        plain = status.stats is NO_STATS and not status.traits
        if plain and {each.do for effect in status.effects for each in effect.steps} == {"heal"}:
            return worth if self.view.me.wounds > 0 or lasting else 0
        return worth if self.wary or mends or lasting or status.stats.exploration > 0 else 0

    def _on_others(self, step: Step, room: i64, near: bool) -> int:
        view, foe, total = self.view, self.foe, 0
        met = view.encounter is not None if step.who == "other" else near
        if foe is not None and met and self._fits(foe, step.only_if, step.unless):
            if step.do == "move":
                total += _ESCAPE if self.leaving else -_HANDY
            else:
                total -= self._on_figure(step, foe)
        if step.who != "other" and step.do != "remove":
            for suspect in self.suspects:
                if view.known.grid.distance(suspect, room) <= step.within:
                    total -= step_worth(view.ruleset, step) // 2
        return total

    def _on_figure(self, step: Step, figure: Figure) -> int:
        do = step.do
        if do == "heal":
            return WOUND * min(step.amount, figure.wounds)
        if do in ("apply", "remove") and (step.what in figure.statuses) == (do == "apply"):
            return 0
        if do in ("hide", "expose") and figure.hidden == (do == "hide"):
            return 0
        return step_worth(self.view.ruleset, step)

    def _news(self, step: Step, room: i64) -> int:
        view, known = self.view, self.view.known
        if step.what == "people" or step.what == "loot":
            now = view.notices.round
            stale = not any(t.kind == step.what and now - t.made <= 2 for t in known.tidings)
            wanted = step.what == "loot" or (self.wary and self.foe is None)
            return _HANDY if stale and wanted else 0
        rooms = known.grid.within(room, step.within)
        new = sum(r not in known.exits and r not in view.bulletin.closed for r in rooms)
        return _HANDY if 3 * new >= len(rooms) else 0

    def _on_rooms(self, step: Step, room: i64, beyond: i64) -> int:
        view, known, do = self.view, self.view.known, step.do
        away = known.grid.distance(view.room, room)
        if do == "unlock" or do == "open":
            for door in known.doors.get(room, ()):
                fits = door.seal == step.what if do == "open" else bool(door.key)
                if door.locked and fits and beyond in (NOWHERE, door.beyond(room)):
                    return _HANDY
            barred = known.bars.get(room, ())
            clears = bool(barred) and (beyond == NOWHERE or beyond in barred)
            return _HANDY if do == "unlock" and clears else 0
        if do == "drop":
            return _HANDY if away == 0 else 0
        if not self.wary:
            return 0
        close = sum(known.grid.distance(s, room) <= step.within for s in self.suspects)
        if do == "close":
            return _HANDY * close if away > step.within and room != self.ahead else -LIFE
        if do == "muffle":
            return _HANDY if view.exposure > 0 else 0
        if do == "amplify" or do == "shrink":
            return 0  # it falls on the user as on anyone
        if do == "bar":
            return self._bar(step, away, beyond, close)
        if do == "noise":
            # A lure should draw them off, and not across one's own path.
            return away + close if away > 0 and room != self.ahead else 0
        if do == "light":
            return _HANDY * close + int(away > step.within) if close else 0
        if do == "trap":
            return 0 if room in known.traps or room == self.ahead else _HANDY * close + 1
        return 1  # a false clue, or a wiped one

    def _bar(self, step: Step, away: int, beyond: i64, close: int) -> int:
        view = self.view
        if view.room in view.bulletin.doomed:
            return -LIFE
        if beyond == NOWHERE or step.within > 0:
            if away > step.within:
                return _HANDY * close
            return _HANDY if view.vigils and self.foe is None and view.exits else 0
        spare = bool(view.vigils) or (len(view.exits) > 1 and beyond != self.ahead)
        return _HANDY if spare and beyond in view.exits and beyond in self.suspects else 0

    def _fits(self, figure: Figure, only_if: str, unless: str) -> bool:
        if only_if and not self._has(figure, only_if):
            return False
        return not (unless and self._has(figure, unless))

    def _has(self, figure: Figure, word: str) -> bool:
        if word == "wounded":
            return figure.wounds > 0
        if word == "hidden":
            return figure.hidden
        if word == "human":
            return figure.id not in self.view.notices.wanderers
        item = self.view.ruleset.items.get(word)
        if item is None:
            return word in figure.statuses
        if item.slot:
            return figure.equipment.get(item.slot) is item
        return figure is self.view.me and word in self.view.bag


def _suspects(view: View) -> list[int]:
    """The rooms that may hold someone whom it has not met."""
    rooms: list[int] = [seen.room for seen in view.sightings]
    for told in view.known.tidings:
        if told.kind != "loot" and view.notices.round - told.made <= 1:
            rooms.append(told.room)
    for direction in view.glows + view.hints if view.glows else view.hints:
        room = view.room if direction == "here" else beside(view, direction)
        if room != NOWHERE:
            rooms.append(room)
    return rooms if len(rooms) < 2 else list(set(rooms))
