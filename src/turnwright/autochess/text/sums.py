"""A value with its working shown."""

from math import prod

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.events import Part, Sum
from turnwright.autochess.text.grammar import join, same, say
from turnwright.autochess.text.names import recipe_name
from turnwright.core.text import Text

_GAP = same(" ")
# What a part is called when it comes from a count in the recipe's own formula.
COUNTS = {
    "held": Text("stacks", "持有数"),
    "pieces": Text("pieces", "棋子数"),
    "hp_lost": Text("missing HP", "已损生命"),
    "hp_percent": Text("HP %", "生命百分比"),
    "shield": Text("shield", "护盾"),
    "speed": Text("speed", "速度"),
    "banes": Text("banes", "减益数"),
    "active_entries": Text("actives", "主动行为数"),
    "actions_taken": Text("actions", "行动次数"),
    "cells_moved": Text("cells moved", "移动格数"),
    "distance": Text("distance", "距离"),
    "enemy_distance": Text("enemy distance", "与敌人的距离"),
    "entries_above": Text("list position", "列表位置"),
    "relics": Text("relics", "遗物数"),
    "fallen_allies": Text("fallen allies", "阵亡友军数"),
    "round": Text("rounds", "轮数"),
    "dealt": Text("damage dealt", "已造成伤害"),
    "event_amount": Text("the trigger", "触发数值"),
}


def sum_text(catalog: Catalog, worked: Sum) -> Text:
    """Such as `(3 + 1 Sharp Claws) × 2 Show-off = 8`, or the bare number."""
    if not worked.parts:
        return same(worked.total)
    added = [part for part in worked.parts if not part.multiplies]
    factors = [part for part in worked.parts if part.multiplies]
    said = join([same(worked.base), *(_part(catalog, part) for part in added)], _GAP)
    if added and factors:
        said = join([same("("), said, same(")")])
    said = join([said, *(_part(catalog, part) for part in factors)], _GAP)
    exact = (worked.base + sum(p.value for p in added)) * prod(p.value for p in factors)
    # An equals sign would be false where the value was held to its bounds.
    return join([said, same("=" if exact == worked.total else "→"), same(worked.total)], _GAP)


def _part(catalog: Catalog, part: Part) -> Text:
    sign = "×" if part.multiplies else "−" if part.value < 0 else "+"
    source = recipe_name(catalog, part.source)
    if part.measure:
        source = say("from {count}", "{count}", count=COUNTS[part.measure])
    return join([same(f"{sign} {abs(part.value)}"), source], _GAP)
