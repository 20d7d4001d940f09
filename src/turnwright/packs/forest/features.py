"""Checks and builds the statuses, room kinds, traps, stories and maps that rulesets refer to."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import Status, triggers_of
from turnwright.forest.rules.features import Card, DrawnMap, Ending, Goal, RoomKind, Story, TrapKind
from turnwright.forest.rules.stats import STATS, stats_of
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath
from turnwright.packs.forest import checks
from turnwright.packs.forest.drawing import read_drawing
from turnwright.packs.forest.effect_checks import check_effects
from turnwright.packs.forest.effects import build_effects, on_self, trait_mask
from turnwright.packs.forest.models import (
    DrawnMapModel,
    GoalModel,
    RoomKindModel,
    StatusModel,
    StoryModel,
    TrapModel,
)
from turnwright.packs.model import Id

M = TypeVar("M")
T = TypeVar("T")

_NO_CONDITION = Text(
    "a goal needs `has`, `at`, `kills`, `visits`, `round` or `after`",
    "目标至少要有 `has`、`at`、`kills`、`visits`、`round` 或 `after` 之一",
)
_LATER_GOAL = Text("`after` can only name a goal written above", "`after` 只能引用写在前面的目标")
_NOT_WORN = Text("`stuck` is for items", "`stuck` 只用于物品")
_FELT = Text(
    "a trap that `wounds` or `holds` is noticed", "带 `wounds` 或 `holds` 的陷阱必然会被察觉"
)
_NO_LOCK = Text("a door needs a `key` or a `seal`", "门需要有 `key` 或 `seal`")


class Features:
    """Each by id. A faulty one stays as None, so that naming it is not a second fault."""

    def __init__(self, checker: Checker, data: dict[str, Any]) -> None:
        self._checker = checker
        self._data = data
        self._items: Collection[str] = data.get("items", {})
        self.statuses = self.read_section("statuses", StatusModel, self._status)
        self.rooms = self.read_section("rooms", RoomKindModel, self._room_kind)
        self.traps = self.read_section("traps", TrapModel, self._trap)
        self.stories = self.read_section("stories", StoryModel, self._story)
        self.maps = self.read_section("maps", DrawnMapModel, self._map)

    def read_section(
        self, section: str, kind: type[M], build: Callable[[KeyPath, M], T | None]
    ) -> dict[str, T | None]:
        read: dict[str, T | None] = {}
        for key, entry in self._data.get(section, {}).items():
            faults = len(self._checker.faults)
            self._checker.parse(Id, key, (section, key))
            model = self._checker.parse_entry(kind, entry, (section, key))
            built = None if model is None else build((section, key), model)
            read[key] = built if len(self._checker.faults) == faults else None
        return read

    def known_ids(self) -> dict[str, Any]:
        """By section, all that an effect may name."""
        return self._data

    def _status(self, path: KeyPath, model: StatusModel) -> Status:
        check_effects(self._checker, path, "status", model.effects, self.known_ids())
        if "stuck" in model.traits:
            self._checker.fault((*path, "traits"), _NOT_WORN)
        key, effects = str(path[-1]), build_effects("status", str(path[-1]), model.effects)
        stats = stats_of({stat.id: getattr(model, stat.id) for stat in STATS})
        name, traits = model.name.text(), trait_mask(model.traits)
        return Status(
            key, name, model.icon, model.turns, stats, traits, effects, triggers_of(effects)
        )

    def _room_kind(self, path: KeyPath, model: RoomKindModel) -> RoomKind:
        for index, card in enumerate(model.cards):
            self._check_items((*path, "cards", index, "items"), card.items)
        cards = tuple(Card(card.items, card.copies, card.needs) for card in model.cards)
        check_effects(self._checker, path, "room", model.effects, self.known_ids())
        effects = build_effects("room", str(path[-1]), model.effects)
        return RoomKind(str(path[-1]), model.name.text(), model.icon, model.depth, cards, effects)

    def _trap(self, path: KeyPath, model: TrapModel) -> TrapKind:
        if model.item:
            checks.check_item_id(self._checker, (*path, "item"), model.item, self._items)
        check_effects(self._checker, path, "trap", model.effects, self.known_ids())
        if model.unnoticed and (model.wounds or model.holds):
            self._checker.fault((*path, "unnoticed"), _FELT)
        plain = model.model_dump(exclude={"name", "item", "effects"})
        steps = on_self(noise=model.noise, hold=model.holds, wound=model.wounds)
        plain["effects"] = build_effects("trap", str(path[-1]), model.effects, ("sprung", steps))
        return TrapKind(id=str(path[-1]), name=model.name.text(), item=model.item or "", **plain)

    def _story(self, path: KeyPath, model: StoryModel) -> Story:
        goals: list[Goal] = []
        for key, goal in model.goals.items():
            self._check_goal((*path, "goals", key), goal, model, [g.id for g in goals])
            plain = goal.model_dump(
                include={"has", "hold", "noise", "spends", "gives", "kills", "round"}
            )
            at, opens = goal.at or "", goal.opens or ""
            after, visits = tuple(goal.after), tuple(dict.fromkeys(goal.visits))
            text = goal.text.text() if goal.text else Text("", "")  # worded with each ruleset
            goals.append(Goal(key, text, after, at=at, opens=opens, visits=visits, **plain))
        endings = []
        for key, ending in model.endings.items():
            for index, needed in enumerate(ending.goals):
                where = (*path, "endings", key, "goals", index)
                checks.check_id(self._checker, where, checks.GOAL, needed, model.goals)
            endings.append(Ending(key, ending.name.text(), ending.text.text(), tuple(ending.goals)))
        items = tuple(dict.fromkeys(item for goal in goals for item in goal.has))
        name, text = model.name.text(), model.text.text()
        deeds = any(goal.kills or goal.visits or goal.round for goal in goals)
        return Story(str(path[-1]), name, text, tuple(goals), tuple(endings), items, deeds)

    def _check_goal(
        self, path: KeyPath, goal: GoalModel, story: StoryModel, above: list[str]
    ) -> None:
        self._check_items((*path, "has"), goal.has)
        self._check_items((*path, "gives"), goal.gives)
        if not (goal.has or goal.at or goal.after or goal.kills or goal.visits or goal.round):
            self._checker.fault(path, _NO_CONDITION)
        for index, earlier in enumerate(goal.after):
            where = (*path, "after", index)
            exists = checks.check_id(self._checker, where, checks.GOAL, earlier, story.goals)
            if exists and earlier not in above:
                self._checker.fault(where, _LATER_GOAL)

    def _map(self, path: KeyPath, model: DrawnMapModel) -> DrawnMap | None:
        checker = self._checker
        for symbol, room in model.rooms.items():
            where = (*path, "rooms", symbol)
            self._check_items((*where, "loot"), room.loot)
            if room.kind:
                checks.check_id(checker, (*where, "kind"), checks.ROOM_KIND, room.kind, self.rooms)
            if room.trap:
                checks.check_id(checker, (*where, "trap"), checks.TRAP, room.trap, self.traps)
        for symbol, door in model.doors.items():
            if door.key:
                checks.check_item_id(
                    checker, (*path, "doors", symbol, "key"), door.key, self._items
                )
            elif not door.seal:
                checker.fault((*path, "doors", symbol), _NO_LOCK)
        return read_drawing(checker, path, model)

    def _check_items(self, path: KeyPath, ids: Collection[str]) -> None:
        checks.check_item_keys(self._checker, path, ids, self._items)
