"""Faults in a DarkForest scenario's position and expectations.

A command's argument is not checked here: naming a stranger or a far room is for the rules to
refuse, and a scenario may want to see that they do.
"""

from collections import Counter
from collections.abc import Collection
from typing import get_origin

from turnwright.core.events import Event
from turnwright.core.grid import Position, manhattan
from turnwright.core.naming import snake_case
from turnwright.core.text import Text
from turnwright.forest.rules import events
from turnwright.forest.rules.match import OUTCOMES
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.stats import STAT_BY_ID
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from
from turnwright.packs.forest.checks import check_equip, check_held, check_item_id, check_item_keys
from turnwright.packs.wording import quoted
from turnwright.scenarios.forest.models import (
    CharacterModel,
    Expectation,
    ForestScenario,
    LootModel,
)
from turnwright.scenarios.forest.setup import body_of

_BY_NAME = [
    key for key, field in Expectation.model_fields.items() if get_origin(field.annotation) is dict
]
_OF_A_MATCH = ("round", "outcome", "winner", "ending", "doomed", "closed", "reached")
_BEARINGS = (
    "here",
    "north",
    "south",
    "east",
    "west",
    "northeast",
    "northwest",
    "southeast",
    "southwest",
)
_EVENTS = [
    snake_case(name)
    for name, kind in vars(events).items()
    if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
]
_NO_EVENT = Text("there is no event {name}", "没有事件 {name}")
_NO_ENDING = Text("the story has no ending {name}", "剧情里没有结局 {name}")
_NO_GOAL = Text("the story has no goal {name}", "剧情里没有目标 {name}")
_NO_STATUS = Text("there is no status {name}", "没有状态 {name}")
_NO_STAT = Text("there is no stat {name}", "没有属性 {name}")
_NO_BEARING = Text("there is no bearing {name}", "没有方位 {name}")
_NO_OUTCOME = Text("there is no outcome {name}", "没有结局 {name}")
_NO_CHARACTER = Text("there is no character {name}", "没有角色 {name}")


