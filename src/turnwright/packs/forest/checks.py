"""Faults that no one field shows: ids that lead nowhere, and numbers that contradict each other."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.spawning import packed_spawns
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from
from turnwright.packs.forest.models import ItemModel, MatchModel, RulesetModel
from turnwright.packs.wording import quoted

_STATS = ("initiative", "agility", "protection", "exploration", "exposure")


def check_item_id(checker: Checker, path: KeyPath, item_id: str, known: Collection[str]) -> bool:
    if item_id not in known:
        cause = Text("there is no item {item}", "没有物品 {item}").fill(item=quoted(item_id))
        checker.fault(path, cause, choose_from(item_id, known))
    return item_id in known


def check_item_keys(
    checker: Checker, path: KeyPath, ids: Iterable[str], known: Collection[str]
) -> None:
    for item_id in ids:
        check_item_id(checker, (*path, item_id), item_id, known)


def check_held(checker: Checker, path: KeyPath, item_id: str, bag: Mapping[str, int]) -> None:
    if bag.get(item_id, 0) == 0:
        cause = Text("{item} is not in the bag", "背包里没有 {item}").fill(item=quoted(item_id))
        checker.fault(path, cause, Text("Add it under `bag`", "请把它加到 `bag` 里"))


def check_equip(
    checker: Checker,
    path: KeyPath,
    equip: list[str],
    bag: Mapping[str, int],
    items: Mapping[str, Item | None],
) -> None:
    """An item of None exists but has faults of its own."""
    for index, item_id in enumerate(equip):
        if not check_item_id(checker, (*path, index), item_id, items):
            continue
        check_held(checker, (*path, index), item_id, bag)
        item = items[item_id]
        if item is not None and not item.slot:
            cause = Text("{item} has no slot to be equipped in", "{item} 没有槽位，无法装备")
            checker.fault((*path, index), cause.fill(item=quoted(item_id)))


def check_item(checker: Checker, path: KeyPath, item: ItemModel, known: Collection[str]) -> None:
    weapon = item.weapon
    if (item.slot == "weapon") != (weapon is not None):
        cause = Text(
            "`slot: weapon` and `weapon` go together", "`slot: weapon` 与 `weapon` 须同时出现"
        )
        checker.fault(path, cause, Text("Give both or neither", "请两者都写，或都不写"))
    for stat in _STATS:
        if item.slot is None and getattr(item, stat):
            cause = Text("this counts only on an item that is equipped", "这个数值只在装备后生效")
            checker.fault(
                (*path, stat), cause, Text("Give the item a `slot`", "请为物品加上 `slot`")
            )
    if weapon is None:
        return
    if item.heals:
        checker.fault((*path, "heals"), Text("a weapon cannot be used up", "武器不能作为消耗品"))
    if (weapon.magazine > 0) != (weapon.ammo is not None):
        cause = Text("`magazine` and `ammo` go together", "`magazine` 与 `ammo` 须同时出现")
        checker.fault(
            (*path, "weapon"), cause, Text("Give both or neither", "请两者都写，或都不写")
        )
    if weapon.ammo is not None:
        check_item_id(checker, (*path, "weapon", "ammo"), weapon.ammo, known)


def check_ammunition(checker: Checker, items: Mapping[str, Item | None]) -> None:
    """Loading takes rounds out of the bag, which must never take away what is being worn."""
    for item_id, item in items.items():
        ammo = items.get(item.weapon.ammo) if item is not None and item.weapon else None
        if ammo is not None and ammo.slot:
            cause = Text("what can be equipped cannot be ammunition", "可装备的物品不能用作弹药")
            checker.fault(("items", item_id, "weapon", "ammo"), cause)


def check_ruleset_parts(
    checker: Checker, path: KeyPath, entry: object, items: Mapping[str, Item | None]
) -> None:
    """Checks each well-formed part, so that a fault in one hides none in another."""
    parts: dict[str, Any] = {}
    for key, field in RulesetModel.model_fields.items():
        if isinstance(entry, dict) and key in entry:
            # The parse of the whole ruleset has already told these faults.
            parts[key] = Checker(checker.document).parse(field.annotation, entry[key])
    if human := parts.get("human"):
        check_item_keys(checker, (*path, "human", "bag"), human.bag, items)
        check_equip(checker, (*path, "human", "equip"), human.equip, human.bag, items)
    if (combat := parts.get("combat")) and combat.lowest_chance > combat.highest_chance:
        cause = Text("this is above `highest_chance`", "这个值高于 `highest_chance`")
        checker.fault((*path, "combat", "lowest_chance"), cause)
    if match := parts.get("match"):
        _check_match(checker, (*path, "match"), match, items)


def _check_match(
    checker: Checker, path: KeyPath, match: MatchModel, known: Collection[str]
) -> None:
    for index, cache in enumerate(match.loot):
        check_item_keys(checker, (*path, "loot", index, "items"), cache.items, known)
    if len(match.names) < match.humans:
        cause = Text("{count} humans need {count} names", "{count} 个人需要 {count} 个名字")
        checker.fault((*path, "names"), cause.fill(count=match.humans))
    try:
        packed_spawns(Grid(match.width, match.height), match.humans, match.spawn_distance)
    except InvalidSetup as error:
        fix = Text(
            "Enlarge the map, or lower `humans` or `spawn_distance`",
            "请加大地图，或调低 `humans` 或 `spawn_distance`",
        )
        checker.fault((*path, "spawn_distance"), error.text, fix)
