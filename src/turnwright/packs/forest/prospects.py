"""How far a human might get with luck and with its rivals' help. What fails here cannot be done."""

from collections import Counter

from turnwright.forest.rules.effects.words import Effect, Step
from turnwright.forest.rules.features import CENTER, Goal
from turnwright.forest.rules.ruleset import Body, Ruleset
from turnwright.packs.forest.models.basics import MAX_AMOUNT
from turnwright.packs.forest.walk import Walk


class HopefulWalk(Walk):
    """It sets out from every spawn, with all that cards, effects and the dead could ever give."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._fired: set[tuple[str, str, int]] = set()
        super().__init__(ruleset, None if ruleset.drawn is None else ruleset.drawn.spawns[0])
        self.starts = list(ruleset.drawn.spawns) if ruleset.drawn else []
        self.seals.update(event.opens for event in ruleset.countdown if event.opens)
        self.bag.update(_windfalls(ruleset))
        for event in ruleset.countdown:
            self._fire(event.effects)
        for kind in _kinds(ruleset):
            self._fire(ruleset.rooms[kind].effects)
        for trap in _traps(ruleset):
            self._fire(ruleset.traps[trap].effects)
        self.spread()

    def spread(self) -> None:
        """Each item that it comes by may also be used."""
        fired = -1
        while fired < len(self._fired):
            fired = len(self._fired)
            super().spread()
            for item in (+self.bag).keys() & self.ruleset.items.keys():
                self._fire(self.ruleset.items[item].effects)
                self._lay(self.ruleset.items[item].trap)

    def may_find_scattered(self) -> bool:
        return True

    def can_kill(self, body: Body, room: int | None) -> bool:
        return True

    def is_given(self, goal: Goal) -> bool:
        return bool(goal.opens) and goal.opens in self.seals

    def settle(self, goal: Goal, wanted: bool) -> None:
        """Rivals may reach it too, and die with what it gave them."""
        if wanted and goal.spends and not self.is_given(goal):
            self.bag.subtract(goal.has)
        self.bag.update({item: n * self.ruleset.match.humans for item, n in goal.gives.items()})

    def _fire(self, effects: tuple[Effect, ...]) -> None:
        for effect in effects:
            name = (effect.source, effect.source_id, effect.place)
            if name not in self._fired and not effect.shorthand:
                self._fired.add(name)
                for step in effect.steps:
                    self._take(step)

    def _take(self, step: Step) -> None:
        """As often as it likes, and wherever it helps."""
        if step.do in ("give", "drop"):
            self.bag.update(dict.fromkeys(step.items, MAX_AMOUNT))
        elif step.do == "open":
            self.seals.add(step.what)
        elif step.do == "apply" and step.what in self.ruleset.statuses:
            self._fire(self.ruleset.statuses[step.what].effects)
        elif step.do == "trap":
            self._lay(step.what)
        elif step.do == "move" and step.what == CENTER and self.ruleset.drawn is not None:
            self.starts.append(self.ruleset.drawn.places[CENTER])
        elif step.do == "unlock" and self.map is not None:
            for door in self.map.all_doors():
                if door.key:
                    self.map.set_door(door.opened())

    def _lay(self, trap: str) -> None:
        if trap in self.ruleset.traps:
            self._fire(self.ruleset.traps[trap].effects)


def _kinds(ruleset: Ruleset) -> set[str]:
    drawn, weights = ruleset.drawn, ruleset.match.rooms
    kinds = set(drawn.kinds.values()) if drawn else {kind for kind in weights if weights[kind]}
    return kinds & ruleset.rooms.keys()


def _traps(ruleset: Ruleset) -> dict[str, int]:
    drawn = ruleset.drawn
    laid = Counter(ruleset.match.traps) + Counter(drawn.traps.values() if drawn else ())
    return {trap: copies for trap, copies in laid.items() if trap in ruleset.traps}


def _windfalls(ruleset: Ruleset) -> Counter[str]:
    rivals = ruleset.match.humans - 1
    found = Counter({item: n * rivals for item, n in ruleset.human.bag.items()})
    for event in ruleset.countdown:
        found.update(event.drop)
    for kind in _kinds(ruleset):
        for card in ruleset.rooms[kind].cards:
            found.update({item: n * card.copies for item, n in card.items.items()})
    for trap, copies in _traps(ruleset).items():
        if ruleset.traps[trap].item:
            found[ruleset.traps[trap].item] += copies
    return found
