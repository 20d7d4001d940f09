"""What the ids in a view or a record stand for."""

from pydantic import BaseModel, ConfigDict, Field

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset


class WeaponCard(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    hit: int
    noise: int
    ranged: bool
    pursues: bool
    magazine: int
    ammo: str


class ItemCard(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    name: Text
    icon: str
    slot: str = Field(description="Empty if it cannot be equipped.")
    initiative: int
    agility: int
    protection: int
    exploration: int
    exposure: int
    heals: int
    reach: int
    reading: int
    trap: str = Field(description="The kind of trap that it is set as, if any.")
    compass: bool
    weapon: WeaponCard | None


class RoomCard(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    name: Text
    icon: str


class TrapCard(RoomCard):
    wounds: int
    holds: int
    noise: int


class Legend(BaseModel):
    wounds_per_life: int
    items: dict[str, ItemCard] = Field(description="Every kind of item in the ruleset, by id.")
    room_kinds: dict[str, RoomCard]
    trap_kinds: dict[str, TrapCard]


def legend_of(ruleset: Ruleset) -> Legend:
    return Legend.model_validate(
        {
            "wounds_per_life": ruleset.combat.wounds_per_life,
            "items": ruleset.items,
            "room_kinds": ruleset.rooms,
            "trap_kinds": ruleset.traps,
        }
    )
