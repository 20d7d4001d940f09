"""What the ids in a view or a record stand for."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

from turnwright.core.text import Text
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.stats import numbers_of
from turnwright.forest.shapes.stats import AllStats

Card = TypeVar("Card", "WeaponCard", "ItemCard", "RoomCard", "TrapCard")


@dataclass(frozen=True, kw_only=True)
class WeaponCard:
    hit: int
    noise: int
    ranged: bool
    pursues: bool
    magazine: int
    ammo: str
    """The item that it fires. Empty if it needs none."""


@dataclass(frozen=True, kw_only=True)
class ItemCard(AllStats):
    name: Text
    icon: str
    slot: str
    """Empty if it cannot be equipped."""
    heals: int
    trap: str
    """The kind of trap that it is set as, if any."""
    compass: bool
    weapon: WeaponCard | None


@dataclass(frozen=True, kw_only=True)
class RoomCard:
    name: Text
    icon: str


@dataclass(frozen=True, kw_only=True)
class TrapCard(RoomCard):
    wounds: int
    holds: int
    noise: int


@dataclass(frozen=True, kw_only=True)
class Legend:
    wounds_per_life: int
    items: dict[str, ItemCard]
    """Every kind of item in the ruleset, by id."""
    room_kinds: dict[str, RoomCard]
    trap_kinds: dict[str, TrapCard]


def legend_of(ruleset: Ruleset) -> Legend:
    return Legend(
        wounds_per_life=ruleset.combat.wounds_per_life,
        items={key: _item_card(item) for key, item in ruleset.items.items()},
        room_kinds={key: _card(RoomCard, room) for key, room in ruleset.rooms.items()},
        trap_kinds={key: _card(TrapCard, trap) for key, trap in ruleset.traps.items()},
    )


def _item_card(item: Item) -> ItemCard:
    weapon = item.weapon and _card(WeaponCard, item.weapon)
    return _card(ItemCard, item, weapon=weapon, **numbers_of(item.stats))


def _card(kind: type[Card], definition: object, **own: Any) -> Card:
    copied = (field.name for field in fields(kind) if field.name not in own)
    return kind(**{name: getattr(definition, name) for name in copied} | own)
