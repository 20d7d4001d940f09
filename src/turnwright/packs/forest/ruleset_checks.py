"""Faults within one ruleset: ids that lead nowhere, and numbers that contradict each other."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import Any

from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.forest.bots.registry import BOTS
from turnwright.forest.rules.features import CENTER, KINDS_OF_QUARRY
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.spawning import packed_spawns
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath
from turnwright.packs.forest import checks
from turnwright.packs.forest.checks import check_equip, check_id, check_item_keys
from turnwright.packs.forest.effect_checks import check_effects
from turnwright.packs.forest.models import (
    NO_STORY,
    BodyModel,
    CombatModel,
    MatchModel,
    RulesetModel,
    TimedEventModel,
    WandererModel,
)


def check_ruleset_parts(
    checker: Checker,
    path: KeyPath,
    entry: object,
    items: Mapping[str, Item | None],
    known: Mapping[str, Any],
    model: RulesetModel | None = None,
) -> None:
    """Checks each well-formed part, so that a fault in one hides none in another.

    `model` is the whole entry, if that is known to be well formed.
    """
    parts: dict[str, Any] = {}
    for key, field in RulesetModel.model_fields.items():
        if not isinstance(entry, dict) or key not in entry:
            continue
        if model is not None:
            parts[key] = getattr(model, key)
        else:
            # The parse of the whole ruleset has already told these faults.
            parts[key] = Checker(checker.document).parse(field.annotation, entry[key])
    data = checker.document.data
    if human := parts.get("human"):
        _check_body(checker, (*path, "human"), human, items)
    for index, wanderer in enumerate(parts.get("wanderers") or []):
        _check_wanderer(checker, (*path, "wanderers", index), wanderer, items)
    if combat := parts.get("combat"):
        _check_combat(checker, (*path, "combat"), combat)
    if story := parts.get("story"):
        check_id(
            checker, (*path, "story"), checks.STORY, story, [*data.get("stories", {}), NO_STORY]
        )
    if drawn := parts.get("map"):
        check_id(checker, (*path, "map"), checks.MAP, drawn, data.get("maps", {}))
    _check_countdown(checker, (*path, "countdown"), parts.get("countdown") or [], items)
    for index, event in enumerate(parts.get("countdown") or []):
        check_effects(checker, (*path, "countdown", index), "event", event.effects, known)
    if match := parts.get("match"):
        _check_match(checker, (*path, "match"), match, items)
        if not drawn:
            _check_space(checker, (*path, "match"), match)


def _check_body(
    checker: Checker, path: KeyPath, body: BodyModel, items: Mapping[str, Item | None]
) -> None:
    check_item_keys(checker, (*path, "bag"), body.bag, items)
    check_equip(checker, (*path, "equip"), body.equip, body.bag, items)


def _check_wanderer(
    checker: Checker, path: KeyPath, wanderer: WandererModel, items: Mapping[str, Item | None]
) -> None:
    _check_body(checker, path, wanderer, items)
    check_item_keys(checker, (*path, "drops"), wanderer.drops, items)
    check_id(checker, (*path, "bot"), checks.BOT, wanderer.bot, BOTS)
    if wanderer.id in KINDS_OF_QUARRY:
        cause = Text(
            "in a goal's `kills` this word means a whole kind", "在 `kills` 里这个词指一整类"
        )
        checker.fault((*path, "id"), cause, Text("Choose another id", "请换一个 id"))
    temper = wanderer.temper
    for index, sign in enumerate(temper.avoids):
        # What it only seeks by default gives way to what it is told to avoid.
        if "seeks" in temper.model_fields_set and sign in temper.seeks:
            cause = Text("it cannot both seek and avoid this", "不能既追寻又躲避同一样东西")
            checker.fault((*path, "temper", "avoids", index), cause)


def _check_combat(checker: Checker, path: KeyPath, combat: CombatModel) -> None:
    if combat.lowest_chance > combat.highest_chance:
        cause = Text("this is above `highest_chance`", "这个值高于 `highest_chance`")
        checker.fault((*path, "lowest_chance"), cause)
    for index, (low, high) in enumerate(pairwise(combat.curve), 1):
        if high.value <= low.value or high.chance < low.chance:
            cause = Text(
                "along the curve, values must rise and chances must not fall",
                "曲线上的数值必须递增，命中率不能下降",
            )
            checker.fault((*path, "curve", index), cause)


def _check_countdown(
    checker: Checker, path: KeyPath, countdown: list[TimedEventModel], items: Collection[str]
) -> None:
    for index, event in enumerate(countdown):
        check_item_keys(checker, (*path, index, "drop"), event.drop, items)
        if any(event.id == earlier.id for earlier in countdown[:index]):
            cause = Text("an earlier event has this id", "前面已有事件使用这个 id")
            checker.fault((*path, index, "id"), cause)
        if not (event.closes or event.exposure or event.drop or event.opens or event.effects):
            fix = Text(
                "Give it `closes`, `exposure`, `drop`, `opens` or `effects`",
                "请加上 `closes`、`exposure`、`drop`、`opens` 或 `effects`",
            )
            checker.fault(
                (*path, index), Text("this event does nothing", "这个事件没有任何效果"), fix
            )


def _check_match(
    checker: Checker, path: KeyPath, match: MatchModel, known: Collection[str]
) -> None:
    data = checker.document.data
    check_item_keys(checker, (*path, "locked_doors"), match.locked_doors, known)
    for kind in match.rooms:
        check_id(checker, (*path, "rooms", kind), checks.ROOM_KIND, kind, data.get("rooms", {}))
    for trap in match.traps:
        check_id(checker, (*path, "traps", trap), checks.TRAP, trap, data.get("traps", {}))
    for index, bot in enumerate(match.bots):
        check_id(checker, (*path, "bots", index), checks.BOT, bot, BOTS)
    for index, cache in enumerate(match.loot):
        check_item_keys(checker, (*path, "loot", index, "items"), cache.items, known)
    if len(match.names) < match.humans:
        cause = Text(
            "{count} {human needs|humans need} {count} {name|names}",
            "{count} 个人需要 {count} 个名字",
        )
        checker.fault((*path, "names"), cause.fill(count=match.humans))


def _check_space(checker: Checker, path: KeyPath, match: MatchModel) -> None:
    places = set(match.places) - {CENTER}
    if places and len(places) + match.humans >= match.width * match.height:
        cause = Text("the maze has too few rooms for these places", "迷宫的房间不够放下这些地点")
        checker.fault((*path, "places"), cause)
    try:
        grid = Grid(match.width, match.height)
        packed_spawns(grid, match.humans, match.spawn_distance, match.clearance)
    except InvalidSetup as error:
        fix = Text(
            "Enlarge the map, or lower `humans`, `spawn_distance` or `clearance`",
            "请加大地图，或调低 `humans`、`spawn_distance` 或 `clearance`",
        )
        checker.fault((*path, "spawn_distance"), error.text, fix)
