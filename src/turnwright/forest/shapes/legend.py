"""What the ids in a view or a record stand for."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

from turnwright.core.text import Text
from turnwright.forest.rules.effects.words import TRAITS, Effect, Status
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.stats import numbers_of
from turnwright.forest.shapes.effects import EffectCard, StepCard
from turnwright.forest.shapes.stats import AllStats
from turnwright.forest.text.cards import effect_lines, item_lines, status_lines, trap_lines

Card = TypeVar("Card")


@dataclass(frozen=True, kw_only=True)
class WeaponCard:
    hit: int
    noise: int
    ranged: bool
    pursues: bool
    magazine: int
    ammo: str
    """The item that it fires. Empty if it needs none."""
    damage: int


@dataclass(frozen=True, kw_only=True)
class RoomCard:
    name: Text
    icon: str
    effects: list[EffectCard]
    lines: list[Text]
    """What it does, in words, but for what the card gives as numbers."""


@dataclass(frozen=True, kw_only=True)
class StatusCard(RoomCard, AllStats):
    turns: int
    """0 if it lasts until it is removed."""
    traits: list[str]


@dataclass(frozen=True, kw_only=True)
class ItemCard(RoomCard, AllStats):
    slot: str
    """Empty if it cannot be equipped."""
    heals: int
    trap: str
    """The kind of trap that it is set as, if any."""
    compass: bool
    weapon: WeaponCard | None
    traits: list[str]
    range: int
    """How far it can be thrown, if an effect says that it can."""
    charges: int
    burns: bool
    """Whether its charges are turns of fuel."""
    kept: bool


@dataclass(frozen=True, kw_only=True)
class TrapCard(RoomCard):
    wounds: int
    holds: int
    noise: int
    stays: bool
    unnoticed: bool


@dataclass(frozen=True, kw_only=True)
class Legend:
    wounds_per_life: int
    items: dict[str, ItemCard]
    """Every kind of item in the ruleset, by id."""
    room_kinds: dict[str, RoomCard]
    trap_kinds: dict[str, TrapCard]
    status_kinds: dict[str, StatusCard]
    event_kinds: dict[str, RoomCard]
    """The timed events."""


def legend_of(ruleset: Ruleset) -> Legend:
    return Legend(
        wounds_per_life=ruleset.combat.wounds_per_life,
        items={key: _item_card(item, ruleset) for key, item in ruleset.items.items()},
        room_kinds={
            key: _acting(RoomCard, room, effect_lines(room.effects, ruleset))
            for key, room in ruleset.rooms.items()
        },
        trap_kinds={
            key: _acting(TrapCard, trap, trap_lines(trap, ruleset))
            for key, trap in ruleset.traps.items()
        },
        event_kinds={
            event.id: _acting(RoomCard, event, effect_lines(event.effects, ruleset))
            for event in ruleset.countdown
        },
        status_kinds={
            key: _acting(StatusCard, status, status_lines(status, ruleset), **_worn(status))
            for key, status in ruleset.statuses.items()
        },
    )


def _item_card(item: Item, ruleset: Ruleset) -> ItemCard:
    weapon = None
    if item.weapon is not None:
        damage = ruleset.combat.damage if item.weapon.damage is None else item.weapon.damage
        weapon = _card(WeaponCard, item.weapon, damage=damage)
    return _acting(ItemCard, item, item_lines(item, ruleset), weapon=weapon, **_worn(item))


def _worn(definition: Item | Status) -> dict[str, Any]:
    traits = [trait for trait, bit in TRAITS.items() if definition.traits & bit]
    return {"traits": traits, **numbers_of(definition.stats)}


def _acting(kind: type[Card], definition: Any, lines: list[Text], **own: Any) -> Card:
    effects = [_effect_card(effect) for effect in definition.effects]
    return _card(kind, definition, effects=effects, lines=lines, **own)


def _effect_card(effect: Effect) -> EffectCard:
    steps = [_card(StepCard, step, items=step.items.copy()) for step in effect.steps]
    return _card(EffectCard, effect, steps=steps)


def _card(kind: type[Card], definition: object, **own: Any) -> Card:
    shape: Any = kind
    copied = (field.name for field in fields(shape) if field.name not in own)
    return kind(**{name: getattr(definition, name) for name in copied} | own)
