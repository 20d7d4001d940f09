"""Runs a DarkForest scenario: a bare session or a match, stepped through and compared."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from turnwright.core.errors import Refused
from turnwright.core.grid import Position
from turnwright.core.naming import snake_case
from turnwright.core.rng import Rng
from turnwright.core.text import Text
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice, chance_against
from turnwright.forest.rules.events import Struck
from turnwright.forest.rules.hearing import exposure
from turnwright.forest.rules.knowledge import Notices
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.ruleset import ForestContent, Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.snapshot import snapshot
from turnwright.forest.rules.view import View
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import choose_from
from turnwright.scenarios.compare import mismatch
from turnwright.scenarios.forest import match as forest_match
from turnwright.scenarios.forest.checks import ScenarioChecks
from turnwright.scenarios.forest.models import Expectation, ForestScenario, Step
from turnwright.scenarios.forest.rules import own_ruleset
from turnwright.scenarios.forest.setup import ScriptedDice, build_world

_NOBODY = -1
_AT_STEP = Text(
    "step {number} (line {line}): {failure}", "第 {number} 步（第 {line} 行）：{failure}"
)
_REFUSED = Text("`{do}` was refused: {why}", "`{do}` 被拒绝：{why}")
_ACCEPTED = Text(
    "`{do}` should have been refused, but was accepted", "`{do}` 本应被拒绝，却被接受了"
)
_CHANGED = Text("`{do}` was refused, but changed the game", "`{do}` 被拒绝，却改变了对局")


def prepare(document: Document, content: ForestContent) -> Callable[[], list[Text]]:
    """Checks the scenario, and gives what runs it and lists its failures."""
    checker = Checker(document)
    scenario = checker.parse(ForestScenario, document.data)
    if scenario is not None and scenario.ruleset not in content.rulesets:
        cause = Text("there is no such ruleset", "没有这个规则集")
        checker.fault(("ruleset",), cause, choose_from(scenario.ruleset, content.rulesets))
    checker.raise_if_faulty()
    assert scenario is not None
    ruleset = own_ruleset(checker, scenario, content.rulesets[scenario.ruleset])
    ScenarioChecks(checker, scenario, ruleset).run()
    checker.raise_if_faulty()
    return lambda: _Playthrough(scenario, ruleset).run(document)


class _Playthrough:
    def __init__(self, scenario: ForestScenario, ruleset: Ruleset) -> None:
        rng = Rng(scenario.seed)
        self.steps = scenario.steps
        self.dice = ScriptedDice(rng, scenario.rolls)
        self.world = build_world(scenario, ruleset)
        self.session = Session(self.world, rng, self.dice)
        self.match = Match(self.session) if scenario.match else None
        self.names = [model.name for model in scenario.characters]
        self.began_in: str | None = None
        self.strikes: list[str] = []

    def run(self, document: Document) -> list[Text]:
        failures: list[Text] = []
        for index, step in enumerate(self.steps):
            found = list(self._compare(step.expect)) if step.expect else self._command(step)
            line = document.place(("steps", index)).line
            failures += (_AT_STEP.fill(number=index + 1, line=line, failure=f) for f in found)
            if found and step.do:
                break  # the later steps were written for a game that did not happen
        return failures

    def _command(self, step: Step) -> list[Text]:
        before = self._state() if step.refused else None
        try:
            self._do(step)
        except Refused as refusal:
            if not step.refused:
                return [_REFUSED.fill(do=step.do, why=refusal.text)]
            return [] if self._state() == before else [_CHANGED.fill(do=step.do)]
        if self.session.encounter is not None:
            self.began_in = self.session.encounter.began_in.value
        return [_ACCEPTED.fill(do=step.do)] if step.refused else []

    def _state(self) -> object:
        return snapshot(self.session), len(self.dice.script), len(self.world.log)

    def _do(self, step: Step) -> None:
        session = self.session
        if step.choices is not None:
            self._fight({self._id(n): Choice(c) for n, c in step.choices.items()})
        elif self.match is not None:
            data = step.model_dump(mode="json", exclude={"refused"}, exclude_none=True)
            if step.target is not None:
                data["target"] = self._id(step.target)
            forest_match.act(self.match, data)
        elif step.who is not None:
            session.begin_turn(self._id(step.who))
        elif step.target is not None:
            session.attack(self._id(step.target))
        elif step.to is not None:
            getattr(session, str(step.do))(step.to)
        elif step.item is not None:
            getattr(session, str(step.do))(step.item)
        else:
            getattr(session, str(step.do))()

    def _fight(self, choices: dict[int, Choice]) -> None:
        told = len(self.world.log)
        if self.match is None:
            self.session.fight(choices)
        else:
            forest_match.fight(self.match, choices)
        news = self.world.log[told:]
        self.strikes = [self.names[event.who] for event in news if isinstance(event, Struck)]

    def _notices(self) -> Notices:
        return Notices() if self.match is None else self.match.notices

    def _view(self, character: Character) -> View:
        return View(self.session, character.id, self._notices())

    def _id(self, name: str) -> int:
        return self.names.index(name) if name in self.names else _NOBODY

    def _named(self, name: str) -> Character:
        return self.world.character(self._id(name))

    def _cells(self, rooms: Iterable[int]) -> list[Position]:
        return [self.world.grid.position(room) for room in sorted(rooms)]

    def _compare(self, expect: Expectation) -> Iterator[Text]:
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
            "witnessed": lambda c, kinds: {
                kind: sum(snake_case(type(e).__name__) == kind for e in self._view(c).known.events)
                for kind in kinds
            },
            "hit_chance": lambda c, targets: {
                name: chance_against(rules.combat, c, self._named(name)) for name in targets
            },
        }
