"""The shape of a DarkForest scenario."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from turnwright.forest.rules.commands import TABLE
from turnwright.packs.forest.models import (
    MAX_ENTRIES,
    Amount,
    CombatModel,
    DrawnMapModel,
    RoomKindModel,
    SearchModel,
    Side,
    SightModel,
    StatusModel,
    StoryModel,
    TimedEventModel,
    TrapModel,
)
from turnwright.packs.model import Model, Whole, Word, WrittenAs
from turnwright.scenarios.heading import ScenarioBase
from turnwright.scenarios.steps import MAX_STEPS, AnyStep, step_model, words_of

MAX_CHARACTERS = 100

Cell = tuple[Whole, Whole]
Counts = dict[Word, Amount]
Direction = Literal["east", "north", "south", "west"]
ClueKind = Literal["blood", "corpse", "searched", "tracks"]


class MapModel(Model):
    width: Side
    height: Side
    walls: list[tuple[Cell, Cell]] = Field(default_factory=list)
    closed: list[Cell] = Field(default_factory=list)


class LootModel(Model):
    at: Cell
    items: Counts


class CharacterModel(Model):
    name: str
    at: Cell
    kind: Literal["player", "npc", "wanderer"] = "player"
    wanderer: Word | None = None  # the id of one of the ruleset's, which it then is
    life: Amount | None = None
    wounds: Amount = 0
    hidden: bool = False
    bag: Counts = Field(default_factory=dict)
    equip: list[Word] = Field(default_factory=list)
    magazine: Counts = Field(default_factory=dict)
    charges: Counts = Field(default_factory=dict)
    statuses: Counts = Field(default_factory=dict)

    @property
    def wanders(self) -> bool:
        return self.kind == "wanderer" or self.wanderer is not None


class Expectation(Model):
    phase: Literal["action", "movement", "encounter", "finished"] | None = None
    began_in: Literal["action", "movement"] | None = None
    strikes: list[str] | None = None
    rolls_left: Whole | None = None
    turn: str | None = None
    alive: list[str] | None = None
    round: Whole | None = None
    outcome: Word | None = None
    winner: str | None = None
    ending: Word | None = None
    doomed: list[Cell] | None = None
    closed: list[Cell] | None = None
    trapped: list[Cell] | None = None
    loot: list[LootModel] = Field(default_factory=list)
    at: dict[str, Cell] = Field(default_factory=dict)
    life: dict[str, Whole] = Field(default_factory=dict)
    wounds: dict[str, Whole] = Field(default_factory=dict)
    hidden: dict[str, bool] = Field(default_factory=dict)
    exposure: dict[str, Whole] = Field(default_factory=dict)
    bag: dict[str, dict[Word, Whole]] = Field(default_factory=dict)
    magazine: dict[str, dict[Word, Whole]] = Field(default_factory=dict)
    hears: dict[str, list[Literal["east", "here", "north", "south", "west"]]] = Field(
        default_factory=dict
    )
    hit_chance: dict[str, dict[str, Whole]] = Field(default_factory=dict)
    sees: dict[str, list[str]] = Field(default_factory=dict)
    visited: dict[str, list[Cell]] = Field(default_factory=dict)
    witnessed: dict[str, dict[Word, Whole]] = Field(default_factory=dict)
    held: dict[str, bool] = Field(default_factory=dict)
    exits: dict[str, list[Cell]] = Field(default_factory=dict)
    known_traps: dict[str, list[Cell]] = Field(default_factory=dict)
    clues: dict[str, list[ClueKind]] = Field(default_factory=dict)
    sees_afar: dict[str, list[str]] = Field(default_factory=dict)
    glows: dict[str, list[Direction]] = Field(default_factory=dict)
    compass: dict[str, Word | None] = Field(default_factory=dict)
    reached: dict[str, list[Word]] = Field(default_factory=dict)
    statuses: dict[str, dict[Word, Whole]] = Field(default_factory=dict)
    charges: dict[str, dict[Word, Whole]] = Field(default_factory=dict)
    stats: dict[str, dict[Word, Whole]] = Field(default_factory=dict)
    lit: dict[str, list[Cell]] = Field(default_factory=dict)
    barred: dict[str, list[Cell]] = Field(default_factory=dict)
    tidings: dict[str, list[Cell]] = Field(default_factory=dict)


# A scenario names its characters, says whose turn it is, and gives both sides' choices at once.
_WORDS = {
    "begin_turn": {"who": str},
    **{word: takes for word, takes in words_of(TABLE, target=str).items() if word != "choose"},
    "use_in_fight": {"who": str, "item": Word},
    "fight": {"choices": dict[str, Literal["attack", "retreat"]]},
}
if TYPE_CHECKING:
    Step = AnyStep
else:
    Step = step_model(_WORDS, Expectation)


class ForestScenario(ScenarioBase):
    ruleset: Word = "classic"
    match: bool = False
    map: MapModel | None = None
    drawn: Word | None = None
    story: Word | None = None
    search: SearchModel | None = None
    sight: SightModel | None = None
    countdown: Annotated[list[TimedEventModel], Field(max_length=MAX_ENTRIES)] | None = None
    # Written as in content, and checked by the same code.
    combat: Annotated[dict[str, Any], WrittenAs(CombatModel)] = Field(default_factory=dict)
    rooms: dict[Word, Annotated[Any, WrittenAs(RoomKindModel)]] = Field(default_factory=dict)
    traps: dict[Word, Annotated[Any, WrittenAs(TrapModel)]] = Field(default_factory=dict)
    statuses: dict[Word, Annotated[Any, WrittenAs(StatusModel)]] = Field(default_factory=dict)
    stories: dict[Word, Annotated[Any, WrittenAs(StoryModel)]] = Field(default_factory=dict)
    maps: dict[Word, Annotated[Any, WrittenAs(DrawnMapModel)]] = Field(default_factory=dict)
    loot: list[LootModel] = Field(default_factory=list)
    characters: Annotated[list[CharacterModel], Field(max_length=MAX_CHARACTERS)] = Field(
        default_factory=list
    )
    rolls: list[Annotated[Whole, Field(ge=0, le=99)]] = Field(default_factory=list)
    steps: Annotated[list[Step], Field(max_length=MAX_STEPS)]
