"""How far a human might get with luck and with its rivals' help. What fails here cannot be done."""

from collections import Counter

from turnwright.forest.rules.features import Goal
from turnwright.forest.rules.ruleset import Body, Ruleset
from turnwright.packs.forest.walk import Walk


class HopefulWalk(Walk):
    """It sets out from every spawn, with all that cards, drops and the dead could ever give."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(ruleset, None if ruleset.drawn is None else ruleset.drawn.spawns[0])
        self.starts = list(ruleset.drawn.spawns) if ruleset.drawn else []
        self.seals.update(event.opens for event in ruleset.countdown if event.opens)
        self.bag.update(_windfalls(ruleset))
        self.spread()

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


def _windfalls(ruleset: Ruleset) -> Counter[str]:
    match, drawn = ruleset.match, ruleset.drawn
    found = Counter({item: n * (match.humans - 1) for item, n in ruleset.human.bag.items()})
    for event in ruleset.countdown:
        found.update(event.drop)
    kinds = set(drawn.kinds.values()) if drawn else {k for k, n in match.rooms.items() if n}
    for kind in kinds & ruleset.rooms.keys():
        for card in ruleset.rooms[kind].cards:
            found.update({item: n * card.copies for item, n in card.items.items()})
    traps = Counter(match.traps) + Counter(drawn.traps.values() if drawn else ())
    for trap, copies in traps.items():
        if trap in ruleset.traps and ruleset.traps[trap].item:
            found[ruleset.traps[trap].item] += copies
    return found
