"""How far a lone human gets on a map, and in its story.

Only what is sure to be there counts: starting bags, fixed loot and what goals give. Cards and
timed events do not. Rivals and the closing map are left out of the reckoning.
"""

from collections import Counter

from turnwright.core.text import Text
from turnwright.forest.rules.features import Goal, Story
from turnwright.forest.rules.map import GameMap
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.spawning import lay_out
from turnwright.packs.wording import quoted

_LACKS = Text(
    "needs {count} of {item}, and {found} can be had",
    "需要 {count} 个 {item}，但只能得到 {found} 个",
)
_OUT_OF_REACH = Text("lies out of reach", "所在的地点无法到达")
_TOO_LONG = Text("takes longer than the match", "耗时超过了对局的回合上限")


class Walk:
    """All that a lone human can get to. With no `start` the map is a maze, where all connects."""

    def __init__(self, ruleset: Ruleset, start: int | None) -> None:
        self.ruleset, self.start = ruleset, start
        self.map: GameMap | None = None if ruleset.drawn is None else lay_out(ruleset.drawn)
        self.bag = Counter(ruleset.human.bag)
        self.rooms: set[int] = set()
        self.seals: set[str] = set()
        if self.map is None:  # scattered over a drawn map, it may fall behind a lock
            for cache in ruleset.match.loot:
                self.bag.update({item: n * cache.copies for item, n in cache.items.items()})
        self.spread()

    def again(self) -> "Walk":
        return Walk(self.ruleset, self.start)

    def spread(self) -> None:
        """Picks up all that it can reach, and opens all that it can open."""
        drawn, game_map = self.ruleset.drawn, self.map
        if drawn is None or game_map is None or self.start is None:
            return
        while True:
            for door in game_map.all_doors():
                if door.locked and (
                    self.bag[door.key] > 0 or (door.seal and door.seal in self.seals)
                ):
                    game_map.set_door(door.opened())
            fresh = self.flood(self.start, backward=False) - self.rooms
            if not fresh:
                return
            self.rooms |= fresh
            for room in fresh:
                self.bag.update(drawn.loot.get(room, {}))

    def flood(self, start: int, backward: bool) -> set[int]:
        game_map, found, queue = self.map, {start}, [start]
        assert game_map is not None
        for room in queue:
            for other in game_map.grid.adjacent(room):
                step = (other, room) if backward else (room, other)
                if other not in found and game_map.can_move(*step):
                    found.add(other)
                    queue.append(other)
        return found

    def pursue(self, story: Story, wanted: set[str]) -> tuple[Goal, Text] | None:
        """Reaches the wanted goals, and others only when stuck. Gives the first that it cannot."""
        for goal in reversed(story.goals):
            if goal.id in wanted:
                wanted = wanted | set(goal.after)
        left = sorted(story.goals, key=lambda goal: goal.id not in wanted)
        while left and left[0].id in wanted:
            waiting = {goal.id for goal in left}
            ready = (g for g in left if waiting.isdisjoint(g.after) and not self._obstacle(g))
            step = next(ready, None)
            if step is None:
                return left[0], self._obstacle(left[0]) or _OUT_OF_REACH
            left.remove(step)
            self.bag.subtract(step.has if step.spends else {})
            self.bag.update(step.gives)
            self.seals.add(step.opens)
            self.spread()
        return None

    def _obstacle(self, goal: Goal) -> Text | None:
        for item, count in goal.has.items():
            if self.bag[item] < count:
                return _LACKS.fill(count=count, item=quoted(item), found=self.bag[item])
        drawn = self.ruleset.drawn
        if goal.at and drawn is not None and drawn.places[goal.at] not in self.rooms:
            return _OUT_OF_REACH
        return _TOO_LONG if goal.hold >= self.ruleset.match.round_limit else None
