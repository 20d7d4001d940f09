"""Runs a DarkForest scenario: a bare session or a match, stepped through and compared."""

from collections.abc import Callable

from turnwright.core.text import Text
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.commands import Use
from turnwright.forest.rules.events import Struck
from turnwright.forest.rules.ruleset import ForestContent
from turnwright.forest.rules.state.session import session_to_data
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import choose_from
from turnwright.scenarios.forest import match as forest_match
from turnwright.scenarios.forest.checks import ScenarioChecks
from turnwright.scenarios.forest.models import ForestScenario, Step
from turnwright.scenarios.forest.rules import own_ruleset
from turnwright.scenarios.forest.stage import Stage
from turnwright.scenarios.steps import play_steps


def prepare(document: Document, content: ForestContent) -> Callable[[], list[Text]]:
    """Checks the scenario, and gives what runs it and lists its failures."""
    checker = Checker(document)
    scenario = checker.parse(ForestScenario, document.data)
    if scenario and "ruleset" not in document.data and scenario.ruleset not in content.rulesets:
        scenario = scenario.model_copy(update={"ruleset": content.standard.id})
    if scenario is not None and scenario.ruleset not in content.rulesets:
        cause = Text("there is no such ruleset", "没有这个规则集")
        checker.fault(("ruleset",), cause, choose_from(scenario.ruleset, content.rulesets))
    checker.raise_if_faulty()
    assert scenario is not None
    ruleset = own_ruleset(checker, scenario, content.rulesets[scenario.ruleset])
    ScenarioChecks(checker, scenario, ruleset).run()
    checker.raise_if_faulty()
    return lambda: play_steps(document, scenario.steps, _Playthrough(scenario, ruleset))


class _Playthrough(Stage):
    def check(self, index: int, step: Step) -> list[Text]:
        return list(self.compare(step.expect))

    def state(self) -> object:
        return session_to_data(self.session), len(self.dice.script), len(self.world.log)

    def do(self, step: Step) -> None:
        given = step.arguments()
        for key in given.keys() & {"who", "target"}:
            given[key] = self.id_of(given[key])
        if step.do == "fight":
            self._fight({self.id_of(n): Choice(c) for n, c in given["choices"].items()})
        elif step.do == "use_in_fight":
            (self.match or self.session).apply(given["who"], Use(given["item"]))
        elif self.match is not None:
            forest_match.act(self.match, {"do": step.do, **given})
        else:
            # A bare session has a method for each word, with the command's arguments.
            getattr(self.session, str(step.do))(**given)
        if self.session.encounter is not None:
            self.began_in = self.session.encounter.began_in.value

    def _fight(self, choices: dict[int, Choice]) -> None:
        told = len(self.world.log)
        if self.match is None:
            self.session.fight(choices)
        else:
            forest_match.fight(self.match, choices)
        news = self.world.log[told:]
        self.strikes = [self.names[event.who] for event in news if isinstance(event, Struck)]
