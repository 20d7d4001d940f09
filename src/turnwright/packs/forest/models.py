"""The shape of DarkForest's content files."""

from typing import Annotated, Literal

from pydantic import Field

from turnwright.forest.rules.map import MAX_SIDE
from turnwright.forest.rules.spawning import MAX_HUMANS
from turnwright.packs.model import Id, Model, Name, Whole

MAX_AMOUNT = 10_000
MAX_ENTRIES = 100

Percent = Annotated[Whole, Field(ge=0, le=100)]
Level = Annotated[Whole, Field(ge=0, le=100)]
Modifier = Annotated[Whole, Field(ge=-100, le=100)]
Amount = Annotated[Whole, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[Whole, Field(ge=1, le=MAX_AMOUNT)]
Side = Annotated[Whole, Field(ge=1, le=MAX_SIDE)]


class WeaponModel(Model):
    hit: Percent
    noise: Level
    ranged: bool = False
    pursues: bool = False
    magazine: Amount = 0
    ammo: Id | None = None


class ItemModel(Model):
    name: Name
    icon: str = ""
    slot: Literal["weapon", "head", "body", "light"] | None = None
    weapon: WeaponModel | None = None
    initiative: Modifier = 0
    agility: Modifier = 0
    protection: Modifier = 0
    exploration: Modifier = 0
    exposure: Modifier = 0
    heals: Level = 0


class HumanModel(Model):
    life: Positive
    bag: dict[Id, Amount]
    equip: list[Id]


class CombatModel(Model):
    hidden_bonus: Percent
    per_agility: Percent
    per_protection: Percent
    lowest_chance: Percent
    highest_chance: Percent
    damage: Positive
    flee_wounds: Level
    wounds_per_life: Positive
    standoff_rounds: Annotated[Whole, Field(ge=1, le=100)]


class HearingModel(Model):
    walk: Level
    flee: Level
    explore: Level
    reach: Annotated[list[Amount], Field(max_length=MAX_ENTRIES)]


class NpcModel(Model):
    retreat: Percent
    retreat_per_wound: Percent
    retreat_facing_ranged: Percent
    retreat_per_initiative: Percent
    retreat_per_protection: Percent
    hidden_courage: Percent
    hide: Percent
    avoid_turns: Level


class CacheModel(Model):
    items: dict[Id, Amount]
    copies: Annotated[Whole, Field(ge=0, le=1000)] = 1


class MatchModel(Model):
    width: Side
    height: Side
    extra_passage_chance: Annotated[float, Field(ge=0, le=1)]
    humans: Annotated[Whole, Field(ge=2, le=MAX_HUMANS)]
    spawn_distance: Positive
    round_limit: Positive
    names: Annotated[list[Name], Field(max_length=MAX_ENTRIES)]
    loot: Annotated[list[CacheModel], Field(max_length=1000)]


class RulesetModel(Model):
    name: Name
    human: HumanModel
    combat: CombatModel
    hearing: HearingModel
    npc: NpcModel
    match: MatchModel