class ScenarioChecks:
    def __init__(self, checker: Checker, scenario: ForestScenario, ruleset: Ruleset) -> None:
        self._checker = checker
        self._scenario = scenario
        self._ruleset = ruleset
        self._names = [character.name for character in scenario.characters]
        size = scenario.map or ruleset.drawn
        assert size is not None
        self._last = size.width - 1, size.height - 1
        story = ruleset.story
        self._goals = [goal.id for goal in story.goals] if story else []
        self._endings = [ending.id for ending in story.endings] if story else []

    def run(self) -> None:
        scenario = self._scenario
        self._check_map()
        self._check_loot(("loot",), scenario.loot)
        for index, character in enumerate(scenario.characters):
            if character.name in self._names[:index]:
                cause = Text("another character has this name", "已有同名的角色")
                self._checker.fault(("characters", index, "name"), cause)
            self._check_character(("characters", index), character)
        if scenario.match:
            self._check_match()
        for index, step in enumerate(scenario.steps):
            if step.expect is not None:
                self._check_expectation(("steps", index, "expect"), step.expect)

    def _check_match(self) -> None:
        scenario = self._scenario
        if sum(not c.wanders and c.life != 0 for c in scenario.characters) < 2:
            cause = Text("a match needs two living humans", "对局至少需要两个活着的人")
            self._checker.fault(("match",), cause)
        for index, step in enumerate(scenario.steps):
            if step.do == "begin_turn":
                cause = Text("a match begins each turn itself", "对局会自动开始每个回合")
                self._checker.fault(
                    ("steps", index, "do"), cause, Text("Remove this step", "请删去这一步")
                )

    def _check_map(self) -> None:
        if self._scenario.map is None:
            return
        for index, (a, b) in enumerate(self._scenario.map.walls):
            path = ("map", "walls", index)
            self._check_cell((*path, 0), a)
            self._check_cell((*path, 1), b)
            if manhattan(a, b) != 1:
                cause = Text(
                    "a wall stands between two adjacent rooms", "墙必须位于两个相邻房间之间"
                )
                self._checker.fault(path, cause)
        self._check_cells(("map", "closed"), self._scenario.map.closed)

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
        bag = Counter(body_of(character, self._ruleset).bag) + Counter(character.bag)
        check_equip(checker, (*path, "equip"), character.equip, bag, items)
        for status in character.statuses:
            self._check_among(
                (*path, "statuses", status), status, self._ruleset.statuses, _NO_STATUS
            )
        for item, left in character.charges.items():
            at = (*path, "charges", item)
            if check_item_id(checker, at, item, items):
                check_held(checker, at, item, bag)
                self._check_at_most(at, left, items[item].charges)
        for gun, rounds in character.magazine.items():
            at = (*path, "magazine", gun)
            if check_item_id(checker, at, gun, items):
                check_held(checker, at, gun, bag)
                weapon = items[gun].weapon
                self._check_at_most(at, rounds, 0 if weapon is None else weapon.magazine)

    def _check_expectation(self, path: KeyPath, expect: Expectation) -> None:
        self._check_loot((*path, "loot"), expect.loot)
        for key in ("strikes", "alive"):
            self._check_names((*path, key), getattr(expect, key) or [])
        for key in ("turn", "winner"):
            if getattr(expect, key) is not None:
                self._check_name((*path, key), getattr(expect, key))
        if expect.outcome is not None:
            self._check_among((*path, "outcome"), expect.outcome, OUTCOMES, _NO_OUTCOME)
        if expect.ending is not None:
            self._check_among((*path, "ending"), expect.ending, self._endings, _NO_ENDING)
        for key in ("doomed", "closed", "trapped"):
            self._check_cells((*path, key), getattr(expect, key) or [])
        for key in _OF_A_MATCH:
            if key in expect.model_fields_set and not self._scenario.match:
                cause = Text("only a match has this", "只有对局才有这一项")
                self._checker.fault(
                    (*path, key), cause, Text("Add `match: true`", "请加上 `match: true`")
                )
        for key in _BY_NAME:
            for name, value in getattr(expect, key).items():
                at = (*path, key, name)
                self._check_name(at, name)
                if key == "at":
                    self._check_cell(at, value)
                elif key in ("bag", "magazine", "charges"):
                    check_item_keys(self._checker, at, value, self._ruleset.items)
                elif key == "hit_chance":
                    for target in value:
                        self._check_name((*at, target), target)
                elif key in ("sees", "sees_afar"):
                    self._check_names(at, value)
                elif key in ("visited", "exits", "known_traps", "lit", "barred", "tidings"):
                    self._check_cells(at, value)
                elif key == "compass" and value is not None:
                    self._check_among(at, value, _BEARINGS, _NO_BEARING)
                elif key == "reached":
                    for index, goal in enumerate(value):
                        self._check_among((*at, index), goal, self._goals, _NO_GOAL)
                elif key == "statuses":
                    for status in value:
                        self._check_among((*at, status), status, self._ruleset.statuses, _NO_STATUS)
                elif key == "stats":
                    for stat in value:
                        self._check_among((*at, stat), stat, STAT_BY_ID, _NO_STAT)
                elif key == "witnessed":
                    for kind in value:
                        self._check_among((*at, kind), kind, _EVENTS, _NO_EVENT)

    def _check_names(self, path: KeyPath, names: list[str]) -> None:
        for index, name in enumerate(names):
            self._check_name((*path, index), name)

    def _check_name(self, path: KeyPath, name: str) -> None:
        self._check_among(path, name, self._names, _NO_CHARACTER)

    def _check_among(self, path: KeyPath, name: str, known: Collection[str], cause: Text) -> None:
        if name not in known:
            self._checker.fault(path, cause.fill(name=quoted(name)), choose_from(name, known))

    def _check_cells(self, path: KeyPath, cells: list[Position]) -> None:
        for index, cell in enumerate(cells):
            self._check_cell((*path, index), cell)

    def _check_cell(self, path: KeyPath, cell: Position) -> None:
        last_x, last_y = self._last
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
