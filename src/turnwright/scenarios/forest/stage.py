"""A DarkForest scenario's game, read back under the keys that a step can expect."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from turnwright.core.grid import Position
from turnwright.core.naming import snake_case
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import chance_against
from turnwright.forest.rules.hearing import exposure
from turnwright.forest.rules.knowledge import Notices
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.view import View
from turnwright.scenarios.compare import mismatch
from turnwright.scenarios.forest.models import Expectation, ForestScenario
from turnwright.scenarios.forest.setup import ScriptedDice, build_world

_NOBODY = -1


class Stage:
    def __init__(self, scenario: ForestScenario, ruleset: Ruleset) -> None:
        rng = Rng(scenario.seed)
        self.dice = ScriptedDice(rng, scenario.rolls)
        self.world = build_world(scenario, ruleset)
        self.session = Session(self.world, rng, self.dice)
        self.match = Match(self.session) if scenario.match else None
        self.names = [model.name for model in scenario.characters]
        self.began_in: str | None = None
        self.strikes: list[str] = []

    def _notices(self) -> Notices:
        return Notices() if self.match is None else self.match.notices

    def _view(self, character: Character) -> View:
        return View(self.session, character.id, self._notices())

    def id_of(self, name: str) -> int:
        return self.names.index(name) if name in self.names else _NOBODY

    def _named(self, name: str) -> Character:
        return self.world.character(self.id_of(name))

    def _cells(self, rooms: Iterable[int]) -> list[Position]:
        return [self.world.grid.position(room) for room in sorted(rooms)]

    def compare(self, expect: Expectation) -> Iterator[Text]:
        notices, turn = self._notices(), self.session.turn
        overall = {
            "turn": None if turn is None else self.names[turn.owner.id],
            "alive": [self.names[c.id] for c in self.world.characters if c.alive],
            "round": notices.round,
            "outcome": notices.outcome,
            "winner": None if notices.winner is None else self.names[notices.winner],
            "ending": notices.ending,
            "doomed": self._cells(self.world.bulletin.doomed),
            "closed": self._cells(self.world.bulletin.closed),
            "trapped": self._cells(self.world.traps),
            "phase": self.session.phase.value,
            "began_in": self.began_in,
            "strikes": self.strikes,
            "rolls_left": len(self.dice.script),
        }
        for key, actual in overall.items():
            if key in expect.model_fields_set:
                yield from mismatch(key, getattr(expect, key), actual)
        for pile in expect.loot:
            lying = self.world.loot.get(self.world.grid.room(pile.at))
            wanted = {item: count for item, count in pile.items.items() if count}
            yield from mismatch(f"loot.{list(pile.at)}", wanted, lying.counts() if lying else {})
        for key, read in self._readers().items():
            for name, value in getattr(expect, key).items():
                yield from mismatch(f"{key}.{name}", value, read(self._named(name), value))

    def _readers(self) -> dict[str, Callable[[Character, Any], object]]:
        """For each key that goes by name: its value, given the character and what was listed."""
        world, rules = self.world, self.world.ruleset
        return {
            "at": lambda c, _: world.grid.position(c.room),
            "life": lambda c, _: c.life,
            "wounds": lambda c, _: c.wounds,
            "hidden": lambda c, _: c.hidden,
            "exposure": lambda c, _: exposure(rules.hearing, c),
            "bag": lambda c, items: {item: c.bag.count(item) for item in items},
            "magazine": lambda c, guns: {gun: c.magazines.get(gun, 0) for gun in guns},
            "hears": lambda c, _: world.hints(c),
            "sees": lambda c, _: [self.names[other.id] for other in self._view(c).others],
            "visited": lambda c, _: [world.grid.position(r) for r in self._view(c).known.exits],
            "held": lambda c, _: c.held > 0,
            "exits": lambda c, _: self._cells(self._view(c).exits),
            "known_traps": lambda c, _: self._cells(self._view(c).known.traps),
            "clues": lambda c, _: sorted(k.kind for k in self._view(c).known.clues.get(c.room, [])),
            "sees_afar": lambda c, _: [self.names[other.id] for other in self._view(c).sightings],
            "glows": lambda c, _: self._view(c).glows,
            "compass": lambda c, _: self._view(c).known.needle or None,
            "reached": lambda c, _: c.reached,
            "statuses": lambda c, _: {status: borne.left for status, borne in c.statuses.items()},
            "charges": lambda c, items: {
                item: c.charges_left(rules.items[item]) if c.bag.count(item) else 0
                for item in items
            },
            "stats": lambda c, stats: {stat: getattr(c.stats, stat) for stat in stats},
            "lit": lambda c, _: self._cells(self._view(c).known.lit),
            "barred": lambda c, _: self._cells(self._view(c).known.bars.get(c.room, ())),
            "tidings": lambda c, _: self._cells({t.room for t in self._view(c).known.tidings}),
            "witnessed": lambda c, kinds: {
                kind: sum(snake_case(type(e).__name__) == kind for e in self._view(c).known.events)
                for kind in kinds
            },
            "hit_chance": lambda c, targets: {
                name: chance_against(rules.combat, c, self._named(name)) for name in targets
            },
        }
