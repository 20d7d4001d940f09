"""Recipes, pieces and relics as they are written."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from turnwright.autochess.battle.catalog import RELIC_HOLDERS
from turnwright.autochess.battle.limits import MAX_ACTIONS, MAX_ENTRIES
from turnwright.autochess.battle.recipe import PICKS, Look
from turnwright.autochess.battle.sides import SIDES
from turnwright.autochess.battle.triggers import TRIGGERS
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Shorthand, Term, Value, as_list, one_of
from turnwright.packs.autochess.question_models import Conditions, Group
from turnwright.packs.autochess.step_models import StepModel
from turnwright.packs.model import Id, Invalid, Model, Name, Whole

MAX_TIER = 9
_PLAIN_ICON = "◆"

Tag = Literal["attack"]
HitPoints = Annotated[Value, Field(ge=1)]
Actions = Annotated[Whole, Field(ge=0, le=MAX_ACTIONS)]


class Named(Model):
    name: Name | None = None
    icon: Annotated[str, Field(min_length=1, max_length=16)] = _PLAIN_ICON

    def look(self, fallback: str) -> Look:
        return Look(self.name.text() if self.name else Text(fallback, fallback), self.icon)


class TermModel(Model):
    name: Name


class TargetModel(Shorthand):
    short = "side"
    side: Annotated[str, one_of(SIDES)] = "enemies"
    pick: Annotated[str, one_of(PICKS)] = "random"
    where: Conditions = Field(default=[])

    @model_validator(mode="before")
    @classmethod
    def _refuse_nearest(cls, data: Any) -> Any:
        word = data.get("pick") if isinstance(data, dict) else data
        if isinstance(word, str) and word.strip().lower() == "nearest":
            raise Invalid(
                Text("the target rule `nearest` does not exist", "目标规则 `nearest` 已不存在"),
                Text(
                    "Write `pick: random`, which is what `turnwright content migrate` does",
                    "请改成 `pick: random`，`turnwright content migrate` 也会这样改写",
                ),
                at=("pick",) if isinstance(data, dict) else (),
            )
        return data


class WatchModel(Shorthand):
    """Whose events a reaction answers, and which behaviors must have caused them."""

    short = "who"
    who: Group = "self"
    within: Term | None = None
    where: Conditions = Field(default=[])
    tag: Tag | None = None
    family: Id | None = None


class PreferenceModel(Shorthand):
    short = "side"
    side: Literal["giver", "enemies"] = "enemies"
    where: Conditions = Field(default=[])


class RecipeModel(Named):
    """The engine itself reads the terms `range`, `targets`, `uses` and `cooldown`."""

    kind: Literal["active", "passive", "buff"]
    tags: Annotated[list[Tag], BeforeValidator(as_list)] = Field(default=[])
    family: Id | None = None
    when: Annotated[list[Annotated[str, one_of(TRIGGERS)]], BeforeValidator(as_list)] = Field(
        default=[]
    )
    watch: WatchModel | None = None
    if_: Conditions = Field(default=[], alias="if")
    target: TargetModel | None = None
    terms: dict[Id, Value] = Field(default={})
    steps: list[StepModel] = Field(default=[], max_length=MAX_PARTS)
    uses_per: Literal["battle", "round"] = "battle"
    vanishes: bool = False
    once_each: bool = False
    lasts: Term | None = None
    type: Literal["boon", "bane", "control"] | None = None
    stacks: bool = False
    prefers: PreferenceModel | None = None

    def in_active_list(self) -> bool:
        return self.kind == "active" or (self.kind == "buff" and self.type == "control")


class EntryModel(Shorthand):
    short = "id"
    id: Id
    terms: dict[Id, Value] = Field(default={})


Entries = Annotated[list[EntryModel], Field(max_length=MAX_ENTRIES)]


class PieceModel(Named):
    """Tier 0 is for pieces that are only summoned."""

    tier: Annotated[Whole, Field(ge=0, le=MAX_TIER)] = 1
    max_hp: HitPoints
    speed: Value = 1
    action_points: Actions = 1
    combo: Actions = 0
    actives: Entries = Field(default=[])
    passives: Entries = Field(default=[])


class RelicModel(Named):
    holders: Annotated[str, one_of(RELIC_HOLDERS)] = "all"
    actives: Entries = Field(default=[])
    passives: Entries = Field(default=[])
