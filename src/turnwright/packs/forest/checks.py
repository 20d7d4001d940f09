"""Faults that no one field shows: ids that lead nowhere, and numbers that contradict each other."""

from collections.abc import Collection, Iterable, Mapping

from turnwright.core.text import Text
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.stats import STATS
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath, choose_from
from turnwright.packs.forest.models import ItemModel
from turnwright.packs.wording import quoted

ITEM = Text("there is no item {id}", "没有物品 {id}")
ROOM_KIND = Text("there is no kind of room {id}", "没有房间类型 {id}")
TRAP = Text("there is no trap {id}", "没有陷阱 {id}")
STATUS = Text("there is no status {id}", "没有状态 {id}")
GOAL = Text("the story has no goal {id}", "剧情里没有目标 {id}")
PLACE = Text("the map has no place {id}", "地图上没有地点 {id}")
SEAL = Text("the map has no door with the seal {id}", "地图上没有带封印 {id} 的门")
QUARRY = Text("the ruleset has no wanderer with the id {id}", "规则集里没有 id 为 {id} 的游荡者")
STORY = Text("there is no story {id}", "没有剧情 {id}")
MAP = Text("there is no map {id}", "没有地图 {id}")
BOT = Text("there is no bot {id}", "没有机器人 {id}")
BASE = Text("there is no ruleset {id} that stands on its own", "没有可作为基础的独立规则集 {id}")


def check_id(
    checker: Checker, path: KeyPath, missing: Text, word: str, known: Collection[str]
) -> bool:
    if word not in known:
        checker.fault(path, missing.fill(id=quoted(word)), choose_from(word, known))
    return word in known


def check_item_id(checker: Checker, path: KeyPath, item_id: str, known: Collection[str]) -> bool:
    return check_id(checker, path, ITEM, item_id, known)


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
        _fault_pair(checker, path, "slot: weapon", "weapon")
    for stat in STATS:
        if item.slot is None and getattr(item, stat.id):
            cause = Text("this counts only on an item that is equipped", "这个数值只在装备后生效")
            checker.fault(
                (*path, stat.id), cause, Text("Give the item a `slot`", "请为物品加上 `slot`")
            )
    if item.trap:
        check_id(checker, (*path, "trap"), TRAP, item.trap, checker.document.data.get("traps", {}))
    if item.trap and item.slot:
        checker.fault(
            (*path, "trap"),
            Text("what can be equipped cannot be a trap", "可装备的物品不能用作陷阱"),
        )
    if weapon is None:
        return
    if item.heals:
        checker.fault((*path, "heals"), Text("a weapon cannot be used up", "武器不能作为消耗品"))
    if (weapon.magazine > 0) != (weapon.ammo is not None):
        _fault_pair(checker, (*path, "weapon"), "magazine", "ammo")
    if weapon.ammo is not None:
        check_item_id(checker, (*path, "weapon", "ammo"), weapon.ammo, known)


def _fault_pair(checker: Checker, path: KeyPath, one: str, other: str) -> None:
    cause = Text(f"`{one}` and `{other}` go together", f"`{one}` 与 `{other}` 须同时出现")
    checker.fault(path, cause, Text("Give both or neither", "请两者都写，或都不写"))


def check_ammunition(checker: Checker, path: KeyPath, items: Mapping[str, Item | None]) -> None:
    """Loading takes rounds out of the bag, which must never take away what is being worn."""
    for item_id, item in items.items():
        ammo = items.get(item.weapon.ammo) if item is not None and item.weapon else None
        if ammo is not None and ammo.slot:
            cause = Text("what can be equipped cannot be ammunition", "可装备的物品不能用作弹药")
            checker.fault((*path, item_id, "weapon", "ammo"), cause)
