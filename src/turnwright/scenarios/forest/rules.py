"""The ruleset of one DarkForest scenario: a named one, under what the scenario defines itself."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import (
    CombatRules,
    Ruleset,
    SearchRules,
    SightRules,
    Wanderer,
    nth_wanderer,
)
from turnwright.packs.document import Checker, sound_entries
from turnwright.packs.faults import KeyPath
from turnwright.packs.forest import checks
from turnwright.packs.forest.build import build_timed_event
from turnwright.packs.forest.features import Features
from turnwright.packs.forest.models import CombatModel
from turnwright.packs.forest.playable import check_story_names
from turnwright.packs.forest.ruleset_checks import check_ruleset_parts
from turnwright.scenarios.forest.models import ForestScenario

M = TypeVar("M")
T = TypeVar("T")

_NO_MAP = Text("a scenario needs just one of `map` and `drawn`", "场景须有且只有 `map` 或 `drawn`")


class _OwnFeatures(Features):
    """Its drawings may also name the ruleset's kinds of room and trap."""

    def __init__(self, checker: Checker, base: Ruleset) -> None:
        self._inherited: dict[str, Any] = {
            "rooms": base.rooms,
            "traps": base.traps,
            "statuses": base.statuses,
        }
        super().__init__(checker, {**checker.document.data, "items": base.items})

    def known_ids(self) -> dict[str, Any]:
        own = super().known_ids()
        return own | {name: {**base, **own.get(name, {})} for name, base in self._inherited.items()}

    def read_section(
        self, section: str, kind: type[M], build: Callable[[KeyPath, M], T | None]
    ) -> dict[str, T | None]:
        return {**self._inherited.get(section, {}), **super().read_section(section, kind, build)}


def own_ruleset(checker: Checker, scenario: ForestScenario, base: Ruleset) -> Ruleset:
    """Raises `ContentError` on a fault, as no position can be checked against faulty rules."""
    features = _OwnFeatures(checker, base)
    curve = [{"value": value, "chance": chance} for value, chance in base.combat.curve]
    numbers = asdict(base.combat) | {"curve": curve} | scenario.combat
    combat = checker.parse(CombatModel, numbers, ("combat",))
    check_ruleset_parts(
        checker, (), {"combat": numbers, **_given(checker)}, base.items, features.known_ids()
    )
    if scenario.drawn is not None:
        checks.check_id(checker, ("drawn",), checks.MAP, scenario.drawn, features.maps)
    maps = (scenario.map is not None) + (scenario.drawn is not None)
    if maps > 1 or (maps == 0 and base.drawn is None):
        checker.fault(("map",), _NO_MAP)
    checker.raise_if_faulty()
    assert combat is not None
    points = tuple((point.value, point.chance) for point in combat.curve)
    ruleset = replace(
        base,
        combat=CombatRules(curve=points, **combat.model_dump(exclude={"curve"})),
        rooms=sound_entries(features.rooms),
        traps=sound_entries(features.traps),
        statuses=sound_entries(features.statuses),
        drawn=features.maps.get(scenario.drawn or "") if maps else base.drawn,
    )
    if "story" in scenario.model_fields_set:
        ruleset = replace(ruleset, story=features.stories.get(scenario.story or ""))
    if scenario.countdown is not None:
        ruleset = replace(ruleset, countdown=tuple(map(build_timed_event, scenario.countdown)))
    if scenario.search is not None:
        ruleset = replace(ruleset, search=SearchRules(**scenario.search.model_dump()))
    if scenario.sight is not None:
        ruleset = replace(ruleset, sight=SightRules(**scenario.sight.model_dump()))
    ruleset = replace(ruleset, match=replace(base.match, places=()))  # only a maze has those
    check_story_names(checker, (), ruleset)
    return replace(ruleset, wanderers=_wanderers(checker, scenario, base))


def _wanderers(checker: Checker, scenario: ForestScenario, base: Ruleset) -> tuple[Wanderer, ...]:
    """In the order of their seats. The ruleset's follow, since its story may name them."""
    by_id = {wanderer.id: wanderer for wanderer in base.wanderers if wanderer.id}
    seated: list[Wanderer] = []
    for index, character in enumerate(scenario.characters):
        if character.wanderer is not None:
            where = ("characters", index, "wanderer")
            checks.check_id(checker, where, checks.QUARRY, character.wanderer, by_id)
        if character.wanders:
            seated.append(by_id.get(character.wanderer or "") or nth_wanderer(base, len(seated)))
    return (*seated, *base.wanderers)


def _given(checker: Checker) -> dict[str, Any]:
    return {k: v for k, v in checker.document.data.items() if k in ("story", "countdown")}
