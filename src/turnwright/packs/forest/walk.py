"""How far a lone human gets on a map, and in its story.

Only what is sure to be there counts: starting bags, loot that cannot lie out of reach, what goals
give, and what wanderers leave. Cards, effects, rivals and the closing map are left out.
"""

from collections import Counter

from turnwright.core.text import Text
from turnwright.forest.rules.character import Kind, create_character
from turnwright.forest.rules.combat import Odds
from turnwright.forest.rules.features import Goal, Story
from turnwright.forest.rules.goals import answers_to
from turnwright.forest.rules.map import GameMap
from turnwright.forest.rules.ruleset import Body, Ruleset
from turnwright.forest.rules.spawning import lair_of, lay_out
from turnwright.packs.wording import quoted

_LACKS = Text(
    "needs {count} of {item}, and {found} can be had",
    "需要 {count} 个 {item}，但只能得到 {found} 个",
)
_FEW_VICTIMS = Text(
    "needs {count} of {target} killed, and {found} can be before the match is won",
    "需要击杀 {count} 个 {target}，但分出胜负之前只能击杀 {found} 个",
)
_OUT_OF_REACH = Text("lies out of reach", "所在的地点无法到达")
_TOO_LONG = Text("takes longer than the match", "耗时超过了对局的回合上限")


class Walk:
    """All that a lone human can get to. With no `start` the map is a maze, where all connects."""

    def __init__(self, ruleset: Ruleset, start: int | None) -> None:
        self.ruleset = ruleset
        self.starts = [] if start is None else [start]
        self.map: GameMap | None = None if ruleset.drawn is None else lay_out(ruleset.drawn)
        self.bag = Counter(ruleset.human.bag)
        self.rooms: set[int] = set()
        self.seals: set[str] = set()
        self.slain: set[int] = set()  # wanderers, by their place in the ruleset
        self.scattered = ruleset.match.loot  # until it is picked up
        self._flooded: object = None
        self.spread()

    def spread(self) -> None:
        """Picks up all that it can reach, and opens all that it can open."""
        while self._enter_rooms() or self._take_spoils():
            pass

    def may_find_scattered(self) -> bool:
        """On a drawn map, loot may fall in any room."""
        drawn = self.ruleset.drawn
        return drawn is None or len(self.rooms) + len(drawn.closed) == drawn.width * drawn.height

    def can_kill(self, body: Body, room: int | None) -> bool:
        """Whether it can get at one who starts so, with a weapon that needs no rounds."""
        if room is not None and room not in self.rooms:
            return False
        ruleset = self.ruleset
        stats = create_character(ruleset, body, Text("", ""), Kind.NPC, 0).stats
        weapons = (ruleset.items[item].weapon for item in +self.bag if item in ruleset.items)
        return any(
            Odds(ruleset.combat, weapon, False, stats.agility, stats.protection).chance > 0
            for weapon in weapons
            if weapon is not None and weapon.magazine == 0
        )

    def is_given(self, goal: Goal) -> bool:
        """Whether the goal counts with nothing done for it."""
        return False

    def settle(self, goal: Goal, wanted: bool) -> None:
        self.bag.subtract(goal.has if goal.spends else {})
        self.bag.update(goal.gives)

    def _enter_rooms(self) -> bool:
        drawn, game_map = self.ruleset.drawn, self.map
        if drawn is None or game_map is None:
            return False
        for door in game_map.all_doors():
            if door.locked and (self.bag[door.key] > 0 or (door.seal and door.seal in self.seals)):
                game_map.set_door(door.opened())
        ways = tuple(self.starts), [door.locked for door in game_map.all_doors()]
        if ways == self._flooded:
            return False
        self._flooded = ways
        fresh = {room for at in self.starts for room in self.flood(at, backward=False)} - self.rooms
        self.rooms |= fresh
        for room in fresh:
            self.bag.update(drawn.loot.get(room, {}))
        return bool(fresh)

    def _take_spoils(self) -> bool:
        ruleset, before = self.ruleset, self.bag.total()
        if self.may_find_scattered():
            for cache in self.scattered:
                self.bag.update({item: n * cache.copies for item, n in cache.items.items()})
            self.scattered = ()
        for index, wanderer in enumerate(ruleset.wanderers):
            lair = None if ruleset.drawn is None else lair_of(ruleset, index)
            if index not in self.slain and self.can_kill(wanderer.body, lair):
                self.slain.add(index)
                bag = wanderer.body.bag
                self.bag.update(
                    {item: n for item, n in bag.items() if not ruleset.items[item].innate}
                )
                self.bag.update(wanderer.drops)
        return self.bag.total() > before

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
        wanted = with_forerunners(story, wanted)
        left = sorted(story.goals, key=lambda goal: goal.id not in wanted)
        while left and left[0].id in wanted:
            waiting = {goal.id for goal in left}
            ready = (g for g in left if waiting.isdisjoint(g.after) and not self._obstacle(g))
            step = next(ready, None)
            if step is None:
                return left[0], self._obstacle(left[0]) or _OUT_OF_REACH
            left.remove(step)
            self.settle(step, step.id in wanted)
            self.seals.add(step.opens)
            self.spread()
        return None

    def _obstacle(self, goal: Goal) -> Text | None:
        if self.is_given(goal):
            return None
        for item, count in goal.has.items():
            if self.bag[item] < count:
                return _LACKS.fill(count=count, item=quoted(item), found=self.bag[item])
        for target, count in goal.kills.items():
            if (found := self._victims(target)) < count:
                return _FEW_VICTIMS.fill(count=count, target=quoted(target), found=found)
        drawn = self.ruleset.drawn
        for place in [goal.at, *goal.visits]:
            if place and drawn is not None and drawn.places[place] not in self.rooms:
                return _OUT_OF_REACH
        # A vigil that waits for a round begins before that round's turn, which then counts.
        last = max(goal.hold + 1, goal.round + max(0, goal.hold - 1))
        return _TOO_LONG if last > self.ruleset.match.round_limit else None

    def _victims(self, target: str) -> int:
        """Killing the last rival wins the match before any goal is checked."""
        ruleset = self.ruleset
        wanderers = sum(answers_to(target, ruleset.wanderers[index]) for index in self.slain)
        if answers_to(target, None) and self.can_kill(ruleset.human, None):
            return wanderers + max(0, ruleset.match.humans - 2)
        return wanderers


def with_forerunners(story: Story, wanted: set[str]) -> set[str]:
    """Those goals, and all that they come after."""
    for goal in reversed(story.goals):
        if goal.id in wanted:
            wanted = wanted | set(goal.after)
    return wanted
