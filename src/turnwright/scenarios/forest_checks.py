"""Faults in a DarkForest scenario's position and expectations.

A command's argument is not checked here: naming a stranger or a far room is for the rules to
refuse, and a scenario may want to see that they do.
"""

from collections import Counter

from turnwright.core.grid import Position, manhattan
from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from
from turnwright.packs.forest.checks import check_equip, check_held, check_item_id, check_item_keys
from turnwright.packs.wording import quoted
from turnwright.scenarios.forest_models import (
    CharacterModel,
    Expectation,
    ForestScenario,
    LootModel,
)

_BY_NAME = ("at", "life", "wounds", "hidden", "exposure", "bag", "magazine", "hears", "hit_chance")


class ScenarioChecks:
    def __init__(self, checker: Checker, scenario: ForestScenario, ruleset: Ruleset) -> None:
        self._checker = checker
        self._scenario = scenario
        self._ruleset = ruleset
        self._names = [character.name for character in scenario.characters]

    def run(self) -> None:
        scenario = self._scenario
        self._check_map()
        self._check_loot(("loot",), scenario.loot)
        for index, character in enumerate(scenario.characters):
            if character.name in self._names[:index]:
                cause = Text("another character has this name", "已有同名的角色")
                self._checker.fault(("characters", index, "name"), cause)
            self._check_character(("characters", index), character)
        for index, step in enumerate(scenario.steps):
            if step.expect is not None:
                self._check_expectation(("steps", index, "expect"), step.expect)

    def _check_map(self) -> None:
        for index, (a, b) in enumerate(self._scenario.map.walls):
            path = ("map", "walls", index)
            self._check_cell((*path, 0), a)
            self._check_cell((*path, 1), b)
            if manhattan(a, b) != 1:
                cause = Text(
                    "a wall stands between two adjacent rooms", "墙必须位于两个相邻房间之间"
                )
                self._checker.fault(path, cause)
        for index, cell in enumerate(self._scenario.map.closed):
            self._check_cell(("map", "closed", index), cell)

    def _check_loot(self, path: KeyPath, piles: list[LootModel]) -> None:
        for index, pile in enumerate(piles):
            self._check_cell((*path, index, "at"), pile.at)
            check_item_keys(self._checker, (*path, index, "items"), pile.items, self._ruleset.items)

    def _check_character(self, path: KeyPath, character: CharacterModel) -> None:
        checker, items = self._checker, self._ruleset.items
        self._check_cell((*path, "at"), character.at)
        self._check_at_most(
            (*path, "wounds"), character.wounds, self._ruleset.combat.wounds_per_life - 1
        )
        check_item_keys(checker, (*path, "bag"), character.bag, items)
        bag = Counter(self._ruleset.human.bag) + Counter(character.bag)
        check_equip(checker, (*path, "equip"), character.equip, bag, items)
        for gun, rounds in character.magazine.items():
            at = (*path, "magazine", gun)
            if check_item_id(checker, at, gun, items):
                check_held(checker, at, gun, bag)
                weapon = items[gun].weapon
                self._check_at_most(at, rounds, 0 if weapon is None else weapon.magazine)

    def _check_expectation(self, path: KeyPath, expect: Expectation) -> None:
        self._check_loot((*path, "loot"), expect.loot)
        for index, name in enumerate(expect.strikes or []):
            self._check_name((*path, "strikes", index), name)
        for key in _BY_NAME:
            for name, value in getattr(expect, key).items():
                at = (*path, key, name)
                self._check_name(at, name)
                if key == "at":
                    self._check_cell(at, value)
                elif key in ("bag", "magazine"):
                    check_item_keys(self._checker, at, value, self._ruleset.items)
                elif key == "hit_chance":
                    for target in value:
                        self._check_name((*at, target), target)

    def _check_name(self, path: KeyPath, name: str) -> None:
        if name not in self._names:
            cause = Text("there is no character {name}", "没有角色 {name}").fill(name=quoted(name))
            self._checker.fault(path, cause, choose_from(name, self._names))

    def _check_cell(self, path: KeyPath, cell: Position) -> None:
        last_x, last_y = self._scenario.map.width - 1, self._scenario.map.height - 1
        if not (0 <= cell[0] <= last_x and 0 <= cell[1] <= last_y):
            cause = Text(f"{list(cell)} is off the map", f"{list(cell)} 不在地图内")
            fix = Text(
                f"Rooms run from [0, 0] to [{last_x}, {last_y}]",
                f"房间坐标从 [0, 0] 到 [{last_x}, {last_y}]",
            )
            self._checker.fault(path, cause, fix)

    def _check_at_most(self, path: KeyPath, value: int, most: int) -> None:
        if value > most:
            cause = Text(f"{value} is too many", f"{value} 太多了")
            self._checker.fault(path, cause, Text(f"Use at most {most}", f"最多为 {most}"))
