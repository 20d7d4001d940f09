"""The shape of DarkForest's content files."""

from typing import Annotated, Any, Literal

from pydantic import Field

from turnwright.forest.rules.map import MAX_SIDE
from turnwright.forest.rules.spawning import MAX_HUMANS, MAX_WANDERERS
from turnwright.packs.model import Id, Model, Name, Whole, WrittenAs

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
    reach: Annotated[Whole, Field(ge=0, le=10)] = 0
    reading: Modifier = 0
    trap: Id | None = None
    compass: bool = False
    innate: bool = False


ItemChanges = Annotated[dict[str, Any], WrittenAs(ItemModel)]  # laid over the item's own keys


class BodyModel(Model):
    life: Positive
    bag: dict[Id, Amount]
    equip: list[Id]


class WandererModel(BodyModel):
    name: Name
    bot: Id = "wanderer"


class CurvePointModel(Model):
    value: Annotated[Whole, Field(ge=-1000, le=1000)]
    chance: Annotated[Whole, Field(ge=1, le=99)]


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
    curve: Annotated[list[CurvePointModel], Field(max_length=MAX_ENTRIES)] = Field(
        default_factory=list
    )


class SearchModel(Model):
    draws: Level = 1
    points_per_draw: Positive = 1


class FadingModel(Model):
    tracks: Amount
    blood: Amount
    corpse: Amount
    searched: Amount


class SightModel(Model):
    lasts: FadingModel
    per_reading: Level
    spot_per_reading: Percent


class TimedEventModel(Model):
    id: Id
    name: Name
    text: Name
    icon: str = ""
    round: Positive
    warning: Level = 3
    closes: Amount = 0
    keeps: Amount = 0
    exposure: Modifier = 0
    lasts: Amount = 1
    drop: dict[Id, Positive] = Field(default_factory=dict)
    opens: Id | None = None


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
    clearance: Amount = 0
    rooms: dict[Id, Level] = Field(default_factory=dict)
    traps: dict[Id, Amount] = Field(default_factory=dict)
    one_way_doors: Amount = 0
    locked_doors: dict[Id, Amount] = Field(default_factory=dict)
    bots: Annotated[list[Id], Field(min_length=1, max_length=MAX_HUMANS)] = Field(default=["npc"])


class RulesetModel(Model):
    """`based_on` names a ruleset whose keys count wherever this one gives none."""

    based_on: Id | None = None
    name: Name
    blurb: Name = Name(en="", zh="")
    human: BodyModel
    combat: CombatModel
    hearing: HearingModel
    npc: NpcModel
    match: MatchModel
    items: dict[Id, ItemChanges] = Field(default_factory=dict)
    search: SearchModel = SearchModel()
    sight: SightModel | None = None
    wanderers: Annotated[list[WandererModel], Field(max_length=MAX_WANDERERS)] = Field(
        default_factory=list
    )
    countdown: Annotated[list[TimedEventModel], Field(max_length=MAX_ENTRIES)] = Field(
        default_factory=list
    )
    story: Id | None = None
    map: Id | None = None
